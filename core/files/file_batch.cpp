#include "core/files/file_batch.h"

#include "core/files/file_io.h"
#include "core/files/file_names.h"

#include <QDir>
#include <QSaveFile>
#include <QStringEncoder>
#include <QTextStream>
#include <filesystem>
#include <list>

namespace sward {
namespace {

QByteArray textBytesIfAny(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(16 * megabyte)
                                                                      : QByteArray();
}

void requireInside(const QString &folder, const QString &path)
{
    if (!folder.isEmpty() && !liesInside(folder, path))
        throw FileError(path, Files::tr("The path leads out of %1, and Sward writes only inside the chosen "
                                        "folder. Remove the link, or choose another folder.")
                                  .arg(QDir::toNativeSeparators(folder)));
}

void writeAside(QSaveFile &file, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(file.fileName()).absolutePath());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        failToWrite(file.fileName(), file.errorString());
}

// Windows refuses this while another program has the file open, and only says that access is denied.
[[noreturn]] void failToReplace(const QString &path, const QString &cause)
{
    if (!QFileInfo(path).isFile())
        failToWrite(path, cause);
    throw FileError(path,
                    Files::tr("The file cannot be replaced: %1. If another program has it open, close it "
                              "there and try again.")
                        .arg(asClause(cause)));
}

// A link stays a link, and the file behind it is replaced.
void moveOver(const QString &stagedPath, const QString &path)
{
    const QFileInfo file(behindLinks(path));
    QDir().mkpath(file.path());
    std::error_code error;
    std::filesystem::rename(QFileInfo(stagedPath).filesystemFilePath(), file.filesystemFilePath(), error);
    if (error)
        failToReplace(path, QString::fromLocal8Bit(error.message().c_str()));
}

} // namespace

FileBatch::FileBatch(QString folder, KnownFiles known)
    : m_folder(std::move(folder)), m_known(std::move(known))
{
}

void FileBatch::add(const QString &path, const QByteArray &bytes)
{
    append({Action::Write, path, digestOf(bytes), bytes});
}

void FileBatch::addText(const QString &path, const QString &text, const QString &formerPath)
{
    if (const QByteArray present = textBytesIfAny(path);
        QFileInfo(path).isFile() && decodeText(present) == text)
        return add(path, present);
    const QByteArray former = textBytesIfAny(formerPath);
    const bool hadCrLf = QTextStream(former).readAll().contains("\r\n");
    const auto marked = QStringConverter::encodingForData(former);
    QStringEncoder encode(marked.value_or(QStringConverter::Utf8),
                          marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    const QString lines = hadCrLf ? QString(text).replace('\n', "\r\n") : text;
    add(path, encode(lines));
}

void FileBatch::addStaged(const QString &path, const QString &stagedPath)
{
    append({Action::Move, path, digestOfFile(stagedPath), {}, stagedPath});
}

void FileBatch::remove(const QString &path)
{
    append({Action::Remove, path});
}

void FileBatch::retire(const QString &path)
{
    append({Action::Retire, path});
}

QStringList FileBatch::inTheWay(const KnownFiles &conceded) const
{
    QStringList paths;
    for (const Entry &entry : m_entries) {
        const QString digest = digestOfFile(entry.path);
        if (isInTheWay(entry, digest) && (digest.isEmpty() || digest != conceded.value(entry.path)))
            paths.append(entry.path);
    }
    return paths;
}

KnownFiles FileBatch::contents() const
{
    KnownFiles files;
    for (const Entry &entry : m_entries) {
        if (!entry.digest.isEmpty())
            files.insert(entry.path, entry.digest);
    }
    return files;
}

Backups FileBatch::commit() const
{
    std::list<QSaveFile> written;
    Backups backups;
    for (const Entry &entry : m_entries) {
        const QString digest = digestOfFile(entry.path);
        if (isInTheWay(entry, digest) || (entry.action == Action::Retire && !digest.isEmpty()))
            requireInside(m_folder, *backups.insert(entry.path, backupPath(entry.path, digest)));
        if (entry.action == Action::Write && digest != entry.digest) {
            requireInside(m_folder, entry.path);
            writeAside(written.emplace_back(entry.path), entry.bytes);
        }
    }
    for (const auto [path, backup] : std::as_const(backups).asKeyValueRange()) {
        if (QFile file(path); !QFileInfo::exists(backup) && !file.copy(backup))
            throw FileError(path, Files::tr("The file is not replaced, since no copy of it can be kept: %1.")
                                      .arg(asClause(file.errorString())));
    }
    for (QSaveFile &file : written) {
        if (!file.commit())
            failToReplace(file.fileName(), file.errorString());
    }
    for (const Entry &entry : m_entries) {
        QFile file(entry.path);
        if (entry.action == Action::Move)
            moveOver(entry.stagedPath, entry.path);
        else if (entry.action != Action::Write && !isAdded(entry.path) && !file.remove() &&
                 QFileInfo(entry.path).isFile())
            failToReplace(entry.path, file.errorString());
    }
    return backups;
}

void FileBatch::append(Entry entry)
{
    requireUsableName(entry.path);
    entry.path = absolutePath(entry.path);
    // Only written files are compared: staged ones are frames, which come by the thousand.
    if (entry.action == Action::Write && isAdded(entry.path) && !contents().contains(entry.path))
        throw FileError(entry.path,
                        Files::tr("Another file of this save has the same name but for its letter "
                                  "case, and this system would take them for one. Rename one of them."));
    m_entries.append(std::move(entry));
}

bool FileBatch::isAdded(const QString &path) const
{
    return std::ranges::any_of(m_entries, [&](const Entry &entry) {
        return !entry.digest.isEmpty() && areOnePath(entry.path, path);
    });
}

bool FileBatch::isInTheWay(const Entry &entry, const QString &digestOnDisk) const
{
    if (digestOnDisk.isEmpty()) // Nothing is known of a file that cannot be read.
        return QFileInfo(entry.path).isFile();
    return digestOnDisk != entry.digest && digestOnDisk != m_known.value(entry.path);
}

QString backupPath(const QString &path, const QString &digest)
{
    const auto isTaken = [&](const QFileInfo &file) {
        return (file.exists() || file.isSymLink()) &&
               (digest.isEmpty() || file.isSymLink() || digestOfFile(file.filePath()) != digest);
    };
    QString backup = path + ".bak";
    for (int number = 2; isTaken(QFileInfo(backup)); ++number)
        backup = path + '.' + QString::number(number) + ".bak";
    return backup;
}

void writeBytes(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    writeAside(file, bytes);
    if (!file.commit())
        failToWrite(path, file.errorString());
}

} // namespace sward
