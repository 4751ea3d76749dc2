// The GLSL that travels with a preset: which files those are, and how a look takes them in.
#pragma once
#include "core/look/preset.h"

namespace sward {

/// What the file's effects chain onto: "wind" or "color", once for each.
[[nodiscard]] QStringList chainsIn(const SourceFile &file);

/// Where a group has GLSL of the look's own: its module, the files with its effects, and what those include.
[[nodiscard]] QStringList ownCodeOf(const ShaderLibrary &library, const QString &group);
/// The same for the operators of these nodes.
[[nodiscard]] QStringList ownCodeOf(const ShaderLibrary &library, const Graph &graph);

/// Whether a preset of that kind may bring this file. Another group's module it may not, nor a name that
/// leads out of a look's folder of shaders.
[[nodiscard]] bool mayCarry(const QString &kind, const QString &module);

/// Whether the preset sets the parameter, as one of its group or of its code. A node's is neither.
[[nodiscard]] bool governs(const Preset &preset, const ShaderLibrary &library, const Parameter &parameter);

/// The look's files whose own text the preset's would replace.
[[nodiscard]] QStringList codeInTheWay(const Look &look, const Preset &preset);
/// What `applyPreset` says of each.
[[nodiscard]] QString describeReplacement(const QString &file);
/// The preset with the look's text in those files.
[[nodiscard]] Preset sparingCode(Preset preset, const Look &look);

/// Why the look cannot take the preset's code at all, as a sentence; empty if it can.
[[nodiscard]] QString codeRefusal(const ShaderLibrary &library, const Preset &preset);

struct PresetContents {
    qsizetype values = 0;
    QStringList effects; ///< Its files of GLSL that have one.
    QStringList code;    ///< The others.
    QStringList wires;   ///< The parameters that they drive, but for those of nodes.
    QStringList files;   ///< Images, meshes and painted maps, by name.

    /// One translated line for each of those that it has.
    [[nodiscard]] QStringList lines() const;
};

[[nodiscard]] PresetContents contentsOf(const Preset &preset);

} // namespace sward
