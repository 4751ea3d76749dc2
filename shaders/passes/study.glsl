// The views for study. They take the haze's place, as a color that hides everything.
#include "field/view.glsl"
#include "passes/graded.glsl"
#include "passes/maps.glsl"

const int STUDY_NONE = 0;
const int STUDY_LOD = 1;
const int STUDY_OVERDRAW = 2;
const int STUDY_WIND = 3;
const int STUDY_NORMALS = 4;
const int STUDY_CLOUDS = 5;
const int STUDY_TRAILS = 6;
const int STUDY_GROUND = 7;
const int STUDY_GROWTH = 8;
const int STUDY_PROBE = 9;
const int STUDY_NODE = 10;

const int LEVEL_CARDS = 3;
const int LEVEL_GROUND = 4;
const int LEVEL_PROPS = 5;

uniform int study;
uniform int study_hidden; // one bit for each detail level
uniform float sward_studied_grass; // how much the view of growth shows of the look's own grass

bool is_hidden(int level)
{
    return ((study_hidden >> level) & 1) == 1;
}

vec3 level_tint(int level)
{
    return level == 0 ? vec3(0.807, 0.091, 0.076) : level == 1 ? vec3(0.888, 0.440, 0.034)
         : level == 2 ? vec3(0.114, 0.552, 0.133) : level == LEVEL_CARDS ? vec3(0.069, 0.328, 0.807)
         : level == LEVEL_GROUND ? vec3(0.392, 0.188, 0.745) : vec3(0.4);
}

// Hue for the direction, brightness for the length.
vec3 arrow_color(vec2 arrow)
{
    vec2 direction = unit(arrow);
    vec3 hue = 0.55 + 0.45 * vec3(direction.x, dot(direction, vec2(-0.5, -0.866)), dot(direction, vec2(-0.5, 0.866)));
    return 0.01 + hue * hue * min(dot(arrow, arrow), 1.0);
}

// The rules go on beyond the field's edge, but nothing is sown there.
float studied_growth(Site site)
{
    bool is_sown = all(lessThanEqual(abs(field_uv(site.place) - 0.5), vec2(0.5)));
    return is_sown ? square(clamp01(max(site.afar.a, sward_studied_grass * site.growth.cover))) : 0.0;
}

vec4 studied(vec4 haze, Site site, int level)
{
    vec3 color = study == STUDY_LOD ? level_tint(level)
               : study == STUDY_WIND ? arrow_color(site.wind.bend) + 0.15 * site.wind.gust
               : study == STUDY_CLOUDS ? mix(vec3(0.9), vec3(0.02, 0.04, 0.1), site.cloud)
               : study == STUDY_TRAILS ? arrow_color(site.trail)
               : study == STUDY_GROUND ? site.ground
               : study == STUDY_GROWTH ? vec3(studied_growth(site))
               : study == STUDY_NODE ? site.tint.dye.rgb // The output takes the dye's map, so showing it compiles no material.
#ifdef SWARD_PROBE
               : study == STUDY_PROBE ? decode_srgb(textureLod(map_probe, map_coordinate(site.place), 0.0).rgb)
#endif
                                      : vec3(1.0);
    return study == STUDY_NONE ? haze : vec4(color, 1.0);
}

// What a material writes.
vec3 shown(vec3 lit, vec3 normal, vec4 haze, vec2 screen)
{
    vec3 color = written(study == STUDY_NONE ? graded(mix(lit, haze.rgb, haze.a), screen) : haze.rgb);
    return study == STUDY_NORMALS ? 0.5 + 0.5 * normal : color;
}
