// Paints a glazed tile with some thickness and a soft shadow. Lengths are in cells.
#include common.glsl
#include ramp.glsl
uniform vec4 face_colour;
uniform vec4 ring;   // the colour and strength of the ring that marks it out
uniform float span;
varying vec2 spot;

const vec2 HALF = vec2(0.468, 0.44);
const float RADIUS = 0.14;
const float RAISED = 0.032;

void main() {
    vec2 point = spot * span;
    float pixel = fwidth(point.x);
    vec2 on_top = point - vec2(0.0, RAISED);
    float top = rounded_box(on_top, HALF, RADIUS);
    float body = rounded_box(point, HALF + vec2(0.0, RAISED), RADIUS);

    float shadow = ramp(0.1, -0.05, rounded_box(point + vec2(-0.015, 0.06), HALF, RADIUS));
    shadow *= ramp(0.5, 0.48, max(abs(spot.x), abs(spot.y)));
    float halo = ring.a * ramp(0.17, 0.0, body);
    vec4 colour = vec4(ring.rgb * halo * halo * 1.1, 0.6 * shadow);

    vec3 side = face_colour.rgb * face_colour.rgb * vec3(0.56, 0.5, 0.52) + vec3(0.05, 0.02, 0.02);
    colour = over(colour, mix(side, ring.rgb * 0.6, ring.a), clamp(0.5 - body / pixel, 0.0, 1.0));

    vec3 face = face_colour.rgb * (1.0 + 0.13 * on_top.y - 0.16 * dot(on_top, on_top));
    float bevel = smoothstep(-0.06, -0.01, top);
    face += bevel * (0.03 + 0.2 * clamp(on_top.y * 2.2 - on_top.x * 0.9, -0.7, 1.0));
    // A dark line inside the ring sets it off from a face of any colour.
    face = mix(face, vec3(0.16, 0.05, 0.08), ring.a * clamp(0.5 + (top + 0.085) / pixel, 0.0, 1.0));
    face = mix(face, ring.rgb + 0.5 * (1.0 - bevel), ring.a * clamp(0.5 + (top + 0.062) / pixel, 0.0, 1.0));
    gl_FragColor = over(colour, face, clamp(0.5 - top / pixel, 0.0, 1.0));
}
