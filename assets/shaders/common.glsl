// Every shader writes premultiplied colour, so an alpha of 0 adds light and needs no other blend mode.
uniform vec4 p3d_ColorScale;

vec4 faded(vec4 colour) {
    return colour * vec4(p3d_ColorScale.rgb, 1.0) * p3d_ColorScale.a;
}

vec4 over(vec4 below, vec3 colour, float cover) {
    return mix(below, vec4(colour, 1.0), cover);
}

// Signed distance to a box with rounded corners.
float rounded_box(vec2 point, vec2 half_size, float radius) {
    vec2 outside = abs(point) - half_size + radius;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

float hash(vec2 point) {
    vec3 mixed = fract(point.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

float value_noise(vec2 point) {
    vec2 corner = floor(point);
    vec2 within = smoothstep(0.0, 1.0, fract(point));
    return mix(
        mix(hash(corner), hash(corner + vec2(1.0, 0.0)), within.x),
        mix(hash(corner + vec2(0.0, 1.0)), hash(corner + 1.0), within.x),
        within.y
    );
}
