// The same inputs as inputs_generic.glsl, fed by glVertex, glVertexPointer and their friends.

#define position gl_Vertex
#define colour gl_Color
#define tex_coord gl_MultiTexCoord0.st
