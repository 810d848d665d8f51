// Anything flat that the lanterns shine on.
#include lamps.glsl
#ifndef CROP
#define CROP 1.0
#endif
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
attribute vec4 p3d_Vertex;
varying vec2 spot;
varying vec3 light;
varying vec3 light_direction;

void main() {
    vec3 direction;
    vec4 corner = vec4(p3d_Vertex.xyz * CROP, 1.0);
    spot = corner.xz;
    light = lamplight((p3d_ModelMatrix * corner).xz, direction);
    light_direction = direction;
    gl_Position = p3d_ModelViewProjectionMatrix * corner;
}
