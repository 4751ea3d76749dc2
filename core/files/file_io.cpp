#include "core/files/file_io.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace sward {
namespace {

QString placed(const QString &path, int line, const QString &cause)
{
    const QString file = QDir::toNativeSeparators(path);
    return line > 0 ? QStringLiteral("%1:%2: %3").arg(file, QString::number(line), cause)
                    : QStringLiteral("%1: %2").arg(file, cause);
}

// Where a write to the path would land. Empty behind a link that leads nowhere.
QString destinationOf(const QString &path)
{
    const QFileInfo info(QDir(path).absolutePath());
    if (info.exists() || info.isSymLink() || info.isRoot())
        return info.canonicalFilePath();
    const QString folder = destinationOf(info.path());
    return folder.isEmpty() ? folder : QDir(folder).filePath(info.fileName());
}

} // namespace

FileError::FileError(const QString &path, int line, const QString &cause)
    : InputError(placed(path, line, cause)), m_diagnostic{{path, line}, cause}
{
}

QString asClause(const QString &cause)
{
    const QString words = cause.trimmed();
    return words.chopped(words.endsWith(u'.'));
}

void failToWrite(const QString &path, const QString &cause)
{
    throw FileError(path, Files::tr("The file cannot be written: %1.").arg(asClause(cause)));
}

QByteArray readBytes(const QString &path, qint64 maxBytes, KnownFiles *known)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw FileError(path, Files::tr("There is no such file."));
    if (!info.isFile())
        throw FileError(path, Files::tr("This is a folder or a device, not a file."));
    if (info.size() > maxBytes)
        throw FileError(path,
                        Files::tr("The file is larger than the limit of %1 MB.").arg(maxBytes / megabyte));
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw FileError(path, Files::tr("The file cannot be read: %1.").arg(asClause(file.errorString())));
    if (bytes.startsWith("version https://git-lfs"))
        throw FileError(path,
                        Files::tr("This is a Git LFS pointer, not the file itself. Run \"git lfs pull\"."));
    if (known)
        known->insert(absolutePath(path), digestOf(bytes));
    return bytes;
}

QString readText(const QString &path, qint64 maxBytes, KnownFiles *known)
{
    const QString text = decodeText(readBytes(path, maxBytes, known));
    if (text.contains(QChar::Null))
        throw FileError(path, Files::tr("This is a binary file, not text."));
    return text;
}

QString decodeText(const QByteArray &bytes)
{
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
}

std::optional<Diagnostic> findMergeConflict(const QString &path, const QString &text)
{
    static const QRegularExpression marker("^(<{7}|>{7})( |$)", QRegularExpression::MultilineOption);
    const qsizetype start = text.indexOf(marker);
    if (start < 0)
        return std::nullopt;
    return Diagnostic{{path, int(QStringView(text).first(start).count(u'\n')) + 1},
                      Files::tr("The file holds an unresolved merge conflict.")};
}

void refuseMergeConflict(const QString &path, const QString &text)
{
    if (const std::optional<Diagnostic> conflict = findMergeConflict(path, text))
        throw FileError(path, conflict->place.line, conflict->message);
}

bool liesInside(const QString &folder, const QString &path)
{
    const QString home = destinationOf(folder);
    return !home.isEmpty() && destinationOf(path).startsWith(home.endsWith('/') ? home : home + '/');
}

QString behindLinks(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

} // namespace sward
