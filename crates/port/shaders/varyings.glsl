// What goes from `fixed.vert` to `fixed.frag`. `defines.rs` writes the macros that all these use.

#if VERTEX_STAGE
#define VARYING out
#else
#define VARYING in
#endif

SHADED VARYING vec4 front_colour;
#if TWO_SIDED
SHADED VARYING vec4 back_colour;
#endif
#if COLOUR_SUM
SHADED VARYING vec3 front_secondary;
#endif
#if COLOUR_SUM && TWO_SIDED
SHADED VARYING vec3 back_secondary;
#endif

DECLARE_TEXTURE_POINTS

#if FOG
VARYING float fog_distance;
#endif
#if CLIP_PLANES > 0 && CLIPS_BY_DISCARD
VARYING vec3 clip_distances[2];
#endif
#if SMOOTH_POINTS
flat VARYING float point_radius;
#endif
#if SMOOTH_LINES
// The pixels from the line's middle, and from there to its edge; times w, as below.
VARYING vec4 line_coverage;
#endif
#if LINE_STIPPLE
// Times w, which undoes the correction for perspective.
VARYING float stipple_counter;
#endif
#if IMAGE
// The texel, and for a stencil image, the bit.
VARYING vec3 image_point;
#endif
