#include "viewport/view/viewport.h"

#include "core/look/code_fault.h"
#include "core/scene/roles.h"
#include "viewport/passes/jitter.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/view_pane.h"

#include <QBoxLayout>
#include <QScreen>

namespace sward {
namespace {

/// From the last change to the refined picture.
constexpr std::chrono::milliseconds stillness(300);
constexpr int longestRestMilliseconds = 500;
constexpr double longestNearFade = 0.9; // Meters.

/// Whether the former code would draw anything else for the newer look. It has no use for new parameters.
bool showsWithoutCompiling(const Snapshot &former, const Snapshot &newer)
{
    for (auto value = former.values.begin(); value != former.values.end(); ++value) {
        if (newer.values.contains(value.key()) && newer.values[value.key()] != value.value())
            return true;
    }
    return former.images != newer.images || former.level != newer.level;
}

} // namespace

Viewport::Viewport(const GlDevice &device, QWidget *parent)
    : QWidget(parent), m_device(device), m_pacer(1000.0 / (device.isSoftware ? 30 : 60)),
      m_renderer(new LiveRenderer(device.presentation, this)),
      m_panes{new ViewPane(ViewKind::Field, device.presentation, this),
              new ViewPane(ViewKind::TopDown, device.presentation, this)},
      m_cameras(new ViewCameras(m_panes, m_playback, this))
{
    m_options.path = device.path;
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (ViewPane *pane : m_panes) {
        row->addWidget(pane, 1);
        connect(pane, &ViewPane::cameraChanged, this, &Viewport::followHand);
        connect(pane, &ViewPane::resized, this, &Viewport::redraw);
        connect(pane, &ViewPane::pointerMoved, this, [this, pane] {
            if (m_snapshot && m_snapshot->library->isStandalone && pane->pointerPosition()) {
                m_options.mouse = *pane->pointerPosition() * devicePixelRatio();
                redraw();
            }
        });
    }
    setViewLayout(ViewLayout::Field);
    if (!device.fault.isEmpty())
        explainDriverFault(device.fault);

    m_pace.setSingleShot(true);
    m_pace.setTimerType(Qt::PreciseTimer);
    connect(&m_pace, &QTimer::timeout, this, &Viewport::drawIfDue);
    m_refine.setSingleShot(true);
    m_refine.setTimerType(Qt::PreciseTimer);
    connect(&m_refine, &QTimer::timeout, this, [this] { m_rough ? startFrame(!m_reduced) : startSample(); });

    connect(&m_playback, &Playback::playingChanged, this, &Viewport::redraw);
    connect(&m_playback, &Playback::sought, this, &Viewport::followHand);
    connect(m_renderer, &LiveRenderer::compileStarted, this,
            [this] { setPlaceholder(tr("Growing the grass…")); });
    connect(m_renderer, &LiveRenderer::compileFinished, this, [this](bool succeeded) {
        if (!succeeded)
            explainErrors();
        m_pace.stop();
        redraw();
    });
    connect(m_renderer, &LiveRenderer::codeSwapped, this,
            [this](bool wasCompiled) { wasCompiled ? redraw() : followHand(); });
    connect(m_renderer, &LiveRenderer::contextLost, this, [this] {
        for (ViewPane *pane : m_panes)
            pane->switchToRaster();
    });
    connect(m_renderer, &LiveRenderer::drawn, this, [this](const DrawnFrame &frame) {
        if (hasErrors(frame.faults))
            explainErrors();
        (m_isSampling ? m_sample : m_frame) = frame;
        finishFrame();
    });
}

void Viewport::setSnapshot(SnapshotPtr snapshot)
{
    const SnapshotPtr former = std::exchange(m_snapshot, std::move(snapshot));
    if (m_device.fault.isEmpty())
        m_renderer->setSnapshot(m_snapshot);
    m_cameras->setSnapshot(m_snapshot);
    // New code alone shows nothing new until it has compiled, and a frame would only delay that.
    if (former && former->library == m_snapshot->library)
        followHand();
    else if (!former || showsWithoutCompiling(*former, *m_snapshot))
        redraw();
}

void Viewport::setComparison(SnapshotPtr snapshot)
{
    m_comparing = snapshot && m_device.fault.isEmpty();
    if (m_comparing && !m_comparer) {
        m_comparer = new LiveRenderer(Presentation::Raster, this);
        connect(m_comparer, &LiveRenderer::compileFinished, this, &Viewport::redraw);
        connect(m_comparer, &LiveRenderer::drawn, this, [this](const DrawnFrame &frame) {
            m_comparisonFrame = frame;
            finishFrame();
        });
    }
    if (m_comparing)
        m_comparer->setSnapshot(std::move(snapshot));
    else
        for (ViewPane *pane : m_panes)
            pane->setComparison({});
    redraw();
}

void Viewport::setViewLayout(ViewLayout layout)
{
    m_layout = layout;
    const bool hadFocus = m_panes[0]->hasFocus() || m_panes[1]->hasFocus();
    pane(ViewKind::Field).setVisible(layout != ViewLayout::TopDown);
    pane(ViewKind::TopDown).setVisible(layout != ViewLayout::Field);
    if (hadFocus)
        mainPane().setFocus();
    emit viewLayoutChanged();
    redraw();
}

ViewPane &Viewport::mainPane() const
{
    return pane(m_layout == ViewLayout::TopDown ? ViewKind::TopDown : ViewKind::Field);
}

void Viewport::changeOptions(const std::function<void(FrameRequest &)> &change)
{
    change(m_options);
    emit optionsChanged();
    followHand();
}

FrameRequest Viewport::requestFor(const ViewPane &pane) const
{
    FrameRequest request = m_options;
    request.view = pane.view();
    request.size = pane.size() * devicePixelRatio();
    request.camera = pane.camera();
    request.seconds = m_playback.seconds();
    if (pane.view() == ViewKind::TopDown)
        request.cullingCamera.reset();
    return request;
}

FrameRequest Viewport::movingRequestFor(const ViewPane &pane) const
{
    FrameRequest request = requestFor(pane);
    if (m_device.isSoftware) {
        request.antialias = false;
        request.size = pane.size();
        request.mouse /= devicePixelRatio();
    }
    return request;
}

void Viewport::setPlay(std::shared_ptr<const PlayFrame> play)
{
    m_play = std::move(play);
    redraw();
}

void Viewport::previewExport(std::optional<int> budget)
{
    m_exportBudget = budget;
    redraw();
}

void Viewport::setNearFade(bool fades)
{
    if (std::exchange(m_fadesNear, fades) == fades)
        return;
    redraw();
    emit nearFadeChanged();
}

double Viewport::nearFadeOf(const Camera &camera) const
{
    // What a close-up is aimed at must stay.
    return m_fadesNear && !camera.orthographic ? std::min(camera.distance / 2, longestNearFade) : 0;
}

void Viewport::addTool(ViewTool *tool)
{
    for (ViewPane *pane : m_panes)
        pane->addTool(tool);
}

void Viewport::removeTool(ViewTool *tool)
{
    for (ViewPane *pane : m_panes)
        pane->removeTool(tool);
}

void Viewport::setPlaceholder(const QString &text)
{
    for (ViewPane *pane : m_panes)
        pane->setPlaceholder(text);
}

void Viewport::explainErrors()
{
    emit failedToDraw();
    if (hasOwnCode(m_snapshot->look))
        setPlaceholder(tr("The picture appears once the errors in the code are fixed."));
    else
        explainDriverFault(
            tr("The graphics driver refused one of Sward’s own shaders, which is no fault of your "
               "look. Updating the driver may help."));
}

void Viewport::explainDriverFault(const QString &cause)
{
    setPlaceholder(cause + "\n\n" +
                   tr("There is no picture, but you can still open, edit and save your work.\n"
                      "Help > Check Graphics Driver writes what a bug report needs."));
}

void Viewport::updateOverlays()
{
    for (ViewPane *pane : m_panes)
        pane->updateOverlay();
}

bool Viewport::isSettled() const
{
    return !m_stale && !m_rough && (m_awaitedAnswers == 0 || m_isSampling) && !m_renderer->isCompiling() &&
           !(m_comparing && m_comparer->isCompiling());
}

void Viewport::showEvent(QShowEvent *)
{
    m_onScreen = true;
    if (!m_device.fault.isEmpty())
        emit failedToDraw();
    redraw();
}

void Viewport::hideEvent(QHideEvent *)
{
    m_onScreen = false;
    m_refine.stop();
}

void Viewport::redraw()
{
    m_stale = true;
    m_refine.stop();
    if (m_isSampling) {
        m_renderer->cancel();
        if (m_comparer)
            m_comparer->cancel();
    }
    if (!m_pace.isActive())
        m_pace.start(0); // Not at once, so that changes which belong together make one frame.
}

void Viewport::followHand()
{
    if (!m_frame.views.isEmpty())
        m_pacer.noteChange();
    redraw();
}

void Viewport::drawIfDue()
{
    if (!m_onScreen || !m_snapshot || !m_device.fault.isEmpty() || m_awaitedAnswers > 0 || m_pace.isActive())
        return;
    if (m_stale || (m_playback.isPlaying() && !m_frame.views.isEmpty()))
        startFrame(false);
    else if (m_rough)
        m_refine.start(m_reduced ? Pacer::rest : stillness);
    else if (wantsSample())
        m_refine.start(m_samples == 1 ? stillness : std::chrono::milliseconds(0));
}

bool Viewport::wantsSample() const
{
    return m_samples > 0 && m_samples < refinedSamples && isSettled() && !m_playback.isPlaying() &&
           m_options.quality != Quality::Low && canRefine(*m_frame.snapshot, m_options) &&
           (!m_comparing ||
            (m_comparisonFrame.snapshot && canRefine(*m_comparisonFrame.snapshot, m_options)));
}

FrameRequest Viewport::shownIn(const ViewPane &pane, FrameRequest request) const
{
    request.camera = pane.shownCamera();
    request.play = m_play;
    request.budget = m_exportBudget.value_or(0);
    if (m_exportBudget)
        request.quality = Quality::Medium;
    request.nearFade = nearFadeOf(request.camera);
    return request;
}

void Viewport::startFrame(bool isRefinement)
{
    emit aboutToDraw();
    m_cameras->followKeys();
    m_pacer.beginFrame(Pacer::Clock::now());
    const bool isPixelArt = pixelRows(*m_snapshot) > 0;
    FrameJob job{{}, m_playback.seeks(), isRefinement};
    for (const ViewPane *pane : m_panes) {
        if (!pane->isHidden())
            job.requests.append(shownIn(*pane, isRefinement
                                                   ? requestFor(*pane)
                                                   : m_pacer.reduced(movingRequestFor(*pane), isPixelArt)));
    }
    m_stale = false;
    m_reduced = !isRefinement && m_pacer.reduces();
    m_rough = m_reduced || (m_device.isSoftware && !isRefinement);
    m_job = job;
    send(job);
}

void Viewport::startSample()
{
    if (!wantsSample())
        return;
    m_isSampling = true;
    FrameJob job = m_job;
    job.isRefinement = true;
    for (FrameRequest &request : job.requests) {
        request.sample = m_samples;
        request.timePasses = false;
    }
    send(job);
}

void Viewport::send(const FrameJob &job)
{
    m_pace.start(int(1000 / std::max(screen()->refreshRate(), 30.0)));
    m_awaitedAnswers = m_comparing ? 2 : 1;
    m_comparisonFrame = {};
    m_renderer->draw(job);
    if (m_comparing)
        m_comparer->draw(job);
}

void Viewport::present(const DrawnFrame &frame)
{
    for (const DrawnView &drawn : frame.views)
        pane(drawn.view).present(drawn);
    if (m_comparing)
        for (const DrawnView &drawn : std::as_const(m_comparisonFrame.views))
            pane(drawn.view).setComparison(drawn.picture.image);
}

void Viewport::finishSample()
{
    m_isSampling = false;
    present(m_sample);
    // One that was given up has spoiled the mean, and a new frame is on its way.
    m_samples = m_sample.views.isEmpty() ? 0 : m_samples + 1;
    drawIfDue();
}

void Viewport::finishFrame()
{
    if (--m_awaitedAnswers > 0)
        return;
    if (m_isSampling)
        return finishSample();
    present(m_frame);
    m_samples = m_frame.views.isEmpty() ? 0 : 1;
    m_pacer.endFrame(Pacer::Clock::now(), m_frame.milliseconds + m_comparisonFrame.milliseconds);
    m_frame.isReduced = m_reduced;
    m_frame.isRefinement = m_device.isSoftware && !m_rough;
    if (!m_frame.views.isEmpty())
        emit frameShown(m_frame);
    // Software GL draws with the processor that the compile needs.
    if (m_device.isSoftware && m_renderer->isCompiling() && !m_stale && !m_reduced && m_playback.isPlaying())
        m_pace.start(std::min(int(4 * m_frame.milliseconds), longestRestMilliseconds));
    drawIfDue();
}

} // namespace sward
