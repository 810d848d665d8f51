// Shades the tray's floor into a twill of bamboo strips. It only darkens and lightens, so the lanterns' pools show through.
#include common.glsl
#include ramp.glsl
uniform vec2 extent;   // columns and rows
uniform float pixel;   // in cells
varying vec2 spot;

const float STRIPS = 7.0;   // to a cell

void main() {
    vec2 point = (spot + 0.5) * extent;
    vec2 woven = point * STRIPS;
    vec2 crossing = floor(woven);
    vec2 within = woven - crossing;

    // Each strip goes over two and under two, a step later than its neighbour.
    float phase = mod(crossing.x + crossing.y, 4.0);
    float lies = step(phase, 1.5);
    float across = abs(mix(within.x, within.y, lies) * 2.0 - 1.0);
    float along = abs(mod(phase, 2.0) + mix(within.y, within.x, lies) - 1.0);

    float soft = 0.14 + 2.5 * STRIPS * pixel;
    float gap = ramp(1.0 - soft, 1.0, across);
    float dip = along * along * along;
    float tone = hash(vec2(mix(crossing.x, crossing.y, lies), lies));
    float dark = 0.36 * gap + 0.24 * dip + 0.1 * tone + 0.1 * lies;
    float sheen = 0.05 * (1.0 - across * across) * (1.0 - along);

    vec2 inside = min(point, extent - point);
    dark += 0.4 * (1.0 - smoothstep(0.0, 0.3, min(inside.x, inside.y)));
    gl_FragColor = faded(vec4(vec3(1.0, 0.8, 0.45) * sheen, min(dark, 0.7)));
}
