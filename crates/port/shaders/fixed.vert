// The fixed-function pipeline before rasterisation (chapter 2).

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 own_colour;
layout(location = 2) in vec4 normal_and_object;
layout(location = 3) in vec4 own_tex_coord;
layout(location = 4) in vec4 tex_coord_1;
layout(location = 5) in vec4 tex_coord_2;
layout(location = 6) in vec4 tex_coord_3;
layout(location = 7) in vec3 secondary_colour;
layout(location = 8) in float fog_coord;
layout(location = 9) in vec4 shift_and_stipple;
layout(location = 10) in vec3 line_point;

// A vertex must land on exactly the same spot whichever way it came, and whatever else is enabled.
invariant gl_Position;
#if CLIP_PLANES > 0 && !CLIPS_BY_DISCARD
out float gl_ClipDistance[CLIP_PLANES];
#endif

// The parts of an object's record, which `object.rs` writes.
#define MODELVIEW_PROJECTION 1
#define COLOUR 5
#define NORMAL_AND_POINT_SIZE 6
#define TEX_COORD 7
#define MODELVIEW 8
#define FRONT 12
#define BACK 16

#if MANY_OBJECTS
// Where the first instance's record is, and how far apart the records are.
uniform vec4 object[1];
#ifdef GL_ES
uniform sampler2D objects;
#define FETCH(at) texelFetch(objects, ivec2(at % uint(TABLE_WIDTH), at / uint(TABLE_WIDTH)), 0)
#else
uniform samplerBuffer objects;
#define FETCH(at) texelFetch(objects, int(at))
#endif

vec4 look_up(int part) {
    int first = int(normal_and_object.w + object[0].x) + gl_InstanceID * int(object[0].y);
#if BASE_INSTANCE
    first += gl_BaseInstanceARB;
#endif
    uint at = uint(first + part);
    return FETCH(at);
}
#define OBJECT(part) look_up(part)
#else
// The first vector tells whether the colour, the normal and the texture coordinate are inherited.
uniform vec4 object[OBJECT_VECTORS];
#define OBJECT(part) object[part]
#endif

#define MATRIX(part) mat4(OBJECT(part), OBJECT(part + 1), OBJECT(part + 2), OBJECT(part + 3))
#define MATERIAL(side) Material(OBJECT(side).rgb, OBJECT(side + 1).rgb, OBJECT(side + 2), OBJECT(side + 3).rgb, OBJECT(side + 3).a)

// Multiplies by the inverse transpose, which is the cofactors over the determinant.
vec3 normal_to_eye(mat3 m, vec3 normal) {
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    float determinant = dot(m[0], cofactors[0]);
#if RESCALE
    float scale = sign(determinant) / length(vec3(cofactors[0].z, cofactors[1].z, cofactors[2].z));
#else
    float scale = 1.0 / determinant;
#endif
    normal = determinant == 0.0 ? normal : cofactors * normal * scale;
#if NORMALISE
    normal *= inversesqrt(max(dot(normal, normal), 1e-37));
#endif
    return normal;
}

vec3 reflection(vec4 eye, vec3 normal) {
    return reflect(normalize(eye.xyz), normal);
}

vec2 sphere_map(vec4 eye, vec3 normal) {
    vec3 r = reflection(eye, normal);
    return r.xy / (2.0 * length(r + vec3(0.0, 0.0, 1.0))) + 0.5;
}

#if POINTS
void size_point(vec4 eye) {
    float size = OBJECT(NORMAL_AND_POINT_SIZE).w;
#if ATTENUATED_POINTS
    size *= inversesqrt(dot(point_attenuation.xyz, vec3(1.0, abs(eye.z), eye.z * eye.z)));
#endif
    size = clamp(size, point_size_range.x, point_size_range.y);
#if SMOOTH_POINTS
    // A smaller disc could miss every pixel's centre.
    size = max(size, 2.0);
    point_radius = size / 2.0;
#elif !SPRITES
    // A legacy point covers whole pixels. A core profile's is a square wherever it falls.
    size = max(ceil(size - 0.5), 1.0);
    float centre = fract(size / 2.0);
    vec2 window = (gl_Position.xy / gl_Position.w + 1.0) * half_viewport;
    vec2 snapped = floor(window + (0.5 - centre + 1.0 / 512.0)) + centre;
    gl_Position.xy += (snapped - window) / half_viewport * gl_Position.w;
#endif
    gl_PointSize = size;
}
#endif

void main() {
    gl_Position = MATRIX(MODELVIEW_PROJECTION) * position;
#if SHIFTED
    gl_Position.xyz += shift_and_stipple.xyz * gl_Position.w;
#endif

    vec4 colour = INHERITS.x ? OBJECT(COLOUR) : own_colour;
    vec3 normal = INHERITS.y ? OBJECT(NORMAL_AND_POINT_SIZE).xyz : normal_and_object.xyz;
    vec4 tex_coord_0 = INHERITS.z ? OBJECT(TEX_COORD) : own_tex_coord;
    vec4 eye = position;
#if OBJECT_VECTORS > MODELVIEW
    mat4 modelview = MATRIX(MODELVIEW);
    eye = modelview * position;
    normal = normal_to_eye(mat3(modelview), normal);
#endif

    vec4 primary = colour;
    vec3 secondary = secondary_colour;
#if LIGHTING
    Material shown = MATERIAL(SHOWN_SIDE);
#if SHOWN_SIDE == FRONT
    TRACK_FRONT(shown, colour)
    light_side(shown, eye.xyz, normal, primary, secondary);
#else
    TRACK_BACK(shown, colour)
    light_side(shown, eye.xyz, -normal, primary, secondary);
#endif
#endif
    front_colour = clamp(primary, 0.0, 1.0);
#if COLOUR_SUM
    front_secondary = clamp(secondary, 0.0, 1.0);
#endif
#if TWO_SIDED
    Material back = MATERIAL(BACK);
    TRACK_BACK(back, colour)
    light_side(back, eye.xyz, -normal, primary, secondary);
    back_colour = clamp(primary, 0.0, 1.0);
#if COLOUR_SUM
    back_secondary = clamp(secondary, 0.0, 1.0);
#endif
#endif

    SET_TEXTURE_POINTS

#if FOG
    fog_distance = abs(FOG_FROM_COORD == 1 ? fog_coord : eye.z);
#endif
#if CLIPS_BY_DISCARD
#define SET_CLIP_DISTANCE(n) clip_distances[n / 3][n % 3] = dot(clip_planes[n], eye);
#else
#define SET_CLIP_DISTANCE(n) gl_ClipDistance[n] = dot(clip_planes[n], eye);
#endif
    EACH_CLIP_PLANE(SET_CLIP_DISTANCE)
#if POINTS
    size_point(eye);
#endif
#if SMOOTH_LINES
    line_coverage = vec4(line_point.xy, abs(line_point.x), line_point.z) * gl_Position.w;
#endif
#if LINE_STIPPLE
    stipple_counter = shift_and_stipple.w * gl_Position.w;
#endif
#if IMAGE
    image_point = normal_and_object.xyz;
#endif
}
