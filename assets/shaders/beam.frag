// A streak of light along x, with a white core. It can wriggle like a noodle.
#include common.glsl
#include ramp.glsl
uniform vec4 beam;   // where its tail and its head are, from 0 to 1; its waves; their phase
varying vec2 spot;

void main() {
    float along = spot.x + 0.5;
    float wriggle = min(beam.z, 1.0) * 0.26 * sin(along * 3.14159) * sin(along * beam.z * 6.283 + beam.w);
    float off_axis = abs(spot.y - wriggle) * (2.0 + 2.4 * min(beam.z, 1.0));
    float body = ramp(beam.x, mix(beam.x, beam.y, 0.7), along) * ramp(beam.y, beam.y - 0.04, along);
    body *= smoothstep(0.0, 0.02, along);
    float halo = max(1.0 - off_axis, 0.0);
    float core = ramp(0.26, 0.08, off_axis) * body * p3d_ColorScale.a;
    gl_FragColor = faded(vec4(vec3(1.5), 0.5) * halo * halo * body) + vec4(vec3(0.85 * core), 0.0);
}
