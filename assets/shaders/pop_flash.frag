varying vec4 band;
varying vec3 glow;

void main() {
    gl_FragColor = vec4(glow * smoothstep(0.0, 1.0, 1.0 - abs(length(band.xy) - band.z) / band.w), 0.0);
}
