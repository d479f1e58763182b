#if VERTEX_STAGE && BASE_INSTANCE
#extension GL_ARB_shader_draw_parameters : require
#endif

// The state that seldom changes. `environment.rs` fills it. A stage that declares it is set up
// again whenever it changes, so the fragment shader does so only if it must.
#if VERTEX_STAGE || FOG || ALPHA_TEST || LINE_STIPPLE || POLYGON_STIPPLE || UNITS_READ_ENVIRONMENT

struct Light {
    vec4 ambient;
    vec4 diffuse;
    vec4 specular;
    vec4 position;
    vec4 half_vector;
    vec3 spot_direction;
    float spot_cosine;
    vec3 attenuation;
    float spot_exponent;
};

struct Unit {
    mat4 matrix;
    vec4 planes[4];
    vec4 colour;
    vec4 lod_bias;
};

layout(std140) uniform Environment {
    Light lights[8];
    Unit units[4];
    vec4 clip_planes[6];
    uvec4 polygon_stipple[8];
    vec4 scene_ambient;
    vec4 fog_colour;
    float fog_density;
    float fog_end;
    float fog_scale;
    float alpha_reference;
    vec4 point_attenuation;
    vec2 point_size_range;
    vec2 half_viewport;
    uint line_stipple_factor;
    uint line_stipple_pattern;
};

#endif
