// Its colours are premultiplied. Its normals hold x and y, gloss, and a blurred silhouette.
uniform sampler2D atlas;
varying vec4 uv;
varying vec4 shade;
varying vec3 light;
varying vec3 light_direction;
varying vec4 behind;   // its shadow, or its aura
varying vec2 state;

void main() {
    vec4 colour = texture2D(atlas, uv.xy);
    vec4 texel = texture2D(atlas, uv.zw);
    vec2 tilt = texel.xy * 2.0 - 1.0;
    vec3 normal = vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
    float facing = dot(normal, light_direction);
    // Against the half vector, which is the light's direction plus 0.6 towards the viewer.
    float glint = max(facing + 0.6 * normal.z, 0.0) * inversesqrt(1.36 + 1.2 * light_direction.z);
    glint *= glint;
    glint *= glint;
    glint *= glint;
    vec3 lit = colour.rgb * (shade.rgb + light * (0.2 + 0.8 * max(facing, 0.0)));
    lit += (light * (0.04 + 0.4 * glint * glint * texel.b) + vec3(1.0, 0.9, 0.7) * state.x) * colour.a;
    gl_FragColor = (vec4(lit, colour.a * shade.a) + behind * texel.a * (1.0 - colour.a)) * clamp(state.y, 0.0, 1.0);
}
