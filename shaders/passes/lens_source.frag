// The small picture that bloom and sun shafts start from: in rgb the light that blooms, and in alpha the open sky
// around the sun.
#include "passes/lens.glsl"

uniform vec2 sward_glow_size; // texels

out vec4 glow;

void main()
{
    // Every pixel counts, two by two, or thin tips would come and go.
    float side = clamp(ceil((0.5 * view_size.y - 0.25) / sward_glow_size.y), 1.0, 8.0);
    vec3 excess = vec3(0.0);
    vec3 sky = vec3(0.0);
    for (float tap = 0.5; tap < side * side; tap++) {
        vec2 within = vec2(mod(tap, side), floor(tap / side) + 0.5) / side;
        vec4 light = textureLod(sward_light, (floor(gl_FragCoord.xy) + within) / sward_glow_size, 0.0);
        excess += lens_excess(light.rgb);
        sky += light.rgb * clamp01(-light.a);
    }
    vec3 ray = normalize(view_ray_from_screen * vec3(screen, 1.0));
    float facing = ramp(0.1, 0.4, dot(view_forward, toward_sun()));
    glow = vec4(excess / (side * side), facing * lens_shaft_source(sky / (side * side), ray, toward_sun()));
}
