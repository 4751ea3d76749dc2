#include "field/ground.glsl"
#include "passes/site_at.glsl"
#include "passes/study.glsl"

in vec3 position;
in float steep;

out vec4 pixel;

// A map's texel is stretched far up a cliff, and the grass at its foot would climb it as a row of teeth. So where the
// ground that is drawn is steep, only what covers it fully shows.
Site without_teeth(Site site)
{
    float share = clamp01(steep); // Multisampling extrapolates it past a triangle's edge.
    site.growth.cover *= mix(1.0, ramp(0.8, 1.0, site.growth.cover), share);
    site.afar *= mix(1.0, ramp(0.5, 0.8, site.afar.a), share);
    return site;
}

void main()
{
    vec3 seen = seen_point(position);
    Site site = without_teeth(site_at(seen.xz));
    pixel = vec4(shown(light_surface(ground_surface(site, seen)), site.normal,
                       studied(haze_at(seen), site, LEVEL_GROUND), gl_FragCoord.xy / view_size * 2.0 - 1.0), 0.0);
}
