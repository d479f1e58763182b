uniform mat4 view_projection;

// The legacy and generic programs must put a vertex on exactly the same spot.
invariant gl_Position;
out vec4 shade;

void main() {
    gl_Position = view_projection * to_world(position);
    shade = tinted(colour);
}
