#include "app/controls/recent_files.h"

#include "core/look/document.h"
#include "core/look/values.h"

#include <QDir>
#include <QSettings>

namespace sward {
namespace {

constexpr auto recentKey = "files/recent";
constexpr int recentLimit = 8;

} // namespace

void rememberPath(const QString &path)
{
    if (path.isEmpty())
        return;
    QStringList paths = recentPaths();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, recentLimit));
}

QStringList recentPaths()
{
    return QSettings().value(recentKey).toStringList();
}

QString workingFolder(const Document &document)
{
    QStringList paths{document.look().path};
    for (const QJsonValue value : document.look().values) {
        if (isAssetPath(value) && !value.toString().startsWith(u':'))
            paths.append(value.toString());
    }
    paths.removeAll(QString());
    const QString path = (paths + recentPaths()).value(0);
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).absolutePath();
}

} // namespace sward
