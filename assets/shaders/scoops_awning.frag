// A striped canopy that slopes towards the viewer, and ends in scallops.
#include common.glsl
#include ramp.glsl
uniform vec2 size;
uniform vec4 stripe;
uniform vec4 ground;
uniform vec4 trim;
varying vec2 spot;

const float STRIPES = 11.0;
const float FOLD = 0.42;   // how far down the roof turns into the valance
const float HEM = 0.88;

void main() {
    float down = 0.5 - spot.y;
    float spread = mix(0.9, 0.99, min(down / FOLD, 1.0));
    float across = (spot.x / spread + 0.5) * STRIPES;
    float width = size.x * spread / STRIPES;
    float within = fract(across) - 0.5;
    float pixel = fwidth(spot.x) * size.x;

    float depth = (HEM - FOLD) * size.y * 0.7;
    float hem = HEM * size.y - depth * (1.0 - sqrt(max(1.0 - 3.8 * within * within, 0.0)));
    float sides = (abs(spot.x) - spread / 2.0) * size.x;
    float edge = max(max(down * size.y - hem, sides), 1.0 - down * size.y);

    float odd = clamp((abs(mod(across + 0.5, 2.0) - 1.0) - 0.5) * width / pixel + 0.5, 0.0, 1.0);
    vec3 cloth = mix(stripe.rgb, ground.rgb, odd) * (1.0 - 0.45 * within * within);
    cloth *= down < FOLD ? mix(0.62, 1.05, down / FOLD) : mix(0.86, 1.0, (down - FOLD) / (HEM - FOLD));
    cloth = mix(cloth, trim.rgb, clamp((2.2 - abs(down - FOLD) * size.y) / pixel, 0.0, 1.0));
    cloth = mix(cloth, stripe.rgb * 0.3, clamp((edge + 2.5) / pixel, 0.0, 1.0));

    float shadow = ramp((1.0 - HEM) * size.y, 0.0, edge) * step(FOLD, down) * step(sides, 0.0);
    gl_FragColor = faded(over(vec4(0.0, 0.0, 0.0, 0.5 * shadow), cloth, clamp(0.5 - edge / pixel, 0.0, 1.0)));
}
