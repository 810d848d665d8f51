// Something that was painted once, and is premultiplied already.
#include common.glsl
uniform sampler2D painting;
varying vec2 spot;

void main() {
    gl_FragColor = faded(texture2D(painting, spot + 0.5));
}
