// A unit quad, centred on its node. `spot` runs from -0.5 to 0.5, with y up.
uniform mat4 p3d_ModelViewProjectionMatrix;
attribute vec4 p3d_Vertex;
varying vec2 spot;

void main() {
    spot = p3d_Vertex.xz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
