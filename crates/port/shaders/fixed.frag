// The fixed-function pipeline from rasterisation to the alpha test (chapter 3 and section 4.1.4).

DECLARE_TEXTURES
#if IMAGE
uniform sampler2D image;
#endif

layout(location = 0) out vec4 fragment;
#if TWO_BUFFERS
// Mesa takes the second buffer of GL_FRONT_AND_BACK for an output of its own.
layout(location = 1) out vec4 second_fragment;
#endif

// With the border beyond it, this is GL_CLAMP. At 1 itself the nearest texel would be the border.
float clamp_coordinate(float coordinate) {
    return clamp(coordinate, 0.0, 0.999999);
}

#if FOG
float linear_fog(float distance) {
    return (fog_end - distance) * fog_scale;
}

float exp_fog(float distance) {
    return exp(-fog_density * distance);
}

float exp2_fog(float distance) {
    float depth = fog_density * distance;
    return exp(-depth * depth);
}
#endif

bool has_bit(uint bits, uint bit) {
    return (bits >> bit & 1u) != 0u;
}

void main() {
    vec4 primary = front_colour;
#if TWO_SIDED
    primary = gl_FrontFacing ? front_colour : back_colour;
#endif
#if IMAGE
    ivec2 last_texel = textureSize(image, 0) - 1;
    vec4 pixel = texelFetch(image, clamp(ivec2(image_point.xy), ivec2(0), last_texel), 0);
#endif
#if COLOUR_IMAGE
    primary = pixel;
#elif DEPTH_IMAGE
    gl_FragDepth = pixel.r;
#elif STENCIL_IMAGE
    if (!has_bit(uint(pixel.r * 255.0 + 0.5) | 256u, uint(image_point.z + 0.5))) discard;
#endif

    // Every unit is sampled first, since any may use another's texel.
    vec4 colour = primary;
    SAMPLE_TEXTURES
    COMBINE_TEXELS

#if COLOUR_SUM && TWO_SIDED
    colour.rgb = min(colour.rgb + (gl_FrontFacing ? front_secondary : back_secondary), 1.0);
#elif COLOUR_SUM
    colour.rgb = min(colour.rgb + front_secondary, 1.0);
#endif
#if FOG
    colour.rgb = mix(fog_colour.rgb, colour.rgb, clamp(FOG_FACTOR(fog_distance), 0.0, 1.0));
#endif

#if CLIPS_BY_DISCARD
#define CLIP(n) if (clip_distances[n / 3][n % 3] < 0.0) discard;
    EACH_CLIP_PLANE(CLIP)
#endif
#if SMOOTH_POINTS
    // Coverage falls to nothing over the outermost pixel.
    vec2 from_centre = 2.0 * gl_PointCoord - 1.0;
    float squared = dot(from_centre, from_centre);
    float core = (1.0 - 1.0 / point_radius) * (1.0 - 1.0 / point_radius);
    if (squared > 1.0) discard;
    colour.a *= squared > core ? (1.0 - squared) / (1.0 - core) : 1.0;
#endif
#if SMOOTH_LINES
    vec2 inside = clamp((line_coverage.zw - abs(line_coverage.xy)) * gl_FragCoord.w, 0.0, 1.0);
    colour.a *= inside.x * inside.y;
#endif
#if LINE_STIPPLE
    uint counter = uint(max(stipple_counter * gl_FragCoord.w + 0.49, 0.0));
    if (!has_bit(line_stipple_pattern, counter / line_stipple_factor % 16u)) discard;
#endif
#if POLYGON_STIPPLE
    uvec2 cell = uvec2(gl_FragCoord.xy) % 32u;
    if (!has_bit(polygon_stipple[cell.y / 4u][cell.y % 4u], cell.x)) discard;
#endif
#if ALPHA_TEST
    // Both are compared as the framebuffer would hold them.
    if (!PASSES_ALPHA_TEST(roundEven(colour.a * 255.0), roundEven(alpha_reference * 255.0))) discard;
#endif
    fragment = colour;
#if TWO_BUFFERS
    second_fragment = colour;
#endif
}
