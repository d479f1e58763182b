// A coarse triangle has no colours of its own: it finds its place on a page from its position.

uniform mat4 view_projection;
uniform vec4 placement;  // world x and z of the page's first texel, then texels per world unit

// Textured and coloured triangles share vertices, and are drawn by different programs.
invariant gl_Position;
out vec2 page_coord;

void main() {
    gl_Position = view_projection * position;
    page_coord = ((position.xz - placement.xy) * placement.zw + 0.5) / TEXELS;
}
