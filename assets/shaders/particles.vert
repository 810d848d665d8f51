// A burst keeps no state: each particle's place follows from its own seed and the burst's age.
#include ramp.glsl
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
attribute vec4 p3d_Vertex;   // a corner, and its place in the atlas
attribute vec4 seed;
attribute vec4 toss;         // speed, weight, size, and a salt that makes each burst its own
attribute vec4 place;        // where the burst is, and its age from 0 to 1
attribute vec4 tint;
attribute vec4 aim;          // direction and spread in radians; whether it is festive; whether it glows
varying vec2 uv;
varying vec4 shade;
varying vec2 state;

void main() {
    vec4 own = fract(seed + toss.w * vec4(1.0, 7.0, 13.0, 29.0));
    float life = min(place.z / (0.7 + 0.3 * own.w), 1.0);
    float heading = aim.x + (own.x - 0.5) * aim.y;
    float reach = toss.x * (0.4 + 0.6 * own.y) * (1.0 - pow(1.0 - life, 2.6));
    vec2 point = place.xy + vec2(cos(heading), sin(heading)) * reach + vec2(0.0, toss.y * life * (0.42 - life));

    float spin = own.z * 6.283 + life * (own.w - 0.5) * 9.0;
    float size = toss.z * (0.65 + 0.55 * own.z) * smoothstep(-0.06, 0.08, life) * ramp(1.0, 0.62, life);
    point += mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * p3d_Vertex.xy * size;

    vec3 festive = clamp(0.66 + 0.5 * cos(6.283 * (own.w * 5.0 + vec3(0.0, 0.67, 0.33))), 0.0, 1.0);
    shade = vec4(tint.rgb * p3d_ColorScale.rgb * mix(vec3(1.0), festive, aim.z), 1.0 - aim.w) * tint.a * p3d_ColorScale.a;
    uv = p3d_Vertex.zw;
    state = vec2(0.0, 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point.x, 0.0, point.y, 1.0);
}
