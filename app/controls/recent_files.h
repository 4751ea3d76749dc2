// Remembers which looks the artist had open.
#pragma once
#include <QStringList>

namespace sward {

class Document;

/// Puts a path first among the recent ones, unless it is empty.
void rememberPath(const QString &path);

/// The looks that were last opened or saved, newest first.
[[nodiscard]] QStringList recentPaths();

/// Where file dialogs start: beside the look, or else beside a file that it uses or the last look.
[[nodiscard]] QString workingFolder(const Document &document);

} // namespace sward
