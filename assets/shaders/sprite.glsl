// A baked model, lit again by the lanterns.
uniform sampler2D colours;   // premultiplied, under studio light
uniform sampler2D normals;   // normal x and y, gloss, and a blurred silhouette
uniform vec3 ambient;
varying vec2 spot;
varying vec3 light;
varying vec3 light_direction;

vec3 normal_of(vec4 texel) {
    vec2 tilt = texel.xy * 2.0 - 1.0;
    return vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
}

vec4 relit(vec4 colour, vec4 texel) {
    vec3 normal = normal_of(texel);
    float facing = max(dot(normal, light_direction), 0.0);
    float glint = max(dot(normal, normalize(light_direction + vec3(0.0, 0.0, 0.6))), 0.0);
    glint *= glint;
    glint *= glint;
    glint *= glint;
    vec3 lit = colour.rgb * (ambient + light * (0.2 + 0.8 * facing));
    return vec4(lit + light * (0.04 + 0.4 * glint * glint * texel.b) * colour.a, colour.a);
}
