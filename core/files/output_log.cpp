#include "core/files/output_log.h"

#include "core/files/known_files.h"
#include "core/files/user_folders.h"

#include <QDir>
#include <QSettings>
#include <QUrl>

namespace sward {
namespace {

constexpr int mostLoggedFolders = 1000;

QDir logsFolder()
{
    return dataFolder("outputs");
}

// QSettings locks the file, and merges with what other processes have added.
QSettings logOf(const QString &folder)
{
    return {logsFolder().filePath(digestOf(absolutePath(folder).toUtf8()) + ".ini"), QSettings::IniFormat};
}

QString loggedPath(const QString &key)
{
    return QUrl::fromPercentEncoding(key.toLatin1());
}

} // namespace

OutputNotes readOutputLog(const QString &folder)
{
    const QSettings log = logOf(folder);
    OutputNotes notes;
    for (const QString &key : log.allKeys())
        notes.insert(loggedPath(key), log.value(key).toString());
    return notes;
}

void addToOutputLog(const QString &folder, const OutputNotes &notes)
{
    const QFileInfoList logs = logsFolder().entryInfoList({"*.ini"}, QDir::Files, QDir::Time);
    for (const QFileInfo &old : logs.mid(mostLoggedFolders))
        QFile::remove(old.filePath());
    QSettings log = logOf(folder);
    for (const QString &key : log.allKeys()) {
        if (!QFileInfo::exists(loggedPath(key)))
            log.remove(key);
    }
    for (const auto [path, note] : notes.asKeyValueRange())
        log.setValue(QUrl::toPercentEncoding(path), note);
}

} // namespace sward
