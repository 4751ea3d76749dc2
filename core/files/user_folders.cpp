#include "core/files/user_folders.h"

#include <QDir>
#include <QStandardPaths>

namespace sward {
namespace {

QString userFolder(const char *variable, QStandardPaths::StandardLocation usual, const QString &name)
{
    const QString chosen = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return (QDir::isAbsolutePath(chosen) ? chosen : QStandardPaths::writableLocation(usual)) + "/Sward/" +
           name;
}

} // namespace

QString dataFolder(const QString &name)
{
    return userFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation, name);
}

QString cacheFolder(const QString &name)
{
    return userFolder("XDG_CACHE_HOME", QStandardPaths::GenericCacheLocation, name);
}

} // namespace sward
