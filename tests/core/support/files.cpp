#include "tests/core/support/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace sward::test {

void writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qUtf8Printable(path));
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString fixturePath(const QString &name)
{
    return QStringLiteral(SWARD_SOURCE_DIR "/tests/fixtures/") + name;
}

} // namespace sward::test
