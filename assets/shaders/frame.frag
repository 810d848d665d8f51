// Paints a board's background, and the bamboo that follows its outline. It runs once for each shape and size.
#include common.glsl
#include ramp.glsl
uniform sampler2D shape;   // a texel for each cell and a border; white where there is a cell
uniform vec2 shape_size;
uniform vec4 extent;       // columns, rows, the margin round them, and a pixel, all in cells
uniform vec4 frame_colour;
uniform vec4 binding_colour;
uniform vec4 grout_colour;
uniform vec4 cell_colour;
varying vec2 spot;

const float INNER = 0.035;
const float OUTER = 0.215;

bool is_cell(vec2 cell) {
    return texture2D(shape, (cell + 1.5) / shape_size).r > 0.5;
}

// From the nearest point of the board to `point`. Nothing is drawn beyond half a cell, so four cells suffice.
vec2 away_from_board(vec2 point) {
    vec2 nearest = vec2(9.0);
    for (int column = 0; column <= 1; column++) {
        for (int row = 0; row <= 1; row++) {
            vec2 cell = floor(point - 0.5) + vec2(column, row);
            vec2 away = point - clamp(point, cell, cell + 1.0);
            if (is_cell(cell) && dot(away, away) < dot(nearest, nearest)) nearest = away;
        }
    }
    return nearest;
}

float cover(float distance) {
    return clamp(0.5 - distance / extent.w, 0.0, 1.0);
}

vec3 background(vec2 point) {
    vec2 within = fract(point) - 0.5;
    float edge = rounded_box(within, vec2(0.478), 0.14);
    vec2 strands = point * 7.0;
    float along = mod(floor(strands.x) + floor(strands.y), 2.0) < 1.0 ? strands.x : strands.y;
    float weave = 1.0 + 0.07 * (sin(fract(along) * 3.14159) - 0.6);
    float chequer = 1.0 + 0.17 * mod(floor(point.x) + floor(point.y), 2.0);
    float bevel = 1.0 + 0.42 * exp(edge / 0.03) * clamp(within.y * 2.6, -1.0, 1.0);
    float dish = 1.08 - 0.5 * dot(within, within);
    return mix(grout_colour.rgb, cell_colour.rgb * weave * chequer * bevel * dish, cover(edge));
}

vec3 bamboo(vec2 point, vec2 away) {
    float distance = length(away);
    float across = clamp((distance - INNER) / (OUTER - INNER) * 2.0 - 1.0, -1.0, 1.0);
    vec3 normal = vec3(away / distance * across, sqrt(1.0 - across * across));
    float lit = max(dot(normal, normalize(vec3(-0.35, -0.6, 0.72))), 0.0);
    float shade = 0.3 + 0.3 * normal.z + 0.5 * lit;

    if (away.x * away.y != 0.0) {
        // Rattan is wound round each bend.
        float turn = abs(sin(atan(away.y, away.x) * 8.0));
        return binding_colour.rgb * shade * (0.6 + 0.55 * sqrt(turn)) + 0.25 * pow(lit, 12.0) * turn;
    }
    float along = away.x == 0.0 ? point.x : point.y;
    float joint = abs(mod(along + 0.5, 2.0) - 1.0);
    shade *= 0.93 + 0.14 * value_noise(vec2(along * 1.5, across * 7.0));
    shade *= 1.0 - 0.55 * exp(-joint * joint * 3500.0) + 0.25 * exp(-pow(abs(joint - 0.04) * 45.0, 2.0));
    shade *= 1.0 - 0.14 * exp(-joint * 5.0);
    return frame_colour.rgb * shade + vec3(1.0, 0.92, 0.7) * 0.26 * pow(lit, 22.0);
}

void main() {
    vec2 point = vec2(spot.x, -spot.y) * (extent.xy + 2.0 * extent.z) + extent.xy / 2.0;
    vec2 away = away_from_board(point);
    float distance = length(away);

    float shadow = ramp(extent.z - 0.06, OUTER - 0.1, length(away_from_board(point - vec2(0.0, 0.06))));
    vec4 colour = vec4(0.0, 0.0, 0.0, 0.62 * shadow * shadow);
    colour = over(colour, grout_colour.rgb * 0.7, cover(distance - OUTER - 0.014));
    if (distance == 0.0) {
        colour.rgb = background(point);
    } else {
        colour = over(colour, bamboo(point, away), cover(max(INNER - distance, distance - OUTER)));
    }
    gl_FragColor = colour;
}
