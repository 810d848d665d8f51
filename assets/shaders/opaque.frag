// A picture that covers the window. Without a GPU this is a quarter quicker than fixed-function texturing.
#include common.glsl
uniform sampler2D p3d_Texture0;
varying vec2 spot;

void main() {
    gl_FragColor = faded(vec4(texture2D(p3d_Texture0, spot + 0.5).rgb, 1.0));
}
