// A glTF mesh under studio light. It draws live models, and both halves of a baked sprite.
#include common.glsl
uniform sampler2D base_map;
uniform sampler2D normal_map;
uniform sampler2D roughness_map;
uniform float writes_normals;
uniform float is_silk;
varying vec2 uv;
varying vec3 normal;
varying vec4 tangent;

const vec3 KEY = vec3(-0.45, 0.64, 0.62);

void main() {
    vec3 base = texture2D(base_map, uv).rgb;
    float gloss = 1.0 - texture2D(roughness_map, uv).g;
    vec3 bump = texture2D(normal_map, uv).xyz * 2.0 - 1.0;
    vec3 bitangent = cross(normal, tangent.xyz) * tangent.w;
    vec3 n = normalize(bump.x * tangent.xyz + bump.y * bitangent + bump.z * normal);

    vec3 albedo = base * base;
    float key = smoothstep(-0.3, 0.85, dot(n, KEY));
    float edge = 1.0 - max(n.z, 0.0);
    edge *= edge;
    vec3 colour = albedo * (mix(albedo, vec3(1.0), 0.6) * vec3(0.42, 0.39, 0.47) + key * vec3(0.72, 0.69, 0.6));
    colour += edge * smoothstep(0.1, 0.9, dot(n.xy, vec2(0.8, -0.45))) * vec3(0.14, 0.24, 0.5) * (0.3 + albedo);
    float glint = pow(max(dot(n, normalize(KEY + vec3(0.0, 0.0, 1.0))), 0.0), 16.0);
    colour += gloss * (0.07 * glint + 0.45 * gloss * smoothstep(0.35, 0.8, pow(glint, 4.0))) * vec3(1.0, 0.93, 0.8);
    colour = mix(sqrt(colour), base, is_silk);

    vec3 facts = vec3(n.xy * 0.5 + 0.5, gloss);
    gl_FragColor = faded(vec4(mix(colour, facts, writes_normals), 1.0));
}
