// Reads whole files. Every failure is a FileError.
#pragma once
#include "core/faults/diagnostic.h"
#include "core/faults/input_error.h"
#include "core/files/known_files.h"

#include <QCoreApplication>
#include <optional>

namespace sward {

/// The translation context of messages about files and values.
struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

/// An InputError that knows its place.
class FileError : public InputError {
public:
    /// `line` counts from 1, and is 0 for the file as a whole.
    FileError(const QString &path, int line, const QString &cause);
    FileError(const QString &path, const QString &cause) : FileError(path, 0, cause) {}
    [[nodiscard]] const Diagnostic &diagnostic() const { return m_diagnostic; }

private:
    Diagnostic m_diagnostic;
};

inline constexpr qint64 megabyte = 1 << 20;
inline constexpr qint64 maxAssetBytes = 512 * megabyte;
/// Once a look's decoded images fill this much, no more of them are read.
inline constexpr qint64 maxLookImageBytes = 1024 * megabyte;

/// The system's words for a failure, without the period that Windows ends them in.
[[nodiscard]] QString asClause(const QString &cause);
[[noreturn]] void failToWrite(const QString &path, const QString &cause);

/// Notes what it read in `known`, if that is given.
[[nodiscard]] QByteArray readBytes(const QString &path, qint64 maxBytes, KnownFiles *known = nullptr);
/// The same, decoded. Refuses a binary file.
[[nodiscard]] QString readText(const QString &path, qint64 maxBytes, KnownFiles *known = nullptr);
/// With no BOM, and LF line ends.
[[nodiscard]] QString decodeText(const QByteArray &bytes);

/// Names the line of the first marker that a merge has left in the text.
[[nodiscard]] std::optional<Diagnostic> findMergeConflict(const QString &path, const QString &text);
void refuseMergeConflict(const QString &path, const QString &text);

/// Whether the path ends up below the folder once links are followed. Neither has to exist.
[[nodiscard]] bool liesInside(const QString &folder, const QString &path);
/// The absolute path of the file that a link leads to, or of any other file itself.
[[nodiscard]] QString behindLinks(const QString &path);

} // namespace sward
