#include common.glsl
#include sprite.glsl
uniform vec4 aura;     // a halo's colour and strength
uniform vec3 state;    // how white-hot it is; the height that it is hidden above; how much its halo breathes
uniform float ambient_time;

void main() {
    vec4 colour = texture2D(colours, spot + 0.5);
    vec4 texel = texture2D(normals, spot + 0.5);
    vec4 lit = relit(colour, texel);
    lit.rgb += vec3(1.0, 0.9, 0.7) * state.x * colour.a;

    float halo = aura.a * (1.0 + state.z * sin(ambient_time * 3.0));
    vec4 behind = vec4(aura.rgb * halo * 2.0, 0.6 * max(1.0 - halo, 0.0)) * texel.a;
    float shown = clamp((state.y - spot.y) * 12.0, 0.0, 1.0);
    gl_FragColor = faded(lit + behind * (1.0 - colour.a)) * shown;
}
