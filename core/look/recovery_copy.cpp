#include "core/look/recovery_copy.h"

#include "core/assets/image_file.h"
#include "core/files/file_batch.h"
#include "core/files/file_io.h"
#include "core/files/user_folders.h"
#include "core/look/sward_file.h"

#include <QDir>
#include <QUuid>

namespace sward {
namespace {

// A copy is a look's file with one more key, which holds what a look otherwise keeps beside it.
constexpr auto extrasKey = "recovery_copy";

QString recoveryFolder()
{
    return dataFolder("recovery");
}

} // namespace

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(recoveryFolder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces))
{
}

// The lock lies beside the folder and is taken first, so that no other editor sees the folder unlocked.
// However old it is, QLockFile cannot take it from a process that still holds it open.
RecoveryCopy::RecoveryCopy(const QString &folder) : m_folder(folder), m_lock(folder + ".lock") {}

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::claimAbandoned()
{
    std::vector<std::unique_ptr<RecoveryCopy>> copies;
    for (const QFileInfo &folder :
         QDir(recoveryFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto copy = std::make_unique<RecoveryCopy>(folder.filePath());
        if (!copy->m_lock.tryLock())
            continue;
        if (QFileInfo::exists(copy->filePath()))
            copies.push_back(std::move(copy));
        else
            copy->discard();
    }
    return copies;
}

void RecoveryCopy::write(const RecoveredWork &work)
{
    if (!m_lock.isLocked() && !(QDir().mkpath(QFileInfo(m_folder).path()) && m_lock.tryLock()))
        throw FileError(QFileInfo(m_folder).path(), Files::tr("The folder cannot be written to."));

    // A changed map gets a new name, so that replacing one file switches the whole copy over.
    FileBatch batch({}, {{absolutePath(filePath()), digestOfFile(filePath())}});
    Look look = work.look;
    look.paintedMaps.clear();
    look.modules.clear();
    QHash<QString, StoredMap> maps;
    for (const auto [name, map] : work.look.paintedMaps.asKeyValueRange()) {
        StoredMap stored = m_maps.value(name);
        if (stored.cacheKey != map.cacheKey() || !QFileInfo::exists(stored.path)) {
            const QString owner = QDir(m_folder).filePath(QString::number(++m_mapsWritten));
            stored = {map.cacheKey(), paintedMapPath(owner, name)};
            batch.add(stored.path, encodeImage(map, stored.path));
        }
        maps.insert(name, stored);
        look.values[name] = stored.path;
    }
    QJsonObject modules;
    for (const auto [name, text] : work.look.modules.asKeyValueRange())
        modules[name] = text;
    look.unknownKeys[extrasKey] =
        QJsonObject{{"path", look.path}, {"unsaved", work.isUnsaved}, {"modules", modules}};
    writeSwardFile(batch, {"look", look}, filePath());
    batch.commit();

    for (const auto [name, former] : std::as_const(m_maps).asKeyValueRange()) {
        if (former.path != maps.value(name).path)
            QFileInfo(former.path).dir().removeRecursively();
    }
    m_maps = maps;
}

RecoveredWork RecoveryCopy::read() const
{
    Look look = readSwardFile(filePath()).content;
    loadPaintedMaps(look);
    const QJsonValue extras = look.unknownKeys.take(extrasKey);
    look.path = extras["path"].toString();
    look.valuePlaces.clear();
    look.graph = {look.graph.nodes, look.graph.wires, look.graph.layers};
    const QJsonObject modules = extras["modules"].toObject();
    for (auto module = modules.begin(); module != modules.end(); ++module)
        look.modules.insert(module.key(), module->toString());
    return {look, extras["unsaved"].toBool()};
}

QDateTime RecoveryCopy::time() const
{
    return QFileInfo(filePath()).lastModified();
}

void RecoveryCopy::discard()
{
    QFile::remove(filePath()); // First, so that half a copy is never left.
    QDir(m_folder).removeRecursively();
    m_lock.unlock();
}

} // namespace sward
