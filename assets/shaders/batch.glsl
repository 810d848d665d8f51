// What the vertex shaders of a batch share. game/scene/render/batch.py fills the attributes.
#include lamps.glsl
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform vec3 ambient;
uniform float ambient_time;
attribute vec4 p3d_Vertex;   // a corner, and its place in the atlas
attribute vec4 lighting;     // constant light; shares of the ambient and of the lanterns'; how much it pulses
attribute vec4 axes;         // where the shape's x and y point
attribute vec4 place;        // its origin; how white-hot it is; the height that it is hidden above
attribute vec4 tint;
attribute vec4 effect;

// Places a corner. Returns the lanterns' light there, and where it comes from.
vec3 put(vec2 corner, out vec3 direction) {
    vec2 point = place.xy + axes.xy * corner.x + axes.zw * corner.y;
    vec4 placed = vec4(point.x, 0.0, point.y, 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * placed;
    return lamplight((p3d_ModelMatrix * placed).xz, direction);
}

vec4 premultiplied(vec4 colour) {
    colour *= tint * p3d_ColorScale;
    return vec4(colour.rgb * colour.a, colour.a);
}

vec3 base_light() {
    return lighting.x + lighting.y * ambient;
}

float pulse() {
    return 1.0 + lighting.w * sin(ambient_time * 3.0);
}

// Its heat, and a number that falls from 1 to 0 across the edge that it is hidden above.
vec2 heat_and_clip() {
    return vec2(place.z * tint.a * p3d_ColorScale.a, min((place.w - p3d_Vertex.y) * 10.0, 1000.0));
}
