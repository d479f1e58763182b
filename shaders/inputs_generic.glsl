// Vertex inputs that glVertexAttribPointer feeds. This or inputs_legacy.glsl goes before each
// vertex shader, so that every draw mode runs the same logic.

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
layout(location = 3) in vec2 tex_coord;
