// Ranges of mountains, one behind another, each with sunlit spurs and with mist at its foot.

// @node Ridges @feeds(Sky)
// Draws the Sky card's mountains as ranges that recede.
uniform bool ridge_on; // @default(false) @label(On) @compiled @needs(sky_mountains)
// How many ranges there are.
uniform int ridge_count; // @range(1, 5) @default(4) @label(Ranges) @needs(ridge_on)
// 0 is rolling and 1 is craggy.
uniform float ridge_crags; // @range(0, 1) @default(0.5) @needs(ridge_on)
// How much the sun models their flanks.
uniform float ridge_relief; // @range(0, 1) @default(0.6) @needs(ridge_on)
// Lies between the ranges.
uniform float ridge_mist; // @range(0, 1) @default(0.5) @needs(ridge_on)
// Picks other mountains.
uniform int ridge_seed; // @range(0, 99) @default(0) @needs(ridge_on)

// A peak at each odd corner and a saddle at each even one, in about -0.5..0.5.
float ridge_corner(float corner, uint seed)
{
    return 0.7 * random1(hash_uint(uint(corner) + seed)) + 0.6 * fract(0.5 * corner) - 0.5;
}

// A skyline of an even number of `cells` to a turn: the height, and the slope.
vec2 ridge_peaks(float turns, float cells, uint seed)
{
    float x = fract(turns) * cells;
    float cell = floor(x);
    float from = ridge_corner(cell, seed);
    float rise = ridge_corner(cell + 1.0 < cells ? cell + 1.0 : 0.0, seed) - from;
    float t = x - cell;
    return vec2(from + rise * mix(t * t * (3.0 - 2.0 * t), t, ridge_crags), rise * min((6.0 + 20.0 * ridge_crags) * t * (1.0 - t), 1.0));
}

// @while(ridge_on)
vec3 ridge_painted(vec3 flat_ranges, Skyline skyline, vec3 ray, vec3 to_sun)
{
    float turns = atan(ray.z, ray.x + 1e-6) / SWARD_TURN;
    float sun_side = clamp(3.0 * dot(across(unit(ray.xz)), to_sun.xz), -1.0, 1.0);
    float sun_ahead = dot(unit(ray.xz), to_sun.xz);
    vec2 p = ray.xz / max(1.0 + ray.y, 1e-3);
    float fine = still_noise(p * 70.0, 146u);
    float wander = still_noise(p * 19.0, 145u) + 0.45 * fine;

    vec3 color = skyline.sky;
    for (int i = 0; i < 5; i++) {
        float near = float(i + 1) / float(ridge_count);
        uint seed = hash_uint(uint(i + 8 * ridge_seed));
        float cells = float(38 - 4 * i);
        float at = turns + 0.37 * float(i);
        float size = skyline.height * mix(0.27, 0.11, near);
        float top = size * (0.85 + 0.85 * ridge_peaks(at, cells, seed).x + 0.03 * ridge_crags * fine
                            + (0.08 + 0.22 * ridge_crags) * ridge_peaks(at, 4.0 * cells + 2.0, seed + 400u).x);
        float below = max(top - ray.y, 0.0);

        // Spurs wander down from the peaks, and part the sunlit flanks from the shaded ones.
        float spur = at + below * (0.17 * wander * size / (size + 2.5 * below + 1e-6) + 0.16 * sun_side);
        float slope = ridge_peaks(spur, cells, seed).y + 0.75 * ridge_peaks(spur, 4.0 * cells + 2.0, seed + 400u).y;
        float lit = ramp(-0.15 - 8.0 * below, 0.2 + 8.0 * below, -slope * sun_side - 0.2 * sun_ahead);
        vec3 rock = mix(skyline.rock, mix(0.8 * skyline.rock, mix(skyline.rock, skyline.light, 0.22), lit), ridge_relief);
        float snow = ramp(0.0, 0.002, ray.y - 0.5 * below + 0.06 * size * wander - skyline.height * (0.36 - 0.3 * skyline.snow));
        rock = mix(rock, mix(skyline.shade, skyline.light, mix(0.5, lit, ridge_relief)), snow);

        float clear = skyline.clear * mix(mix(0.25, 1.0, near), 0.9, snow) * (1.0 - ridge_mist * ramp(0.0, 0.7 * size, below));
        color = mix(color, mix(skyline.haze, rock, clear), ramp(0.0, 0.0012, below));
        if (i + 1 >= ridge_count || ray.y > 0.4 * skyline.height)
            break;
    }
    return ridge_on ? color : flat_ranges;
}
