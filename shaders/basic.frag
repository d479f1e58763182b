in vec4 tint;
#ifdef TEXTURED
in vec2 place;
uniform sampler2D image;
#endif

out vec4 fragment;

void main() {
    fragment = tint;
#ifdef TEXTURED
    fragment *= texture(image, place);
#endif
}
