#include "app/window/status_bar.h"

#include "app/controls/dialogs.h"
#include "app/tasks/progress_dialog.h"
#include "app/theme/theme.h"
#include "core/look/snapshot.h"
#include "core/look/values.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/viewport.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace sward {

StatusBar::StatusBar(Viewport &viewport, QWidget *parent)
    : QStatusBar(parent), m_compile(new QLabel(this)),
      m_paused(new QLabel(tr("Live compiling is paused"), this)), m_problems(new QToolButton(this)),
      m_unread(new QToolButton(this)), m_cost(new QLabel(this)), m_reading(new QWidget(this)),
      m_readingText(new QLabel(m_reading)), m_cancel(new QToolButton(m_reading))
{
    setSizeGripEnabled(false);
    m_compile->setObjectName("compileStatus");
    m_cost->setObjectName("frameStatus");
    addWidget(m_compile);
    // Qt hides it for a message only once the bar has been laid out, and a start may bring one sooner.
    connect(this, &QStatusBar::messageChanged, m_compile,
            [this](const QString &message) { m_compile->setVisible(message.isEmpty()); });
    buildReading();
    addPermanentWidget(m_paused);
    addPermanentWidget(m_problems);
    addPermanentWidget(m_unread);
    addPermanentWidget(m_cost);
    m_paused->setStyleSheet(QString("color: %1").arg(theme::warning.name()));
    m_paused->hide();
    m_problems->setObjectName("unseenProblems");
    m_problems->setStyleSheet(
        QString("QToolButton { color: %1; padding: 0 6px }").arg(theme::warning.name()));
    m_problems->hide();
    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemRequested);
    m_unread->setObjectName("unreadFile");
    m_unread->setStyleSheet(QString("QToolButton { color: %1; padding: 0 6px }").arg(theme::error.name()));
    m_unread->hide();
    connect(m_unread, &QToolButton::clicked, this, [this] { emit parameterRequested(m_unreadParameter); });

    const LiveRenderer *renderer = &viewport.renderer();
    connect(renderer, &LiveRenderer::compileStarted, this, [this] {
        m_compileMilliseconds.reset();
        setCompileText(tr("Compiling…"), theme::dimText);
    });
    connect(renderer, &LiveRenderer::compileFinished, this, [this](bool succeeded, double milliseconds) {
        if (succeeded)
            m_compileMilliseconds = qRound(milliseconds);
        else
            showCodeErrors();
    });
    // A driver goes on compiling in the first frame, so only that says that it is done.
    connect(renderer, &LiveRenderer::drawn, this, [this](const DrawnFrame &frame) {
        if (!m_compileMilliseconds || (frame.views.isEmpty() && !hasErrors(frame.faults)))
            return;
        if (frame.views.isEmpty())
            showCodeErrors();
        else
            setCompileText(tr("Compiled in %L1 ms").arg(*m_compileMilliseconds), theme::dimText);
        m_compileMilliseconds.reset();
    });
    connect(&viewport, &Viewport::aboutToDraw, this, [this] {
        m_drawsNewFile = std::exchange(m_hasNewFile, false);
        showWork();
    });
    connect(renderer, &LiveRenderer::drawn, this, [this] {
        m_drawsNewFile = false;
        showWork();
    });
    connect(renderer, &LiveRenderer::failed, this, &StatusBar::announce);

    m_costDelay.setSingleShot(true);
    m_costDelay.setInterval(250);
    connect(&m_costDelay, &QTimer::timeout, this, [this] { m_cost->setText(m_newestCost); });
    connect(&viewport, &Viewport::frameShown, this, &StatusBar::noteFrame);
}

void StatusBar::announce(const QString &message)
{
    const int readingMilliseconds = 4000 + 50 * int(message.size());
    showMessage(message.simplified(), readingMilliseconds);
}

void StatusBar::setCompilingPaused(bool paused)
{
    m_paused->setVisible(paused);
}

void StatusBar::showUnseenProblems(qsizetype count)
{
    m_problems->setText(tr("Problems: %L1").arg(count));
    m_problems->setVisible(count > 0);
}

