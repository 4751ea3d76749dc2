// One point of the artist's level as a site, on which grass grows if it is the ground that was captured.
// Only a look that stands on a level has these programs, so they may call what templates/level.glsl.in defines.
#include "field/view.glsl"
#include "passes/level_material.glsl"
#include "passes/site_at.glsl"
#include "passes/sun_shadow.glsl"

uniform float sward_level_grows;   // 1 on a surface that is chosen to grow on
uniform float sward_level_blank;   // 1 on ground that has no color of its own
uniform float sward_level_texel;   // the side of the capture's texel, in meters
uniform float sward_shadow_texel;  // and of the shadow map's

in vec3 level_position;
in vec3 level_normal;

// On the eye's side. A file without normals has flat faces.
vec3 level_outward()
{
    // Close up and far from the origin, neighboring pixels can round to one position.
    vec3 face = normalize(cross(dFdx(level_position), dFdy(level_position)) + vec3(0.0, 1e-18, 0.0));
    vec3 own = level_normal * (dot(level_normal, face) < 0.0 ? -1.0 : 1.0);
    return normalize(own + 1e-4 * face);
}

// 1 on the captured ground, and 0 on a bridge above it or a wall beside it.
float level_grounded(vec3 normal)
{
    float slack = (0.1 + sward_level_texel + 2.0 * pixel_size_at(level_position)) / max(normal.y, 0.3);
    return ramp(2.0 * slack, slack, abs(level_position.y - terrain_height(level_position.xz))) * ramp(0.0, 0.1, normal.y);
}

// Bare walls and roads would show the shadow map's texels, which grass hides.
float level_shadow(vec3 normal)
{
    vec3 middle = level_position + normal * (0.03 + 0.7 * sward_shadow_texel);
    vec3 aside = normalize(cross(normal, toward_sun()) + 1e-4) * sward_shadow_texel;
    vec3 along = cross(normal, aside);
    return 0.25 * (sun_shadow_at(middle + 0.7 * aside + 0.3 * along) + sun_shadow_at(middle - 0.3 * aside + 0.7 * along)
                 + sun_shadow_at(middle - 0.7 * aside - 0.3 * along) + sun_shadow_at(middle + 0.3 * aside - 0.7 * along));
}

// `place` is this point's own, or where the way to the eye leaves the water.
Site level_site(vec2 place)
{
    vec3 normal = level_outward();
    float grounded = level_grounded(normal);
    // From near, the grass's color ends with its roots. From afar it runs on to the mesh's own edge.
    vec2 edge = sward_level_texel * mix(vec2(0.0, 0.8), vec2(-4.0, -1.5), ramp(0.05, 0.3, pixel_size_at(level_position) / sward_level_texel));
    float grows = sward_level_grows * grounded * ramp(edge.x, edge.y, sward_level_inside(level_position.xz));

    Site site = site_at(place);
    site.growth.cover *= grows;
    site.carpet *= grows;
    site.afar *= grows;
    site.trail *= grows;
    site.shadow = max(level_shadow(normal), grounded * walker_shadow_at(place));
    site.normal = normal;
    // Sheared by the height, or the look's ground would run down a bank in streaks.
    vec2 sheared = level_position.xz + vec2(0.55, 0.4) * level_position.y;
    site.ground = mix(level_albedo(), sward_own_ground_color(sheared), sward_level_blank);
    return site;
}

// In place of the one in field/bare_ground.glsl. The look's soils and paths lie only on what grows.
Surface bare_surface(Site site, vec3 position, vec3 to_eye, float footprint)
{
    vec3 albedo = site.ground * (1.0 - site.carpet.a) + site.carpet.rgb;
    Surface surface = open_surface(albedo, site.normal, to_eye, site.cloud, site.shadow);
    Surface soiled = land_soiled(surface, level_position, footprint);
    float soil = sward_level_grows * level_grounded(site.normal);
    surface.albedo = mix(albedo, soiled.albedo, soil * (1.0 - site.carpet.a));
    surface.normal = normalize(mix(surface.normal, soiled.normal, soil));
    return surface;
}
