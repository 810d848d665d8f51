// One straight run of a string of little lanterns. Lengths are in cells, and the lanterns always hang upright.
#include common.glsl
uniform vec4 run;      // its direction, its length, and the gap between its lanterns
uniform vec4 extent;   // the quad's width and height; how many lanterns came before; 1 for a hint's plain dots
uniform float head;    // how far along the light has come
varying vec2 spot;

vec3 silk(float number) {
    float turn = mod(number, 4.0);
    if (turn < 0.5) return vec3(1.0, 0.2, 0.12);
    if (turn < 1.5) return vec3(1.0, 0.68, 0.08);
    return turn < 2.5 ? vec3(1.0, 0.25, 0.62) : vec3(0.1, 0.85, 0.7);
}

void main() {
    vec2 point = spot * extent.xy + run.xy * run.z / 2.0;
    float pixel = fwidth(point.x);
    float along = dot(point, run.xy);
    float lit = clamp(head, 0.0, run.z);
    float off_cord = length(point - run.xy * clamp(along, 0.0, lit));
    float number = floor(clamp(along, 0.0, run.z) / run.w + 0.5);
    vec2 off_lantern = point - run.xy * number * run.w;

    if (extent.w > 0.5) {
        float edge = length(off_lantern) - 0.075;
        vec4 ringed = over(vec4(0.0), vec3(0.04, 0.16, 0.42), clamp(0.5 - (edge - 0.03) / pixel, 0.0, 1.0));
        gl_FragColor = faded(over(ringed, vec3(0.75, 0.96, 1.0), clamp(0.5 - edge / pixel, 0.0, 1.0)));
        return;
    }

    float glow = max(1.0 - off_cord / 0.42, 0.0);
    vec4 colour = vec4(vec3(1.0, 0.52, 0.14) * glow * glow * 0.9, 0.25 * glow * glow);
    colour = over(colour, vec3(0.95, 0.45, 0.08), clamp(0.5 - (off_cord - 0.05) / pixel, 0.0, 1.0));
    colour = over(colour, vec3(1.0, 0.97, 0.8), clamp(0.5 - (off_cord - 0.026) / pixel, 0.0, 1.0));

    // A lantern swells as the light reaches it.
    float grown = clamp((head - number * run.w) * 2.5 + 1.0, 0.001, 1.0);
    vec2 within = off_lantern / (vec2(0.165, 0.145) * grown);
    float radius = length(within);
    float soft = pixel / 0.15;
    vec3 dye = silk(number + extent.z);
    float halo = max(1.0 - length(off_lantern) / (0.5 * run.w), 0.0);
    colour.rgb += dye * halo * grown;
    colour = over(colour, vec3(0.85, 0.58, 0.16), clamp(0.5 - rounded_box(within, vec2(0.42, 1.22), 0.1) / soft, 0.0, 1.0));
    float ribs = 0.86 + 0.14 * cos(within.x / sqrt(max(1.0 - within.y * within.y, 0.05)) * 9.4);
    vec3 paper = dye * (1.05 - 0.4 * radius * radius) * ribs + vec3(1.0, 0.85, 0.5) * exp(-4.0 * radius * radius);
    colour = over(colour, paper, clamp(0.5 - (radius - 1.0) / soft, 0.0, 1.0));

    float tip = max(1.0 - length(point - run.xy * head) / 0.42, 0.0) * step(head, run.z);
    colour.rgb += vec3(1.5, 1.3, 0.9) * tip * tip;
    gl_FragColor = faded(colour);
}
