// What the library asks before it applies, saves, renames, copies or deletes a preset. Each throws Error for
// what cannot be done, and returns nothing if the artist would rather not go on.
#pragma once
#include "core/look/preset_store.h"

class QWidget;

namespace sward {

/// The preset as it is to be applied. It asks only if that would replace code of the look's own.
[[nodiscard]] std::optional<Preset> agreedForm(QWidget *parent, const Preset &preset, const Look &look);

/// Asks for its name, and again if the user has one of that name. `group` is its kind, or a layer's id.
[[nodiscard]] std::optional<PresetEntry> askToSave(QWidget *parent, PresetStore &store, Preset preset,
                                                   const Snapshot &snapshot, const QString &group);
[[nodiscard]] std::optional<PresetEntry> askToRename(QWidget *parent, PresetStore &store,
                                                     const PresetEntry &entry);
/// Writes the preset and its files where the artist says, at first in a team's folder. Returns the copy's
/// path.
[[nodiscard]] QString askToCopy(QWidget *parent, const PresetStore &store, const PresetEntry &entry);
void askToDelete(QWidget *parent, PresetStore &store, const PresetEntry &entry);

} // namespace sward
