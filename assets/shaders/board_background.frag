// The painted board, with the lanterns' light pooling on it.
#include common.glsl
uniform sampler2D colours;
uniform vec3 ambient;
varying vec2 spot;
varying vec3 light;

void main() {
    vec4 colour = texture2D(colours, spot + 0.5);
    vec3 lit = colour.rgb * (ambient + light * 0.6) + light * light.r * vec3(0.5, 0.36, 0.2) * colour.a * colour.a;
    gl_FragColor = faded(vec4(lit, colour.a));
}
