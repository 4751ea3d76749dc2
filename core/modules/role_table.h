// The values that C++ must know, and the `@role(...)` by which the GLSL says which uniform holds each.
#pragma once
#include "core/modules/library.h"

#include <limits>
#include <span>

namespace sward {

enum class Role {
    FieldSize,
    LoopLength,
    Heightmap,
    HeightmapHeight,
    Level,
    LevelGrowOn,
    LevelUnit,
    LevelUp,
    LevelSteepest,
    LevelHeadroom,
    LevelVertexColors,
    WindStrength,
    SunDirection,
    SunHeight,
    SunStrength,
    SunShadows,
    ShadeColor,
    LightTerm,
    HazeDistance,
    AirCount,
    LensBloom,
    LensBlur,
    LensFocus,
    LensShafts,
    GradeLift,
    PixelArt,
    PixelRows,
    PaintDensity,
    PaintColor,
    DetailNear,
    DetailFar,
    BladeColor,
    BladeDensity,
    BladeWidth,
    BladeMesh,
    ClumpSize,
    CutoutMode,
    CutoutDensity,
    CutoutWidth,
    CutoutReach,
    CutoutShadows,
    CutoutPicture,
    FlowerSize,
    PlumeLength,
    TreeCount,
    WalkerCount,
    WalkerSpeed,
    WalkerRoam,
    WalkerReach,
    WalkerRecovery,
    WalkerLap,
    PlayRegrowth,
    PlayAsh,
    PlayBlastTime,
    WaterOn,
    WaterLevel,
    // Each added layer has these. They go by name alone, with its id in place of `layer`.
    LayerForm,
    LayerDensity,
    LayerHeight,
    LayerWidth,
    LayerParts,
    LayerSpread,
    LayerMesh,
    LayerNear,
    LayerFar,
    LayerLeaves,
    LayerHeadWidth,
    LayerHeadLength,
    LayerTipColor,
    LayerSeed,
    LayerRows,
    LayerPaint,
};

struct RoleRow {
    Role role;
    /// What `@role` takes. It is also the released name of the uniform, which plays the role if none is given
    /// it.
    const char *name;
    const char *type; ///< As `roleTypeOf` writes it.
    double absent = 0;
    /// The bounds only keep an edited `@range` from asking for more than any machine can draw.
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
    /// Set for a role that many uniforms share. Those whose names start so play it too.
    const char *releasedPrefix = nullptr;
};

[[nodiscard]] std::span<const RoleRow> roleTable();
[[nodiscard]] const RoleRow &rowOf(Role role);

/// "float", "vec3 @color", "sampler2D @image(mesh)".
[[nodiscard]] QString roleTypeOf(const Parameter &parameter);

/// Of the uniform that was given the role, or else the released name, which the library may lack.
[[nodiscard]] QString nameOf(const ShaderLibrary &library, Role role);
[[nodiscard]] QString nameOf(const QString &layer, Role role);
/// Null if the library has none.
[[nodiscard]] const Parameter *parameterOf(const ShaderLibrary &library, Role role);
[[nodiscard]] bool playsRole(const ShaderLibrary &library, const QString &name, Role role);

} // namespace sward
