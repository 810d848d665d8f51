// The light that a paper lantern throws round itself.
#include common.glsl
varying vec2 spot;

void main() {
    float fade = clamp(1.0 - rounded_box(spot, vec2(0.17), 0.13) / 0.33, 0.0, 1.0);
    float light = fade * fade * (0.6 + 0.7 * fade);
    // It covers a little of what is behind it, so that many halos together stay amber and never go white.
    gl_FragColor = faded(vec4(vec3(light), 0.5 * light));
}
