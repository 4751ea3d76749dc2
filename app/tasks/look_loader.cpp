#include "app/tasks/look_loader.h"

#include "app/tasks/progress_dialog.h"
#include "core/look/document.h"

#include <QDeadlineTimer>
#include <QThread>

namespace sward {

LookLoader::LookLoader(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    replaceReader();
    connect(&document, &Document::loadingChanged, this, &LookLoader::follow);
    connect(&document, &Document::replaced, this, &LookLoader::awaitQuickFiles);
    QMetaObject::invokeMethod(this, &LookLoader::awaitQuickFiles, Qt::QueuedConnection);
}

void LookLoader::cancel()
{
    replaceReader(); // The next file must not wait for a decoder that cannot be stopped.
    m_document.cancelReading();
}

void LookLoader::replaceReader()
{
    delete std::exchange(m_reader, new Worker("read"));
    m_reader->setParent(this);
}

void LookLoader::awaitQuickFiles()
{
    follow();
    const QDeadlineTimer deadline(noticeableWait);
    while (!m_document.readings().isEmpty() && !deadline.hasExpired()) {
        if (isReady(m_document.readings().first().asset))
            m_document.catchUp();
        else
            QThread::msleep(2);
    }
}

void LookLoader::follow()
{
    // Work that is overtaken is not lost: its result stays in the future.
    const auto fulfill = [this](Worker &worker, const auto &future) {
        worker.start([this, future](const Task &task) {
            future.wait();
            task.deliver([this] { m_document.catchUp(); });
        });
    };
    if (const auto parsing = m_document.parsing(); parsing.valid())
        fulfill(m_parser, parsing);

    // One at a time, since each may use up the memory that a look's images have.
    const QList<Reading> readings = m_document.readings();
    if (readings.isEmpty())
        m_reader->cancel();
    else
        fulfill(*m_reader, readings.first().asset);
    emit reading(readings.isEmpty() ? QString() : readings.first().path);
}

} // namespace sward
