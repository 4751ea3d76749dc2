#include "core/modules/role_table.h"

#include "core/glsl/built_ins.h"
#include "core/modules/parameter_reader.h"

#include <algorithm>

namespace sward {

namespace {

std::span<const RoleRow> everyRole()
{
    static constexpr auto rows = std::to_array<RoleRow>({
        {Role::FieldSize, "field_size", "float", 256, 1, 16000},
        {Role::LoopLength, "loop_length", "float", 0, 0},
        {Role::Heightmap, "terrain_heightmap", "sampler2D @image(height)"},
        {Role::HeightmapHeight, "terrain_map_height", "float"},
        {Role::Level, "terrain_level", "sampler2D @image(level)"},
        {Role::LevelGrowOn, "level_grow_on", "sampler2D @image(surfaces)"},
        {Role::LevelUnit, "level_unit", "int @choice"},
        {Role::LevelUp, "level_up", "int @choice"},
        {Role::LevelSteepest, "level_steepest", "float", 50, 0, 80},
        {Role::LevelHeadroom, "level_headroom", "float", 1, 0},
        {Role::LevelVertexColors, "level_vertex_colors", "bool"},
        {Role::WindStrength, "wind_strength", "float"},
        {Role::SunDirection, "sun_direction", "float", 90, -720, 720},
        {Role::SunHeight, "sun_height", "float", 45, 0.5, 90},
        {Role::SunStrength, "sun_strength", "float"},
        {Role::SunShadows, "sun_shadows", "float"},
        {Role::ShadeColor, "sun_shade_color", "vec3 @color"},
        {.role = Role::LightTerm, .name = "light_term", .type = "float", .releasedPrefix = "light_"},
        {Role::HazeDistance, "haze_distance", "float"},
        {Role::AirCount, "air_count", "int", 0, 0, 20000},
        {Role::LensBloom, "lens_bloom", "float"},
        {Role::LensBlur, "lens_blur", "float"},
        {Role::LensFocus, "lens_focus", "float"},
        {Role::LensShafts, "lens_shafts", "float"},
        {Role::GradeLift, "grade_lift", "vec3 @color"},
        {Role::PixelArt, "pixel_art", "bool"},
        {Role::PixelRows, "pixel_rows", "int", 240, 8, 4320},
        {Role::PaintDensity, "paint_density", "sampler2D @image(paint)"},
        {Role::PaintColor, "paint_color", "sampler2D @image(paint)"},
        {Role::DetailNear, "detail_near", "float", 4, 0.5, 100},
        {Role::DetailFar, "detail_far", "float", 40, 2, 300},
        {Role::BladeColor, "color_blade", "sampler2D @gradient"},
        {Role::BladeDensity, "blade_density", "float", 250, 0, 5000},
        {Role::BladeWidth, "blade_width", "float", 0.03, 0, 2},
        {Role::BladeMesh, "blade_mesh", "sampler2D @image(mesh)"},
        {Role::ClumpSize, "clump_size", "float", 0.75},
        {Role::CutoutMode, "card_mode", "int @choice"},
        {Role::CutoutDensity, "card_density", "float", 7, 0, 500},
        {Role::CutoutWidth, "card_width", "float", 0.7, 0, 10},
        {Role::CutoutReach, "card_reach", "float", 95, 2, 600},
        {Role::CutoutShadows, "card_shadows", "int @choice"},
        {Role::CutoutPicture, "card_texture", "sampler2D @image(card)"},
        {Role::FlowerSize, "flower_size", "float", 0.1, 0, 2},
        {Role::PlumeLength, "plume_length", "float", 0.2, 0, 2},
        {Role::TreeCount, "tree_count", "int", 0, 0, 1000},
        {Role::WalkerCount, "walker_count", "int", 0, 0},
        {Role::WalkerSpeed, "walker_speed", "float"},
        {Role::WalkerRoam, "walker_roam", "float", 0.01, 0.01},
        {Role::WalkerReach, "walker_reach", "float", 0.7, 0, 50},
        {Role::WalkerRecovery, "walker_recovery", "float", 0.01, 0.01},
        {Role::WalkerLap, "walker_lap_phase", "float @phase"},
        {Role::PlayRegrowth, "play_regrowth", "float", 4, 0.01},
        {Role::PlayAsh, "play_ash", "vec3 @color"},
        {Role::PlayBlastTime, "play_blast_time", "float", 1, 0.01},
        {Role::WaterOn, "water_on", "bool"},
        {Role::WaterLevel, "water_level", "float"},
        {Role::LayerForm, "layer_form", "int @choice"},
        {Role::LayerDensity, "layer_density", "float", 0, 0, 5000},
        {Role::LayerHeight, "layer_height", "float", 0.5, 0, 50},
        {Role::LayerWidth, "layer_width", "float", 0.1, 0, 10},
        {Role::LayerParts, "layer_parts", "int", 1, 1, 200},
        {Role::LayerSpread, "layer_spread", "float", 0, 0, 5},
        {Role::LayerMesh, "layer_mesh", "sampler2D @image(plant)"},
        {Role::LayerNear, "layer_near", "float", 10, 0.5, 300},
        {Role::LayerFar, "layer_far", "float", 50, 2, 600},
        {Role::LayerLeaves, "layer_leaves", "int", 0, 0, 200},
        {Role::LayerHeadWidth, "layer_head_width", "float", 0, 0, 5},
        {Role::LayerHeadLength, "layer_head_length", "float", 0, 0, 5},
        {Role::LayerTipColor, "layer_tip_color", "vec3 @color"},
        {Role::LayerSeed, "layer_patch_seed", "int"},
        {Role::LayerRows, "layer_rows", "float", 0, 0, 10},
        {Role::LayerPaint, "layer_paint", "sampler2D @image(paint)"},
    });
    static_assert(std::ranges::is_sorted(rows, {}, &RoleRow::role) &&
                      size_t(rows.back().role) + 1 == rows.size(),
                  "One row for each role, in their order");
    return rows;
}

} // namespace

std::span<const RoleRow> roleTable()
{
    return everyRole().first(size_t(Role::LayerForm));
}

const RoleRow &rowOf(Role role)
{
    return everyRole()[size_t(role)];
}

QString roleTypeOf(const Parameter &parameter)
{
    static const QMap<ValueKind, QString> marks{{ValueKind::Choice, " @choice"},
                                                {ValueKind::Color, " @color"},
                                                {ValueKind::Gradient, " @gradient"},
                                                {ValueKind::Curve, " @curve"},
                                                {ValueKind::Palette, " @palette"}};
    if (parameter.kind == ValueKind::Image)
        return QStringLiteral("sampler2D @image(%1)").arg(imageUseNames().at(int(parameter.imageUse)));
    return parameter.glslType + marks.value(parameter.kind);
}

QString nameOf(const ShaderLibrary &library, Role role)
{
    return library.roles.value(role, rowOf(role).name);
}

QString nameOf(const QString &layer, Role role)
{
    return layer + QLatin1StringView(rowOf(role).name).sliced(anyLayer.size());
}

const Parameter *parameterOf(const ShaderLibrary &library, Role role)
{
    return library.parameter(nameOf(library, role));
}

bool playsRole(const ShaderLibrary &library, const QString &name, Role role)
{
    const char *prefix = rowOf(role).releasedPrefix;
    return prefix ? library.roles.contains(role, name) || name.startsWith(prefix)
                  : name == nameOf(library, role);
}

} // namespace sward
