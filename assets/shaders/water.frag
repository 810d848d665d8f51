// Ripples shaped like arrowheads run down the lane, between two banks of foam. It has no sine, which is slow.
varying vec2 lane;   // cells along it, and from -1 to 1 across it
varying vec4 shade;
varying float time;

float wave(float phase) {
    float slope = abs(fract(phase) * 2.0 - 1.0);
    return slope * slope * (3.0 - 2.0 * slope);
}

void main() {
    float across = abs(lane.y);
    float along = lane.x - time;
    float ripple = wave(2.0 * along + 0.55 * across + 0.12 * wave(lane.y * 1.3 + time));
    float bank = across + 0.07 * wave(along * 3.0 + lane.y);
    float foam = max(clamp((bank - 0.9) * 14.0, 0.0, 1.0), 0.55 * clamp((ripple - 0.8) * 6.0, 0.0, 1.0));
    vec4 water = vec4(shade.rgb * (0.55 + 0.25 * ripple + 0.3 * across), shade.a);
    gl_FragColor = mix(water, vec4(0.85, 0.97, 1.0, 1.0) * shade.a, foam) * clamp((1.0 - across) * 24.0, 0.0, 1.0);
}
