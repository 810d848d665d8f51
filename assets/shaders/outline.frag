#include common.glsl
uniform vec3 ink;
uniform float writes_normals;

void main() {
    gl_FragColor = faded(vec4(mix(ink, vec3(0.5, 0.5, 0.0), writes_normals), 1.0));
}
