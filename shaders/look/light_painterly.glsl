// Light as a painter lays it in: in a few soft bands, whose hue moves from cool shade to warm light.

// @node Painterly @feeds(Grade)
// How much the light is repainted.
uniform float light_painterly; // @range(0, 1) @default(0) @label(Amount) @role(light_term)
// Levels of light.
uniform int painterly_bands; // @range(2, 6) @default(3) @needs(light_painterly)
// How gradually one band turns into the next.
uniform float painterly_softness; // @range(0.05, 1) @default(0.45) @needs(light_painterly)
// The hue that is mixed in, from the deepest shade to the brightest tips.
uniform sampler2D painterly_hues; // @gradient @default(#1f6f86, 0.4 #3f9a78, 0.75 #b4cc52, #ffe98a) @needs(light_painterly)
// How much of it is mixed in.
uniform float painterly_shift; // @range(0, 1) @default(0.4) @label(Hue shift) @needs(light_painterly)

// @while(light_painterly)
vec3 painterly_light(vec3 lit, Surface surface)
{
    float brightness = max(luminance(lit), 0.0);
    // 1 in full sun, on a scale that is even to the eye.
    float light = sqrt(brightness / max(luminance(surface.albedo), 1e-4));
    float steps = light * float(painterly_bands);
    float banded = (floor(steps) + ramp(-0.5, 0.5, (fract(steps) - 0.5) / painterly_softness)) / float(painterly_bands);
    float repainted = brightness * square(mix(banded, light, 0.25) / max(light, 1e-3));

    // Only leaves take the hues, which would turn bark, soil and petals green.
    vec3 hue = painterly_hues_at(clamp01(1.25 * banded - 0.4) * (1.0 - 0.5 * surface.depth));
    float leafy = ramp(0.0, 0.25, (surface.albedo.g - max(0.8 * surface.albedo.r, surface.albedo.b)) / max(surface.albedo.g, 1e-4));
    vec3 painted = mix(lit / max(brightness, 1e-5), hue / max(luminance(hue), 1e-3), painterly_shift * leafy) * repainted;
    return mix(lit, painted, light_painterly);
}
