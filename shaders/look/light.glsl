// The one lighting model of grass, ground, trees and walkers.

// @node Sun @feeds(Light, Sky)
// The heading toward the sun.
uniform float sun_direction; // @angle @range(0, 360) @default(140) @unit(°) @role(sun_direction)
// Above the horizon.
uniform float sun_height; // @range(2, 90) @default(26) @unit(°) @role(sun_height)
// The color of sunlit things.
uniform vec3 sun_color; // @color @default(#fff5dc)
// How bright they are.
uniform float sun_strength; // @range(0, 3) @default(1.1) @role(sun_strength)
// The color of the light that is left in the shade.
uniform vec3 sun_shade_color; // @color @default(#7896bd) @role(sun_shade_color)
// How deep the shadows of trees, hills and walkers are.
uniform float sun_shadows; // @range(0, 1) @default(0.9) @role(sun_shadows)

// @node Light @feeds(Grade)
// "unlit" shows colors as they are, under shadows alone. "cel" cuts the light into bands.
uniform int light_style; // @choice(lit, unlit, cel) @default(lit)
// Levels of light.
uniform int light_bands; // @range(2, 8) @default(3) @needs(light_style = cel)
// How much slopes and blades that face away from the sun darken.
uniform float light_diffuse; // @range(0, 1) @default(0.8) @needs(light_style = lit | cel) @role(light_term)
// Darkens the grass toward its roots.
uniform float light_dark_roots; // @range(0, 1) @default(0.65) @role(light_term)
// Sunlight that shines through the leaves.
uniform float light_glow; // @range(0, 2) @default(0.6) @needs(light_style = lit) @role(light_term)
// The glint of bent blades that catch the sun.
uniform float light_specular; // @range(0, 1) @default(0.3) @needs(light_style = lit) @role(light_term)
// 0 lights all blades like the ground; 1 lights each by its own face.
uniform float light_own_normal; // @range(0, 1) @default(0.35) @needs(light_style = lit | cel) @role(light_term)
// Rounds each blade from edge to edge.
uniform float light_rounding; // @range(0, 2) @default(0.9) @needs(light_style = lit | cel) @needs(light_own_normal) @role(light_term)

vec3 light_blade_normal(vec3 face, vec3 edge, vec3 ground_normal)
{
    return normalize(mix(ground_normal, face + edge * light_rounding, light_own_normal) + vec3(0.0, 1e-3, 0.0));
}

float light_banded(float light)
{
    float steps = max(float(light_bands - 1), 1.0);
    return light_style == 2 ? floor(light * steps + 0.5) / steps : light;
}

vec3 light_surface(Surface surface)
{
    // Measured against level ground, so that lowering the sun deepens the relief without dimming the field.
    float facing = (dot(surface.normal, surface.to_sun) + 0.3) / (surface.to_sun.y + 0.3);
    float diffuse = light_style == 1 ? 1.0 : mix(1.0, clamp(facing, 0.0, 1.3), light_diffuse);
    float unblocked = 1.0 - surface.shadow * sun_shadows;
    Daylight day = day_light(sward_no_daylight());
    vec3 sun = mix(sun_color, day.sun, day.share) * sun_strength;
    vec3 shade = mix(sun_shade_color, day.shade, day.share);

    vec3 light = mix(shade, sun, light_banded(diffuse * unblocked));
    light *= mix(vec3(1.0), 0.55 * sun_shade_color, light_dark_roots * surface.depth);
    // At night the eye sees little color, and that little is blue.
    surface.albedo = mix(surface.albedo, luminance(surface.albedo) * vec3(0.6, 0.9, 1.25), 0.6 * day.night);
    vec3 color = surface.albedo * max(light, 0.0);

    float against = square(clamp01(0.5 - 0.5 * dot(surface.to_eye, surface.to_sun)));
    vec3 glow = surface.albedo * vec3(1.3, 0.95, 0.45) * light_glow * surface.thin * against * against;
    float mirror = clamp01(dot(surface.normal, normalize(surface.to_eye + surface.to_sun + vec3(0.0, 1e-3, 0.0))));
    float glint = light_specular * surface.gloss * square(mirror / (9.0 - 8.0 * mirror));
    color += float(light_style == 0) * sun * (glow + glint) * unblocked * (1.0 - 0.85 * surface.cloud);

    return color * cloud_filter(light_banded(surface.cloud));
}
