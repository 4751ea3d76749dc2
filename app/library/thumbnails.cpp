#include "app/library/thumbnails.h"

#include "app/library/thumbnail_painter.h"
#include "core/faults/failure.h"
#include "core/files/user_folders.h"

#include <QGuiApplication>
#include <QThread>

namespace sward {

Thumbnails::Thumbnails(QObject *parent) : QObject(parent)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(700);
    m_quiet.callOnTimeout(this, &Thumbnails::startNext);
}

Thumbnails::~Thumbnails()
{
    if (m_painter)
        m_painter->abandon();
    m_worker.post([painter = std::move(m_painter)] {}); // Its context must go on the thread that used it.
}

void Thumbnails::start()
{
    if (m_painter)
        return;
    m_painter = std::make_shared<ThumbnailPainter>(cacheFolder("thumbnails"));
    m_worker.post([painter = m_painter] {
        // Not IdlePriority: a viewport on software GL leaves no idle time.
        QThread::currentThread()->setPriority(QThread::LowestPriority);
        painter->prune();
    });
    holdBack();
    startNext();
}

void Thumbnails::holdBack()
{
    m_quiet.start();
}

QImage Thumbnails::picture(const PresetEntry &entry)
{
    Slot &slot = m_slots[entry.path];
    if (std::exchange(slot.entry, entry) != entry) {
        m_toLookUp.append(entry);
        startNext();
    }
    return slot.picture;
}

QString Thumbnails::fault(const PresetEntry &entry) const
{
    return m_slots.value(entry.path).fault;
}

void Thumbnails::startNext()
{
    if (m_busy || !m_painter)
        return;
    if (QGuiApplication::mouseButtons() != Qt::NoButton)
        holdBack();
    const bool mayRender = m_toLookUp.isEmpty();
    if (mayRender && m_toRender.isEmpty())
        return m_worker.post([painter = m_painter] { painter->rest(); });
    if (mayRender && m_quiet.isActive())
        return;
    m_busy = true;
    const PresetEntry entry = (mayRender ? m_toRender : m_toLookUp).takeFirst();
    m_worker.post([this, mayRender, entry, painter = m_painter](const Task &task) {
        Slot result{entry};
        result.fault = failureOf([&] { result.picture = painter->picture(entry, mayRender); }).value_or("");
        task.deliver([this, result] { finish(result); });
    });
}

void Thumbnails::finish(const Slot &result)
{
    m_busy = false;
    if (result.picture.isNull() && result.fault.isEmpty()) {
        // Ahead of other kinds, whose tab the artist has left.
        const auto otherKind = [&](const PresetEntry &entry) { return entry.kind != result.entry.kind; };
        m_toRender.insert(std::ranges::find_if(std::as_const(m_toRender), otherKind), result.entry);
    } else if (Slot &slot = m_slots[result.entry.path]; slot.entry == result.entry) {
        slot = result;
        emit arrived();
    }
    startNext();
}

} // namespace sward
