#include "app/timeline/timeline.h"

#include "app/controls/slider.h"
#include "app/theme/theme.h"
#include "app/timeline/time_ruler.h"
#include "core/look/document.h"
#include "core/modules/role_table.h"
#include "core/scene/fly_through.h"
#include "core/scene/motion.h"
#include "viewport/view/viewport.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace sward {

Timeline::Timeline(Document &document, Viewport &viewport, QWidget *parent)
    : QWidget(parent), m_document(document), m_playback(viewport.playback()), m_keys(document, viewport),
      m_play(new QAction(this)), m_addKey(new QAction(theme::icon("key"), tr("Add Camera &Key"), this)),
      m_ruler(new TimeRuler(m_playback, m_keys, this)), m_clock(new QLabel(this)),
      m_loop(new Slider(tr("Loop"), 0, 60, 0, tr("s"), this))
{
    auto *rewind = new QAction(theme::icon("rewind"), tr("Re&wind"), this);
    rewind->setShortcut(Qt::SHIFT | Qt::Key_F5);
    connect(rewind, &QAction::triggered, this, [this] { m_playback.seek(0); });
    m_play->setShortcut(Qt::Key_F5);
    connect(m_play, &QAction::triggered, this, [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    m_addKey->setShortcut(Qt::Key_F7);
    m_addKey->setToolTip(
        tr("Keeps this view as a camera key at this time. The camera flies from key to key."));
    connect(m_addKey, &QAction::triggered, m_ruler, &TimeRuler::addKeyAtPlayhead);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QAction *action : {rewind, m_play, m_addKey}) {
        action->setIconVisibleInMenu(false);
        addAction(action);
        auto *button = new QToolButton(this);
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    row->addSpacing(4);
    row->addWidget(m_ruler, 1);
    row->addWidget(m_clock);
    row->addSpacing(8);
    row->addWidget(m_loop);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setFixedWidth(fontMetrics().horizontalAdvance(tr("%L1 s").arg(8888.8, 0, 'f', 1)));
    m_loop->setFixedWidth(116);
    m_loop->setToolTip(tr("All motion repeats seamlessly after this long. At 0 it never repeats."));
    connect(m_loop, &Slider::gestureBegan, &document, &Document::beginGesture);
    connect(m_loop, &Slider::gestureEnded, &document, &Document::endGesture);
    connect(m_loop, &Slider::edited, this, [this](double seconds) {
        m_document.setValue(nameOf(*m_document.snapshot()->library, Role::LoopLength), seconds);
    });

    m_tick.setInterval(50);
    connect(&m_tick, &QTimer::timeout, this, &Timeline::showTime);
    connect(&m_playback, &Playback::sought, this, &Timeline::showTime);
    connect(&m_playback, &Playback::playingChanged, this, &Timeline::showPlaying);
    connect(&document, &Document::changed, this, &Timeline::showLoop);
    showPlaying();
    showLoop();
}

void Timeline::showPlaying()
{
    const bool playing = m_playback.isPlaying();
    m_play->setText(playing ? tr("&Pause") : tr("&Play"));
    m_play->setToolTip(playing ? tr("Pause (Space)") : tr("Play (Space)"));
    m_play->setIcon(theme::icon(playing ? "pause" : "play"));
    playing ? m_tick.start() : m_tick.stop();
    showTime();
}

void Timeline::showTime()
{
    m_clock->setText(tr("%L1 s").arg(m_ruler->shownSeconds(), 0, 'f', 1));
    m_ruler->update();
}

void Timeline::showLoop()
{
    const SnapshotPtr snapshot = m_document.snapshot();
    const double seconds = loopLength(*snapshot);
    m_loop->setEnabled(parameterOf(*snapshot->library, Role::LoopLength) != nullptr);
    m_loop->setValue(seconds);
    m_ruler->setLoopLength(flyThroughLoop(*snapshot)); // Keys beyond the loop must stay within reach.
    m_addKey->setEnabled(!snapshot->library->isStandalone);
    showTime();
}

} // namespace sward
