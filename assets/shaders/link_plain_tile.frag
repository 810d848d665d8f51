// A resting tile at low quality: its face and its side, with no shadow or bevel. The quad is one cell across.
#include common.glsl
uniform vec4 face_colour;
uniform vec3 ambient;
varying vec2 spot;
varying vec3 light;

void main() {
    float sharpness = 1.0 / fwidth(spot.x);
    float body = clamp(0.5 - rounded_box(spot, vec2(0.468, 0.472), 0.14) * sharpness, 0.0, 1.0);
    float top = clamp(0.5 - rounded_box(spot - vec2(0.0, 0.2), vec2(0.48, 0.608), 0.15) * sharpness, 0.0, 1.0);
    vec3 shade = mix(face_colour.rgb * 0.55, vec3(1.0 + 0.16 * spot.y), top);
    gl_FragColor = faded(vec4(face_colour.rgb * shade * min(0.25 + 0.8 * ambient + 0.42 * light, 1.08), 1.0) * body);
}
