// An image from the atlas, lit as a whole: text, plates, pictures and most sprites.
#include batch.glsl
attribute vec4 colour;
varying vec2 uv;
varying vec4 shade;
varying vec2 state;

void main() {
    vec3 direction;
    vec3 light = base_light() + lighting.z * put(p3d_Vertex.xy, direction);
    uv = p3d_Vertex.zw;
    shade = premultiplied(colour * vec4(light * pulse(), 1.0));
    state = heat_and_clip();
}
