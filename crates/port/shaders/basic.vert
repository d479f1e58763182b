layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
layout(location = 3) in vec4 tex_coord;

uniform mat4 matrix;

// The plain and the textured program must put a vertex on exactly the same spot.
invariant gl_Position;
out vec4 tint;
#ifdef TEXTURED
out vec4 texture_point;
#endif

void main() {
    gl_Position = matrix * position;
    tint = clamp(colour, 0.0, 1.0);
#ifdef TEXTURED
    texture_point = tex_coord;
#endif
}
