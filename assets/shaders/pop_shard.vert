// The shards of a tile fly apart. `effect` is the tile's colour, and the pop's progress.
#include batch.glsl
attribute vec4 flight;   // its direction, its reach, and a salt
varying vec2 uv;
varying vec4 shade;
varying vec4 burn;       // a place in the noise, how far it is from the centre, and the progress

void main() {
    vec3 direction;
    float left = 1.0 - effect.a;
    vec3 light = put(p3d_Vertex.xy + flight.xy * flight.z * 1.24 * (1.0 - left * left * left), direction);
    uv = p3d_Vertex.zw;
    shade = premultiplied(vec4(base_light() + lighting.z * light + 0.2 * left * left * left, 1.0));
    burn = vec4(p3d_Vertex.xy * 9.0 + flight.w * 10.0, length(p3d_Vertex.xy) * 2.3, effect.a);
}
