// Soft light, with rays if it is given any.
#include common.glsl
uniform vec2 rays;   // how many, and how far they have turned
varying vec2 spot;

void main() {
    float fade = max(1.0 - 2.0 * length(spot), 0.0);
    float light = fade * fade;
    if (rays.x > 0.0) {
        light += 0.55 * fade * smoothstep(-0.2, 0.5, sin(atan(spot.y, spot.x) * rays.x + rays.y));
    }
    gl_FragColor = faded(vec4(vec3(light), 0.0));
}
