uniform mat4 combined;

// The legacy and generic programs must put a vertex on exactly the same spot.
invariant gl_Position;
out vec4 tint;
#ifdef TEXTURED
out vec2 place;
#endif

void main() {
    gl_Position = combined * position;
    tint = colour;
#ifdef TEXTURED
    place = tex_coord;
#endif
}
