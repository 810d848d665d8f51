// A lane of a current. A vertex knows how far along and across its lane it lies.
#include batch.glsl
attribute vec4 colour;
varying vec2 lane;
varying vec4 shade;
varying float time;

void main() {
    vec3 direction;
    vec3 light = base_light() + lighting.z * put(p3d_Vertex.xy, direction);
    lane = p3d_Vertex.zw;
    shade = premultiplied(colour * vec4(light, 1.0));
    time = ambient_time * 0.45 + effect.x;
}
