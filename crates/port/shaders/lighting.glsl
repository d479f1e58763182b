// The lighting equation (section 2.14.1).
#if LIGHTING

struct Material {
    vec3 emission;
    vec3 ambient;
    vec4 diffuse;
    vec3 specular;
    float shininess;
};

// The light that reaches a vertex, before its material is applied.
struct Sums {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
};

// The equation takes 0 to the power of 0 to be 1.
float power(float base, float exponent) {
    return pow(max(base, 1e-37), exponent);
}

void add_light(inout Sums sums, Light light, bool is_positional, bool is_spot, bool is_specular,
               vec3 eye, vec3 normal, float shininess) {
    vec3 to_light = light.position.xyz;
    vec3 half_vector = light.half_vector.xyz;
    float strength = 1.0;
    if (is_positional) {
        to_light -= eye;
        float squared = dot(to_light, to_light);
        float inverse_length = inversesqrt(squared);
        to_light *= inverse_length;
        strength = 1.0 / dot(light.attenuation, vec3(1.0, squared * inverse_length, squared));
        half_vector = normalize(to_light + vec3(0.0, 0.0, 1.0));
    }
#if LOCAL_VIEWER
    half_vector = normalize(to_light - normalize(eye));
#endif
    if (is_spot) {
        float cosine = dot(-to_light, light.spot_direction);
        strength *= cosine >= light.spot_cosine ? power(cosine, light.spot_exponent) : 0.0;
    }
    float incidence = dot(normal, to_light);
    sums.ambient += strength * light.ambient.rgb;
    sums.diffuse += strength * max(incidence, 0.0) * light.diffuse.rgb;
    if (is_specular) {
        float highlight = incidence > 0.0 ? power(dot(normal, half_vector), shininess) : 0.0;
        sums.specular += strength * highlight * light.specular.rgb;
    }
}

void light_side(Material material, vec3 eye, vec3 normal, out vec4 primary, out vec3 secondary) {
    Sums sums = Sums(scene_ambient.rgb, vec3(0.0), vec3(0.0));
#define ADD_LIGHT(n, is_positional, is_spot, is_specular) add_light(sums, lights[n], is_positional, is_spot, is_specular, eye, normal, material.shininess);
    EACH_LIGHT(ADD_LIGHT)
    vec3 matte = material.emission + material.ambient * sums.ambient + material.diffuse.rgb * sums.diffuse;
    secondary = material.specular * sums.specular;
#if COLOUR_SUM
    primary = vec4(matte, material.diffuse.a);
#else
    primary = vec4(matte + secondary, material.diffuse.a);
#endif
}

#endif
