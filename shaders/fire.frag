// Noise scrolls up through a parabola, and the sum picks a colour from the gradient.

uniform sampler2D noise;
uniform sampler2D gradient;
uniform vec3 flame;  // height, width, wind
uniform float time;  // 0 to 1: the noise tiles, so only the fraction of a second matters
uniform float outline;  // 1 in a wireframe, whose edges lie outside the flame

in vec2 card_point;  // x from the middle, y from the base
out vec4 fragment;

const float WIDTH = 0.05;
const float SIDE_FADE = 110.0;

void main() {
    // The controls act on the coordinates, and leave the formula as it is.
    float rise = card_point.y / flame.x;
    float x = (card_point.x - flame.z * 0.25 * rise * rise) / flame.y;
    float y = rise - 1.0;

    float noisy = texture(noise, vec2(x, y - time)).r;
    float shape = WIDTH * (0.5 - SIDE_FADE * x * x);
    float heat = clamp(shape + noisy - y, 0.0, 1.0);

    // The flame cools toward a rounded bed of embers, and not at the card's straight edge.
    float bed = 1.3 * x * x * (1.5 - noisy) * max(1.0 - rise, 0.0);
    heat *= smoothstep(0.0, 0.22, rise - bed);

    // From the centre of the first texel to the centre of the last.
    float texels = float(textureSize(gradient, 0).x);
    vec3 glow = textureLod(gradient, vec2((heat * (texels - 1.0) + 0.5) / texels, 0.5), 0.0).rgb;

    // Where there is no heat there is no flame, whatever colour the gradient starts with.
    glow = max(glow * smoothstep(0.0, 0.02, heat), 0.6 * outline);

    // Premultiplied: the darker the glow, the more of the background shows through.
    fragment = vec4(glow, max(glow.r, max(glow.g, glow.b)));
}
