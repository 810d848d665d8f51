// A squarish paper lantern with ribs, lacquered caps and a flame inside. Round the number, between two
// ribs, unlit paper is exactly `paper`.
#include common.glsl
#include ramp.glsl
uniform vec4 paper;
uniform vec4 cap_colour;
uniform vec4 trim_colour;
uniform float flame;   // how brightly it burns, from 0 to 1
varying vec2 spot;

const float SPAN = 1.2;             // the quad, in widths of the paper
const vec2 BODY = vec2(0.5, 0.425);
const float RIBS = 11.0;            // to a width

float cover(float distance, float pixel) {
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

vec3 papered(vec2 within, float bulge, float pixel) {
    // Paper seen edge on is deeper in colour, not greyer.
    vec3 deep = paper.rgb * mix(paper.rgb, vec3(0.86, 0.56, 0.36), 0.72) * 0.86;
    float rim = smoothstep(0.62, 1.04, bulge);
    vec3 colour = mix(paper.rgb, deep, rim * rim * (0.8 - 0.25 * within.y));

    // The ribs bow outwards, as hoops round a barrel do.
    float height = within.y * (1.0 + 0.2 * within.x * within.x) * BODY.y;
    float hoop = abs(fract(height * RIBS) - 0.5) / RIBS;
    float outwards = smoothstep(0.25, 0.95, bulge);
    colour = mix(colour, deep, cover(hoop - 0.004, 1.5 * pixel) * (0.1 + 0.34 * outwards));
    colour = mix(colour, deep, ramp(0.03, 0.0, hoop) * 0.14 * outwards);

    // The flame shows above and below the number, which keeps its contrast.
    vec2 from_flame = (within - vec2(0.0, -0.78)) * vec2(1.15, 1.9);
    float heart = exp(-1.6 * dot(from_flame, from_flame));
    float edge_light = smoothstep(0.8, 1.0, bulge);
    colour += vec3(1.0, 0.82, 0.5) * flame * (0.5 * heart + 0.3 * edge_light) * smoothstep(0.3, 0.7, bulge);
    return colour + 0.1 * ramp(0.16, 0.0, abs(bulge - 0.8)) * smoothstep(0.5, 1.2, within.y - 0.5 * within.x);
}

void main() {
    vec2 point = spot * SPAN;
    float pixel = fwidth(point.x);
    vec2 within = point / BODY;
    vec2 squared = within * within;
    float bulge = pow(pow(squared.x, 1.8) + pow(squared.y, 1.8), 1.0 / 3.6);
    float body = (bulge - 1.0) * BODY.y;

    float shadow = ramp(0.07, -0.05, rounded_box(point + vec2(0.0, 0.035), BODY - 0.01, 0.26));
    vec4 colour = vec4(0.0, 0.0, 0.0, 0.6 * shadow * (1.0 - flame));
    colour = over(colour, trim_colour.rgb * 0.9, cover(abs(length(point - vec2(0.0, 0.475)) - 0.045) - 0.009, pixel));
    float fringe = rounded_box(point - vec2(0.0, -0.49), vec2(0.17, 0.04), 0.012);
    colour = over(colour, cap_colour.rgb * (1.35 + 0.4 * sin(point.x * 190.0)), cover(fringe, pixel));
    colour = over(colour, paper.rgb * vec3(0.4, 0.2, 0.12) + flame * vec3(0.5, 0.35, 0.1), cover(body - 0.008, pixel));
    colour = over(colour, papered(within, bulge, pixel), cover(body, pixel));

    vec2 on_cap = vec2(point.x, abs(point.y) - 0.437);
    float cap = rounded_box(on_cap, vec2(0.235, 0.036), 0.022);
    float sheen = exp(-40.0 * (point.x + 0.07) * (point.x + 0.07));
    colour = over(colour, cap_colour.rgb * 0.3, cover(cap - 0.008, pixel));
    colour = over(colour, cap_colour.rgb * (0.75 + 0.6 * sheen), cover(cap, pixel));
    float band = rounded_box(on_cap + vec2(0.0, 0.026), vec2(0.25, 0.012), 0.012);
    colour = over(colour, trim_colour.rgb * (0.72 + 0.4 * sheen), cover(band, pixel));
    gl_FragColor = faded(colour);
}
