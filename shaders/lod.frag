uniform sampler2D page;

in vec2 page_coord;
out vec4 fragment;

void main() {
#ifdef VOIDS
    // A texel's alpha has a bit for each half of the block to its south-east, set if it is land.
    vec2 texel = clamp(page_coord * TEXELS - 0.5, 0.0, TEXELS - 1.0);
    vec2 within = fract(texel);
    int halves = int(texelFetch(page, ivec2(texel), 0).a * 255.0 + 0.5);
    if ((halves & (within.x > within.y ? 2 : 1)) == 0) {
        discard;
    }
#endif
    fragment = vec4(textureLod(page, page_coord, 0.0).rgb, 1.0);
}
