// A ring that races outwards round a fading, ragged fireball.
#include common.glsl
#include ramp.glsl
uniform vec2 wave;   // progress, and how much fire there is
varying vec2 spot;

void main() {
    float radius = 2.0 * length(spot);
    float left = 1.0 - wave.x;
    float front = 0.96 * (1.0 - left * left * left);
    float ring = ramp(front - 0.04 - 0.3 * left, front, radius) * ramp(front + 0.03, front, radius);
    float ragged = 0.62 + 0.38 * value_noise(normalize(spot + 0.0001) * 4.0 + 9.0);
    float fire = wave.y * ramp(front * ragged, front * ragged * 0.45, radius) * left * left;
    vec4 colour = faded(vec4(vec3(ring * ring * left * 1.3 + fire * 1.4), fire * 0.5));
    gl_FragColor = colour + vec4(vec3(fire * fire * ramp(0.7, 0.0, radius)), 0.0);
}
