layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
layout(location = 3) in vec2 tex_coord;

uniform mat4 matrix;

// The legacy and generic programs must put a vertex on exactly the same spot.
invariant gl_Position;
out vec4 tint;
#ifdef TEXTURED
out vec2 texture_point;
#endif

void main() {
    gl_Position = matrix * position;
    tint = colour;
#ifdef TEXTURED
    texture_point = tex_coord;
#endif
}
