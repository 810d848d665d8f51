// A lacquered plate with a metal rim: every panel, button and mark.
#include common.glsl
#include ramp.glsl
uniform vec4 plate;    // half its width and height, its corner radius, and the margin that the quad adds
uniform vec4 finish;   // rim width, shine, pattern, and how far the shadow drops
uniform vec4 top_colour;
uniform vec4 bottom_colour;
uniform vec4 rim_colour;
uniform vec4 shadow_colour;
varying vec2 spot;

void main() {
    vec2 point = spot * 2.0 * (plate.xy + plate.w);
    float pixel = fwidth(point.x);
    float edge = rounded_box(point, plate.xy, plate.z);
    float inside = clamp(0.5 - edge / pixel, 0.0, 1.0);
    float height = clamp(point.y / plate.y * 0.5 + 0.5, 0.0, 1.0);
    float depth = -edge - finish.x;

    vec4 fill = mix(bottom_colour, top_colour, height);
    // Interlocking coins, a common lattice on lacquer.
    vec2 coin = abs(fract(point / 56.0) - 0.5);
    float lattice = min(abs(length(coin) - 0.5), abs(length(coin - 0.5) - 0.5));
    fill.rgb += finish.z * ramp(0.035, 0.0, lattice) * vec3(0.07, 0.045, 0.02);
    fill.rgb *= 1.0 - 0.4 * min(finish.x, 1.0) * ramp(12.0, -2.0, depth) * (1.0 - 0.6 * height * finish.y);
    float gloss = smoothstep(0.5, 0.56, height) * (0.07 + 0.3 * (height - 0.5)) * smoothstep(3.0, 6.0, depth);
    fill.rgb += finish.y * gloss * vec3(1.0, 0.95, 0.85);

    float ridge = 1.0 - abs(2.0 * clamp(-edge / max(finish.x, 0.01), 0.0, 1.0) - 1.0);
    vec3 metal = rim_colour.rgb * (0.55 + 0.3 * height + 0.35 * sqrt(ridge));
    float on_rim = clamp(0.5 - depth / pixel, 0.0, 1.0) * min(finish.x, 1.0);
    vec4 body = mix(vec4(fill.rgb * fill.a, fill.a), vec4(metal, 1.0) * rim_colour.a, on_rim);

    float reach = plate.w - abs(finish.w);
    float shadow = ramp(reach, -0.5 * reach, rounded_box(point + vec2(0.0, finish.w), plate.xy, plate.z));
    gl_FragColor = faded(mix(vec4(shadow_colour.rgb, 1.0) * shadow_colour.a * shadow * shadow, body, inside));
}
