// The lanterns' pools and the flare of a blast. They are summed at vertices, which a CPU can afford.
const int LAMPS = 5;
uniform vec4 lamp_places[LAMPS];   // x, y (up) and radius, in design units
uniform vec4 lamp_colours[LAMPS];

// Returns the light that falls at a place, and the direction that most of it comes from.
vec3 lamplight(vec2 place, out vec3 direction) {
    vec3 light = vec3(0.0);
    direction = vec3(0.0, 0.0, 0.001);
    for (int lamp = 0; lamp < LAMPS; lamp++) {
        vec2 towards = (lamp_places[lamp].xy - place) / lamp_places[lamp].z;
        float share = exp(-1.6 * dot(towards, towards));
        light += lamp_colours[lamp].rgb * share;
        direction += normalize(vec3(towards + vec2(0.0, 0.25), 0.7)) * share * lamp_colours[lamp].r;
    }
    direction = normalize(direction);
    return light;
}
