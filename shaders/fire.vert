// Turns the flame's card to face the viewer, upright on the screen.

uniform mat4 view_projection;
uniform mat4 view;
uniform vec4 anchor;  // the card's centre in the world, and its scale
uniform vec2 card_scale;   // how much wider and taller it grows to hold the flame

invariant gl_Position;
out vec2 card_point;

void main() {
    card_point = vec2(tex_coord.x, tex_coord.y + 1.0) * card_scale;

    vec2 offset = (position.xy * card_scale - vec2(0.0, 1.0)) * anchor.w;
    vec3 right = vec3(view[0][0], view[1][0], view[2][0]);
    vec3 up = vec3(view[0][1], view[1][1], view[2][1]);
    gl_Position = view_projection * vec4(anchor.xyz + right * offset.x + up * offset.y, 1.0);
}
