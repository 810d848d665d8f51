// A tile bursts into shards, which fly apart and burn away from their edges.
#include common.glsl
#include ramp.glsl
#include sprite.glsl
uniform vec4 aura;
uniform float progress;
uniform float seed;

const float ROOM = 1.7;   // the quad is this much larger than the sprite
const float SHARDS = 7.0;
const float TURN = 6.2831853;

float shard_at(vec2 point) {
    return mod(floor((atan(point.y, point.x) / TURN + seed) * SHARDS), SHARDS);
}

void main() {
    float burst = 1.0 - pow(1.0 - progress, 3.0);
    vec2 point = spot * ROOM;
    float shard = shard_at(point);
    float angle = ((shard + 0.5) / SHARDS - seed) * TURN;
    vec2 origin = point - vec2(cos(angle), sin(angle)) * burst * (0.2 + 0.16 * hash(vec2(shard, seed)));

    vec2 uv = clamp(origin + 0.5, 0.0, 1.0);
    vec4 lit = relit(texture2D(colours, uv), texture2D(normals, uv));
    float grain = 0.6 * value_noise(origin * 11.0 + seed * 40.0) + 0.4 * smoothstep(0.0, 0.35, length(origin));
    float left = grain + 0.22 - progress * 1.2;
    lit.rgb += (vec3(1.0, 0.8, 0.4) * ramp(0.14, 0.03, left) + 0.14 * (1.0 - burst)) * lit.a;
    lit *= smoothstep(0.0, 0.05, left) * float(shard_at(origin) == shard);

    float radius = length(point);
    float ring = ramp(0.09 * (1.0 - progress) + 0.01, 0.0, abs(radius - 0.2 - 0.5 * burst));
    float core = ramp(0.5, 0.0, radius) * (1.0 - burst);
    lit.rgb += mix(aura.rgb, vec3(1.0), 0.35) * (0.45 * ring * (1.0 - progress) + 0.5 * core);
    gl_FragColor = faded(lit);
}
