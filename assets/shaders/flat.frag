uniform sampler2D atlas;
varying vec2 uv;
varying vec4 shade;
varying vec2 state;

void main() {
    vec4 texel = texture2D(atlas, uv);
    // Squared twice, so that a sprite's shadow does not heat up with it.
    float solid = texel.a * texel.a;
    gl_FragColor = (texel * shade + vec4(vec3(state.x * solid * solid), 0.0)) * clamp(state.y, 0.0, 1.0);
}
