in vec4 tint;
#ifdef TEXTURED
in vec4 texture_point;
uniform sampler2D image;
#endif

out vec4 fragment;

void main() {
    fragment = tint;
#ifdef TEXTURED
    fragment *= textureProj(image, texture_point);
#endif
}
