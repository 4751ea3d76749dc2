// Where Sward keeps its own files. XDG_DATA_HOME and XDG_CACHE_HOME move them, on every system.
#pragma once
#include <QString>

namespace sward {

/// A folder for what must not be lost, such as "presets". It may not exist yet.
[[nodiscard]] QString dataFolder(const QString &name);
/// One for what can be made again.
[[nodiscard]] QString cacheFolder(const QString &name);

} // namespace sward
