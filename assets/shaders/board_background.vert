// The board's background, which the lanterns shine on.
#include lamps.glsl
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
attribute vec4 p3d_Vertex;
varying vec2 spot;
varying vec3 light;

void main() {
    vec3 direction;
    spot = p3d_Vertex.xz;
    light = lamplight((p3d_ModelMatrix * p3d_Vertex).xz, direction);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
