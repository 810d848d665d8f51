// Paints a baked model over its own shadow.
uniform sampler2D colours;
uniform sampler2D normals;
varying vec2 spot;

void main() {
    vec4 colour = texture2D(colours, spot + 0.5);
    float shadow = 0.6 * texture2D(normals, spot + 0.5).a;
    gl_FragColor = colour + vec4(0.0, 0.0, 0.0, shadow * (1.0 - colour.a));
}
