// A burst keeps no state: each particle's place follows from its own seed and the burst's age.
#include ramp.glsl
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float age;    // 0 to 1
uniform vec4 toss;   // speed, weight, size, and a salt that makes each burst its own
uniform vec4 aim;     // direction and spread in radians; whether it is festive; whether it glows
uniform vec4 tint;
attribute vec4 p3d_Vertex;
attribute vec4 seed;
varying vec2 uv;
varying vec4 colour;

void main() {
    vec4 own = fract(seed + toss.w * vec4(1.0, 7.0, 13.0, 29.0));
    float life = min(age / (0.7 + 0.3 * own.w), 1.0);
    float heading = aim.x + (own.x - 0.5) * aim.y;
    float reach = toss.x * (0.4 + 0.6 * own.y) * (1.0 - pow(1.0 - life, 2.6));
    vec2 place = vec2(cos(heading), sin(heading)) * reach + vec2(0.0, toss.y * life * (0.42 - life));

    float spin = own.z * 6.283 + life * (own.w - 0.5) * 9.0;
    float size = toss.z * (0.65 + 0.55 * own.z) * smoothstep(-0.06, 0.08, life) * ramp(1.0, 0.62, life);
    place += mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * p3d_Vertex.xz * size;

    vec3 festive = clamp(0.66 + 0.5 * cos(6.283 * (own.w * 5.0 + vec3(0.0, 0.67, 0.33))), 0.0, 1.0);
    colour = vec4(tint.rgb * mix(vec3(1.0), festive, aim.z), 1.0 - aim.w) * tint.a;
    uv = p3d_Vertex.xz + 0.5;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.x, 0.0, place.y, 1.0);
}
