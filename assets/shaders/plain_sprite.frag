// A baked model at low quality: lit as a whole, with no shadow.
#include common.glsl
uniform sampler2D colours;
uniform vec3 ambient;
uniform vec3 state;   // as in sprite.frag
varying vec2 spot;
varying vec3 light;

void main() {
    vec4 colour = texture2D(colours, spot + 0.5);
    colour.rgb = colour.rgb * (ambient + 0.85 * light) + state.x * colour.a;
    gl_FragColor = faded(colour) * step(spot.y, state.y);
}
