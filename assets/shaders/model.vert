uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform float setback;   // pushes an outline behind its body
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Tangent;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 uv;
varying vec3 normal;
varying vec4 tangent;

// From Panda3D's axes to the screen's: x right, y up, z towards the viewer.
vec3 on_screen(vec3 direction) {
    vec3 world = normalize((p3d_ModelMatrix * vec4(direction, 0.0)).xyz);
    return vec3(world.x, world.z, -world.y);
}

void main() {
    uv = p3d_MultiTexCoord0;
    normal = on_screen(p3d_Normal);
    tangent = vec4(on_screen(p3d_Tangent.xyz + 0.0001), p3d_Tangent.w);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    gl_Position.z += setback;
}