void StatusBar::showUnreadFile(const Snapshot &snapshot)
{
    for (const Diagnostic &diagnostic : snapshot.diagnostics) {
        const QString parameter = diagnostic.message.section(": ", 0, 0);
        const QJsonValue file = snapshot.look.values[parameter];
        if (!isAssetPath(file))
            continue;
        m_unreadParameter = parameter;
        m_unread->setText(withoutMnemonics(tr("Cannot read %1").arg(shortName(file.toString()))));
        m_unread->setToolTip(theme::plainToolTip(diagnostic.message.section(": ", 1)));
        m_unread->show();
        return;
    }
    m_unread->hide();
}

void StatusBar::showReading(const QString &path)
{
    m_readPath = path;
    showWork();
}

void StatusBar::awaitPicture()
{
    m_hasNewFile = true;
}

void StatusBar::showWork()
{
    if (m_readPath.isEmpty() && !m_drawsNewFile) {
        m_readingDelay.stop();
        return m_reading->hide();
    }
    m_readingText->setText(m_readPath.isEmpty() ? tr("Drawing…")
                                                : tr("Reading %1…").arg(shortName(m_readPath)));
    m_cancel->setVisible(!m_readPath.isEmpty());
    if (!m_readingDelay.isActive())
        m_readingDelay.start(noticeableWait);
}

QString StatusBar::shortName(const QString &path) const
{
    return fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 200);
}

void StatusBar::buildReading()
{
    m_readingText->setObjectName("readingStatus");
    m_readingText->setTextFormat(Qt::PlainText);
    auto *progress = new QProgressBar(m_reading);
    progress->setAccessibleName(tr("Progress"));
    progress->setRange(0, 0); // No decoder tells how far it is.
    progress->setFixedSize(60, 6);
    progress->setStyleSheet(QString("QProgressBar::chunk { background: %1; }").arg(theme::accent.name()));
    m_cancel->setText(tr("Cancel"));
    m_cancel->setStyleSheet("QToolButton { padding: 0 6px }");
    connect(m_cancel, &QToolButton::clicked, this, &StatusBar::cancelRequested);

    auto *row = new QHBoxLayout(m_reading);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(m_readingText);
    row->addWidget(progress);
    row->addWidget(m_cancel);
    addPermanentWidget(m_reading);
    m_reading->hide();
    m_readingDelay.setSingleShot(true);
    m_readingDelay.callOnTimeout(m_reading, &QWidget::show);
}

void StatusBar::setCompileText(const QString &text, const QColor &color)
{
    m_compile->setText(text);
    m_compile->setStyleSheet(QString("color: %1").arg(color.name()));
}

void StatusBar::showCodeErrors()
{
    setCompileText(m_newestCost.isEmpty()
                       ? tr("The code has errors")
                       : tr("The code has errors, so this is the last picture that worked"),
                   theme::error);
}

void StatusBar::noteFrame(const DrawnFrame &frame)
{
    if (frame.isRefinement)
        return;
    FrameReport total;
    for (const DrawnView &view : frame.views) {
        if (!view.report.fallback.isEmpty() && !std::exchange(m_hasToldOfFallback, true))
            announce(view.report.fallback);
        total.blades += view.report.blades;
        total.bladesInField = std::max(total.bladesInField, view.report.bladesInField);
        total.triangles += view.report.triangles;
        total.drawCalls += view.report.drawCalls;
    }
    QStringList parts;
    if (total.blades > 0)
        parts << tr("%L1 of %L2 blades").arg(total.blades).arg(total.bladesInField);
    if (total.drawCalls > 1) // Not for a single-file shader, which is one triangle.
        parts << tr("%L1 triangles").arg(total.triangles) << tr("%L1 draw calls").arg(total.drawCalls);
    parts << tr("%L1 ms").arg(frame.milliseconds, 0, 'f', frame.milliseconds < 10 ? 1 : 0);
    m_newestCost = parts.join("   ·   ");
    if (!m_costDelay.isActive())
        m_costDelay.start();
}

} // namespace sward
