#include "app/library/thumbnail_painter.h"

#include "app/library/species_portrait.h"
#include "core/faults/input_error.h"
#include "core/look/look_file.h"
#include "core/look/preset_store.h"
#include "core/programs/assembly.h"
#include "core/scene/level_cameras.h"
#include "viewport/passes/still_renderer.h"
#include "viewport/platform/system.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QLockFile>
#include <QSaveFile>

namespace sward {
namespace {

// Twice the size of a tile, which both smooths its edges and keeps it sharp at 200%.
constexpr QSize pictureSize{256, 160};
constexpr int mostCachedPictures = 1000;

FrameRequest requestFor(const Snapshot &snapshot, const QString &kind)
{
    FrameRequest request;
    request.size = pictureSize;
    request.seconds = 2;
    request.antialias = kind == speciesKind; // Thin stems would break up.
    // Wind shows in the bend of near blades, and clouds in their shadows on far ground.
    request.camera = camerasOf(snapshot).value(kind == "wind"     ? "closeup"
                                               : kind == "clouds" ? "overview"
                                                                  : "default");
    return request;
}

} // namespace

ThumbnailPainter::ThumbnailPainter(const QString &cacheFolder) : m_cache(cacheFolder)
{
    m_cache.mkpath(".");
}

ThumbnailPainter::~ThumbnailPainter() = default;

void ThumbnailPainter::prune()
{
    for (const QString &old : m_cache.entryList({"*.png"}, QDir::Files, QDir::Time).mid(mostCachedPictures))
        m_cache.remove(old);
}

void ThumbnailPainter::rest()
{
    if (std::exchange(m_renderer, nullptr))
        platform::releaseFreedMemory();
}

void ThumbnailPainter::abandon()
{
    const QMutexLocker lock(&m_marking);
    m_isAbandoned = true;
    if (!m_mark.isEmpty())
        QFile::remove(m_mark);
}

/// Marks a picture as being drawn for as long as the result lives. A mark that a crash left keeps the same
/// shaders from ending every start, for a day.
auto ThumbnailPainter::markAsDrawing(const QString &picturePath)
{
    auto turn = std::make_unique<QLockFile>(picturePath + ".lock"); // Another editor's mark is no crash.
    turn->setStaleLockTime(0);
    turn->lock();
    const QString mark = picturePath + ".drawing";
    if (QFileInfo(mark).lastModified() > QDateTime::currentDateTime().addDays(-1))
        throw InputError(QCoreApplication::translate(
            "Library", "Sward stopped while it drew this look’s shaders, so it has no picture."));
    const QMutexLocker lock(&m_marking);
    if (!m_isAbandoned)
        std::ignore = QFile(m_mark = mark).open(QIODevice::WriteOnly);
    return qScopeGuard([mark, turn = std::move(turn)] { QFile::remove(mark); });
}

QImage ThumbnailPainter::picture(const PresetEntry &entry, bool mayRender)
{
    const SnapshotPtr snapshot = snapshotOf(entry);
    const FrameRequest request = requestFor(*snapshot, entry.kind);
    const QString path = cachePath(*snapshot, request);
    QImage picture(path);
    if (!picture.isNull() || !mayRender)
        return picture;
    if (!m_renderer)
        m_renderer = std::make_unique<StillRenderer>();
    const auto mark = snapshot->look.modules.isEmpty() ? std::nullopt : std::optional(markAsDrawing(path));
    picture = m_renderer->render(*snapshot, request);
    // A cache that cannot be written costs only time.
    if (QSaveFile file(path); file.open(QIODevice::WriteOnly) && picture.save(&file, "png"))
        file.commit();
    return picture;
}

SnapshotPtr ThumbnailPainter::snapshotOf(const PresetEntry &entry)
{
    if (entry.kind == "look")
        return m_builder.build(openLook(entry.path));
    if (!m_backdrop)
        m_backdrop = m_builder.build(openLook("meadow"));
    Look look = m_backdrop->look;
    if (entry.kind == speciesKind)
        return m_builder.build(portraitOf(openPreset(entry.path), *m_backdrop));
    applyPreset(look, *m_backdrop->library, openPreset(entry.path));
    return m_builder.build(look);
}

QString ThumbnailPainter::cachePath(const Snapshot &snapshot, const FrameRequest &request)
{
    if (std::exchange(m_hashedLibrary, snapshot.library) != snapshot.library) {
        m_programKeys.clear();
        for (const AssembledProgram &program : assemblePrograms(*snapshot.library))
            m_programKeys += program.key;
    }
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    const Camera &camera = request.camera;
    stream << SWARD_VERSION << m_programKeys << snapshot.values << request.size << camera.target.x
           << camera.target.y << camera.target.z << camera.yaw << camera.pitch << camera.distance
           << camera.fov << camera.orthographic;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(content);
    for (const Parameter &parameter : snapshot.library->parameters) {
        const QImage image = snapshot.images.value(parameter.name);
        hash.addData(QByteArrayView(image.constBits(), image.sizeInBytes()));
    }
    return m_cache.filePath(QString::fromLatin1(hash.result().toHex()) + ".png");
}

} // namespace sward
