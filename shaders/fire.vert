// Turns the flame's card to face the viewer, upright on the screen.

uniform mat4 view_projection;
uniform mat4 view;
uniform vec2 card_scale;  // how much wider and taller it grows to hold the flame

invariant gl_Position;
out vec2 card_point;

void main() {
    card_point = vec2(tex_coord.x, tex_coord.y + 1.0) * card_scale;

    // The object's transform gives the card's centre and its size, but does not turn it.
    vec3 centre = to_world(vec4(0.0, 0.0, 0.0, 1.0)).xyz;
    float size = length(to_world(vec4(1.0, 0.0, 0.0, 0.0)));
    vec2 offset = (position.xy * card_scale - vec2(0.0, 1.0)) * size;
    vec3 right = vec3(view[0][0], view[1][0], view[2][0]);
    vec3 up = vec3(view[0][1], view[1][1], view[2][1]);
    gl_Position = view_projection * vec4(centre + right * offset.x + up * offset.y, 1.0);
}
