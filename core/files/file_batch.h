// The one way in which Sward changes an artist's files. Every failure is a FileError.
#pragma once
#include "core/files/known_files.h"

namespace sward {

/// Files that are saved together. Nothing on disk changes before `commit`.
///
/// A file that is neither as Sward last read or wrote it nor equal to its replacement is *in the way*: it
/// holds other work. The window asks about those first, and `commit` keeps a backup of each.
class FileBatch {
public:
    /// Given a folder, it refuses every path that leads out of it: a look from a stranger may hold links.
    explicit FileBatch(QString folder = {}, KnownFiles known = {});

    /// A file with this content is left untouched, since an engine imports again whatever is touched.
    void add(const QString &path, const QByteArray &bytes);
    /// Keeps the BOM and line ends of the file at `formerPath`.
    void addText(const QString &path, const QString &text, const QString &formerPath);
    /// Moves a finished file, which lies on the same disk, to `path`.
    void addStaged(const QString &path, const QString &stagedPath);
    /// Deletes a file that can be made again.
    void remove(const QString &path);
    /// Deletes a file, and keeps a backup even if it is known.
    void retire(const QString &path);

    /// The paths in the order in which they were added, but for those that are as `conceded` has them.
    [[nodiscard]] QStringList inTheWay(const KnownFiles &conceded = {}) const;
    /// The added files, as they are after `commit`.
    [[nodiscard]] KnownFiles contents() const;
    /// Writes every file and backup aside, and only then replaces the files, each atomically and in order.
    Backups commit() const;

private:
    enum class Action { Write, Move, Remove, Retire };

    struct Entry {
        Action action;
        QString path;
        QString digest; ///< Of the new content; empty if there is none.
        QByteArray bytes;
        QString stagedPath;
    };

    void append(Entry entry);
    /// Under any spelling that this system takes for the same.
    [[nodiscard]] bool isAdded(const QString &path) const;
    [[nodiscard]] bool isInTheWay(const Entry &entry, const QString &digestOnDisk) const;

    QString m_folder;
    KnownFiles m_known;
    QList<Entry> m_entries;
};

/// Where content with this digest is kept: PATH.bak, or if that holds something else PATH.2.bak, and so on.
/// So no backup is ever replaced, and none is made twice.
[[nodiscard]] QString backupPath(const QString &path, const QString &digest);

/// Saves one of Sward's own working files, which holds nobody's work, over whatever is there.
void writeBytes(const QString &path, const QByteArray &bytes);

} // namespace sward
