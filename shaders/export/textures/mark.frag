// One added layer's mark, in sRGB with straight alpha.
#include "export/specimen.glsl"

uniform vec2 sward_specimen_place;

in vec2 screen;

out vec4 texel;

void main()
{
    Site site = specimen_site(sward_specimen_place);
    vec2 uv = screen * vec2(1.03, -1.03);
    Leaf leaf = leaf_of(site, CANOPY_ALONG, 0.9);
    vec4 mark = layer_mark(leaf, uv, 0.0);
    mark.rgb = color_effects(mark.rgb, leaf, sward_time);
    Surface surface = as_grass(open_surface(mark.rgb, site.normal, vec3(0.0, 1.0, 0.0), 0.0, 0.0), CANOPY_ALONG, 1.0);
    texel = vec4(encode_srgb(specimen_finished(sward_lit(surface))), step(0.0, min(mark.a, 1.0 - max(abs(uv.x), abs(uv.y)))));
}
