// One stretch of a chain: a candy-striped cord along x, with round ends. Its stripes run towards the tip.
#include common.glsl
#include ramp.glsl
uniform vec2 strand;   // its length and its width, in cells
uniform vec4 colour;
uniform float ambient_time;
varying vec2 spot;

void main() {
    vec2 point = spot * vec2(strand.x + 2.0 * strand.y, 2.0 * strand.y);
    float radius = strand.y / 2.0;
    float away = length(vec2(max(abs(point.x) - strand.x / 2.0, 0.0), point.y)) / radius;
    float pixel = length(vec2(dFdx(point.y), dFdy(point.y))) / radius;

    float band = abs(fract((point.x + 0.9 * abs(point.y)) * 4.0 - ambient_time * 1.5) - 0.5);
    vec3 candy = mix(colour.rgb * 0.9, vec3(1.0, 0.98, 0.92), smoothstep(0.26, 0.32, band));
    candy *= 1.08 - 0.3 * away * away;
    float glow = ramp(2.0, 0.8, away);
    vec4 drawn = vec4(colour.rgb * glow * glow * 0.6, 0.0);
    drawn = over(drawn, colour.rgb * 0.22, clamp((1.08 - away) / pixel, 0.0, 1.0));
    gl_FragColor = faded(over(drawn, candy, clamp((0.82 - away) / pixel, 0.0, 1.0)));
}
