// An object's transform and tint, however they arrive. This goes before each vertex shader.

#ifdef OBJECT_UNIFORMS
uniform mat4 model;
uniform vec3 tint;
#endif

#ifdef OBJECT_ATTRIBUTES
layout(location = 4) in mat4 model;
layout(location = 8) in vec3 tint;
#endif

#ifdef PLAIN_OBJECT
vec4 to_world(vec4 point) { return point; }
vec4 tinted(vec4 own) { return own; }
#else
vec4 to_world(vec4 point) { return model * point; }
vec4 tinted(vec4 own) { return own * vec4(tint, 1.0); }
#endif
