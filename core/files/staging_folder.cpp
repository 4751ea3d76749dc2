#include "core/files/staging_folder.h"

#include "core/files/file_batch.h"
#include "core/files/file_io.h"
#include "core/files/file_names.h"
#include "core/files/output_log.h"

#include <QDir>
#include <QUuid>

namespace sward {
namespace {

const QString stagingPrefix = QStringLiteral(".sward-render-");
const QString lockSuffix = QStringLiteral(".lock");

/// On the file's own disk, where a rename is atomic.
QString stagingPathNear(const QString &path)
{
    QFileInfo folder(QFileInfo(behindLinks(path)).path());
    while (!folder.exists() && folder.path() != folder.filePath())
        folder.setFile(folder.path());
    return QDir(folder.filePath()).filePath(stagingPrefix + QUuid::createUuid().toString(QUuid::Id128));
}

/// Above it too, where a render stages whose own folder does not exist yet.
void removeAbandoned(QDir folder)
{
    do {
        for (const QString &name :
             folder.entryList({stagingPrefix + '*' + lockSuffix}, QDir::Files | QDir::Hidden)) {
            QLockFile lock(folder.filePath(name));
            // Age counts only for another machine's lock. One that is held is never taken, however old.
            lock.setStaleLockTime(std::chrono::weeks(1));
            const QString staged = folder.filePath(name.chopped(lockSuffix.size()));
            if (lock.tryLock() && !QFileInfo(staged).isSymLink())
                QDir(staged).removeRecursively();
        }
    } while (!folder.isRoot() && folder.cdUp());
}

} // namespace

StagingFolder::StagingFolder(QStringList destinations)
    : m_destinations(std::move(destinations)), m_path(stagingPathNear(m_destinations.first())),
      m_lock(m_path + lockSuffix)
{
    for (const QString &destination : std::as_const(m_destinations)) {
        requireUsableName(destination);
        const QFileInfo file(destination);
        if (file.exists() && !file.isFile())
            throw FileError(destination, Files::tr("This is a folder or a device, not a file."));
        if (file.exists() && !file.isWritable())
            throw FileError(destination, Files::tr("The file is read-only."));
    }
    removeAbandoned(QFileInfo(m_path).dir());
    if (!m_lock.tryLock() || !QDir().mkdir(m_path))
        throw FileError(m_destinations.first(), Files::tr("The folder cannot be written to."));
}

StagingFolder::~StagingFolder()
{
    QDir(m_path).removeRecursively();
}

void StagingFolder::write(int destination, const QByteArray &bytes) const
{
    writeBytes(QDir(m_path).filePath(nameOf(destination)), bytes);
}

Backups StagingFolder::commit() const
{
    const QString folder = QFileInfo(m_destinations.first()).path();
    FileBatch batch({}, readOutputLog(folder));
    for (int index = 0; index < m_destinations.size(); ++index)
        batch.addStaged(m_destinations[index], QDir(m_path).filePath(nameOf(index)));
    const Backups backups = batch.commit();
    addToOutputLog(folder, batch.contents());
    return backups;
}

} // namespace sward
