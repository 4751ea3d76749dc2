// What the library says about a preset's contents, and about what one did to a look.
#pragma once
#include "core/look/preset_store.h"

#include <QCoreApplication>

namespace sward {

struct PresetWords {
    Q_DECLARE_TR_FUNCTIONS(PresetWords)
};

/// The text, letter case and accents aside.
[[nodiscard]] QString searchable(const QString &text);

/// Each on a line of its own after a break, and only the first few of many.
[[nodiscard]] QString bulleted(const QStringList &lines);

/// What the entry holds, as `bulleted` lines. Empty for a look, and for a file that cannot be read.
[[nodiscard]] QString describeContents(const PresetEntry &entry);
/// For a preset that has just been captured: what it holds, and the code that had to stay behind.
[[nodiscard]] QString describeCapture(const Preset &preset, const Snapshot &snapshot, const QString &group);
/// What the preset, now applied, takes from the look though it seems to be its own. May be empty.
[[nodiscard]] QStringList describeBorrowing(const Preset &preset, const Snapshot &after);
/// The code that the preset brought, and the look's own that goes on working beside it. May be empty.
[[nodiscard]] QStringList describeCode(const Preset &preset, const Snapshot &before, const Look &after);

} // namespace sward
