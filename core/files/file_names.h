// File names, as they travel between systems.
#pragma once
#include <QString>

namespace sward {

/// Why Windows would refuse the path, or write to a device or a hidden stream in its place. Empty if it
/// would not.
[[nodiscard]] QString faultOnWindows(const QString &path);
/// Throws FileError if this system has such a fault with the path.
void requireUsableName(const QString &path);

/// Whether this system takes the two absolute paths for one, as Windows and macOS do whatever their case.
[[nodiscard]] bool areOnePath(const QString &a, const QString &b);
/// An absolute path that leads nowhere, respelled to the one file that differs from it only in case, if there
/// is one. A look from Windows may name its files so.
[[nodiscard]] QString withCaseOnDisk(const QString &absolutePath);

} // namespace sward
