// What a library entry would make of a look.
#pragma once
#include "core/look/document.h"

namespace sward {

struct Preset;
struct PresetEntry;

/// Adds a species as a layer, or applies any other preset. Returns what did not fit. Throws InputError.
QStringList usePreset(Look &look, const ShaderLibrary &library, const Preset &preset);

/// Reads the entry now, and returns the change that shows it: a preset's group, a new layer, or all of a look
/// but its cameras. `library` is that of the look to be changed. Throws InputError.
[[nodiscard]] Document::Edit previewOf(const PresetEntry &entry, const LibraryPtr &library);

/// "Wind" for "wind", and so on.
[[nodiscard]] QString kindTitle(const QString &kind);

/// "Mine" or "Team", and nothing for what is built in.
[[nodiscard]] QString originTitle(const PresetEntry &entry);

/// Translated if the entry is built in.
[[nodiscard]] QString shownTitle(const PresetEntry &entry);
/// The same with its origin, for a list in which a shared copy would otherwise look like its original.
[[nodiscard]] QString markedTitle(const PresetEntry &entry);

} // namespace sward
