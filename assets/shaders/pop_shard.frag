// A shard burns away in patches, with glowing edges.
uniform sampler2D atlas;
varying vec2 uv;
varying vec4 shade;
varying vec4 burn;

void main() {
    vec4 texel = texture2D(atlas, uv);
    // Two skewed triangle waves, which cost far less than noise and pass for it here.
    vec2 waves = abs(fract(0.37 * burn.xy + 0.5 * abs(fract(0.29 * burn.yx) - 0.5)) - 0.5);
    float left = 0.6 * (waves.x + waves.y) + 0.4 * min(burn.z, 1.0) + 0.22 - burn.w * 1.2;
    vec3 embers = vec3(1.0, 0.8, 0.4) * clamp((0.14 - left) * 9.0, 0.0, 1.0) * texel.a * shade.a;
    gl_FragColor = (texel * shade + vec4(embers, 0.0)) * clamp(left * 20.0, 0.0, 1.0);
}
