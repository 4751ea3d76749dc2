#include "app/compare/snapshot_shelf.h"

#include "core/files/user_folders.h"
#include "core/look/recovery_copy.h"

#include <QSettings>

namespace sward {
namespace {

constexpr auto shelfGroup = "snapshots";

QString folderOf(const QString &id)
{
    return dataFolder("snapshots/" + id);
}

QString titleKey(const QString &id)
{
    return QString(shelfGroup) + '/' + id;
}

} // namespace

SnapshotShelf::SnapshotShelf()
{
    connect(&m_worker, &Worker::failed, this, &SnapshotShelf::failed);
}

SnapshotShelf::~SnapshotShelf()
{
    m_worker.wait();
}

QMap<QString, QString> SnapshotShelf::titles()
{
    QSettings settings;
    settings.beginGroup(shelfGroup);
    QMap<QString, QString> titles;
    for (const QString &id : settings.childKeys())
        if (id.toLongLong() > 0) // It names a folder that Delete removes.
            titles.insert(id, settings.value(id).toString());
    return titles;
}

SnapshotPtr SnapshotShelf::read(const QString &id)
{
    return SnapshotBuilder().build(RecoveryCopy(folderOf(id)).read().look);
}

QString SnapshotShelf::put(const QString &title, const Look &look)
{
    qint64 number = QDateTime::currentMSecsSinceEpoch();
    while (QSettings().contains(titleKey(QString::number(number))))
        ++number;
    QString id = QString::number(number);
    rename(id, title);
    m_worker.post([folder = folderOf(id), look] { RecoveryCopy(folder).write({look}); });
    return id;
}

void SnapshotShelf::rename(const QString &id, const QString &title)
{
    QSettings().setValue(titleKey(id), title);
}

void SnapshotShelf::remove(const QString &id)
{
    QSettings().remove(titleKey(id));
    m_worker.post([folder = folderOf(id)] { RecoveryCopy(folder).discard(); });
}

} // namespace sward
