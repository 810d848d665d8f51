// 0 at `start` and 1 at `end`, in either order. GLSL's smoothstep is undefined unless its edges ascend.
float ramp(float start, float end, float value) {
    return smoothstep(0.0, 1.0, (value - start) / (end == start ? -0.000001 : end - start));
}
