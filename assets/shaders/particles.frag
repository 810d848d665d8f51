#include common.glsl
uniform sampler2D picture;
varying vec2 uv;
varying vec4 colour;

void main() {
    vec4 texel = texture2D(picture, uv);
    gl_FragColor = faded(vec4(texel.rgb, 1.0) * texel.a * colour);
}
