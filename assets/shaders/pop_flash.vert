// The ring of light round a pop, and its core. `effect` is the tile's colour, and the pop's progress.
#include batch.glsl
attribute vec4 ring;   // -1 on the ring's inner edge, 1 on its outer edge, and 0 on the core
varying vec4 band;     // a place, then the radius and the half width of the light
varying vec3 glow;

void main() {
    float left = 1.0 - effect.a;
    float core = left * left * left;
    float radius = 1.24 * (0.7 - 0.5 * core);
    float width = 1.24 * (0.09 * left + 0.01);
    // The outer edge is a polygon, which has to hold the circle.
    float reach = ring.x > 0.0 ? (radius + width) * 1.06 : radius - width;
    float strength = 0.45 * left;
    if (ring.x == 0.0) {
        radius = 0.0;
        width = 0.62;
        strength = 0.5 * core;
        reach = strength > 0.02 ? 0.55 : 0.0;
    }
    vec3 direction;
    put(p3d_Vertex.xy * reach, direction);
    band = vec4(p3d_Vertex.xy * reach, radius, width);
    glow = premultiplied(vec4(mix(effect.rgb, vec3(1.0), 0.35) * strength, 1.0)).rgb;
}
