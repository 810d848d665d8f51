// A baked model, with the normals that let the lanterns light it again.
#include batch.glsl
attribute vec4 to_normals;   // from its colours to its normals, in the atlas
varying vec4 uv;
varying vec4 shade;
varying vec3 light;
varying vec3 light_direction;
varying vec4 behind;
varying vec2 state;

void main() {
    vec3 direction;
    vec4 faded = premultiplied(vec4(1.0));
    light = put(p3d_Vertex.xy, direction) * faded.rgb;
    light_direction = direction;
    uv = vec4(p3d_Vertex.zw, p3d_Vertex.zw + to_normals.xy);
    shade = vec4(base_light(), 1.0) * faded;
    float aura = effect.a * pulse();
    behind = vec4(effect.rgb * aura * 2.0, 0.6 * max(1.0 - aura, 0.0)) * faded;
    state = heat_and_clip();
}
