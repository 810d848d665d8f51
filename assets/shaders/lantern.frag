// Paints a baked lantern: its silk, which is all of it that is grey, is dyed and lit from within.
#include ramp.glsl
uniform sampler2D colours;
uniform sampler2D normals;
uniform vec4 silk;   // its colour, and how brightly it burns
varying vec2 spot;

void main() {
    vec4 colour = texture2D(colours, spot + 0.5);
    vec2 tilt = texture2D(normals, spot + 0.5).xy * 2.0 - 1.0;
    float facing = max(1.0 - dot(tilt, tilt), 0.0);
    float heart = facing * facing * ramp(0.36, 0.0, length(spot - vec2(0.0, 0.1)));
    float weave = colour.g;
    vec3 cloth = silk.rgb * weave * mix(0.36 + 0.2 * facing, 0.62 + 0.6 * facing, silk.a);
    cloth += mix(silk.rgb, vec3(1.0, 0.85, 0.45), 0.8) * heart * weave * weave * silk.a * 0.95;
    vec3 fittings = colour.rgb * mix(0.62, 1.0, min(silk.a, 1.0));
    gl_FragColor = vec4(mix(cloth, fittings, smoothstep(0.16, 0.3, colour.r - colour.b)), colour.a);
}
