// A baked lantern: its silk, which is all of it that is grey, is dyed and lit from within.
#include common.glsl
#include ramp.glsl
#include sprite.glsl
uniform vec4 silk;   // its colour, and how brightly it burns

void main() {
    vec4 colour = texture2D(colours, spot + 0.5);
    vec4 texel = texture2D(normals, spot + 0.5);
    float facing = normal_of(texel).z;
    facing *= facing;
    float heart = facing * facing * ramp(0.36, 0.0, length(spot - vec2(0.0, 0.1)));
    float weave = colour.g;
    vec3 cloth = silk.rgb * weave * mix(0.36 + 0.2 * facing, 0.62 + 0.6 * facing, silk.a);
    cloth += mix(silk.rgb, vec3(1.0, 0.85, 0.45), 0.8) * heart * weave * weave * silk.a * 0.95;
    vec3 fittings = colour.rgb * mix(0.62, 1.0, min(silk.a, 1.0));
    gl_FragColor = faded(vec4(mix(cloth, fittings, smoothstep(0.16, 0.3, colour.r - colour.b)), colour.a));
}
