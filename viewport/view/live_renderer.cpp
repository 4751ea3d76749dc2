#include "viewport/view/live_renderer.h"

#include "viewport/gl/context.h"
#include "viewport/view/frame_drawer.h"
#include "viewport/view/worker.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QThread>
#include <epoxy/gl.h>

namespace sward {
namespace {

/// An edit seldom changes more programs than this many threads get through at once.
constexpr int mostBuilders = 4;
/// Software GL finishes compiling a program at its first draw, for each context anew, so the render thread
/// too can be stuck in old code. Past this, a fresh one is likely to be quicker.
constexpr std::chrono::seconds longestWaitForFrame(2);

} // namespace

/// One library on its way through the builders.
struct LiveRenderer::Build {
    SnapshotPtr snapshot;
    LiveCode code;
    QStringList wanted;
    std::shared_ptr<ProgramSet> previous;
    std::shared_future<void> gate;
    std::atomic<int> builders = 0; ///< That are still at work on it.
    QElapsedTimer timer;

    std::once_flag validated;
    Diagnostics diagnostics;
    QList<IdleControl> idle;
    std::shared_ptr<ProgramSet> programs; ///< Null if glslang found errors.
    std::atomic<int> taken = 0;           ///< Of `wanted`.
    std::once_flag refused;
};

LiveRenderer::LiveRenderer(Presentation presentation, QObject *parent)
    : QObject(parent), m_presentation(presentation), m_shareGroup(windowShareGroup())
{
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &LiveRenderer::restart);
    startThreads();
}

LiveRenderer::~LiveRenderer()
{
    stopThreads();
}

std::unique_ptr<Worker> LiveRenderer::startWorker(const QString &name)
{
    auto worker = std::make_unique<Worker>(name, m_shareGroup);
    worker->setParent(this);
    connect(worker.get(), &Worker::failed, this, &LiveRenderer::failed);
    connect(
        worker.get(), &Worker::lost, this,
        [this, worker = QPointer(worker.get())] {
            if (!worker) // All of them report the same reset.
                return;
            m_shareGroup = createShareGroup();
            m_presentation = Presentation::Raster;
            emit contextLost();
            restart();
        },
        Qt::QueuedConnection);
    return worker;
}

void LiveRenderer::startThreads()
{
    m_drawer = std::make_shared<FrameDrawer>(m_presentation);
    m_renderThread = startWorker("render");
    startBuilders();
}

void LiveRenderer::startBuilders()
{
    m_builders.clear();
    for (int count = std::min(QThread::idealThreadCount(), mostBuilders); count > 0; --count)
        m_builders.push_back(startWorker("compile"));
}

void LiveRenderer::stopThreads()
{
    m_patience.stop();
    m_builders.clear();
    discard(std::move(m_build));
    discard(std::move(m_programs));
    discard(std::move(m_drawer));
    m_renderThread.reset();
}

void LiveRenderer::restart()
{
    stopThreads();
    startThreads();
    m_requestedLibrary.reset();
    m_compiling = false;
    if (std::exchange(m_isDrawing, false))
        emit drawn({});
    emit probed({});
    compileIfNeeded();
}

void LiveRenderer::discard(std::shared_ptr<void> objects)
{
    m_renderThread->post([objects = std::move(objects)] {});
}

void LiveRenderer::setSnapshot(SnapshotPtr snapshot)
{
    m_snapshot = std::move(snapshot);
    compileIfNeeded();
}

void LiveRenderer::setCompilingPaused(bool paused)
{
    m_compilingPaused = paused;
    compileIfNeeded();
}

void LiveRenderer::draw(FrameJob job)
{
    m_isDrawing = true;
    m_isRefining = job.isRefinement;
    m_isFrameWanted = std::make_shared<std::atomic<bool>>(true);
    // The first frame of new code is never given up, or a dragged number would show only at rest.
    const bool showsNewCode = std::exchange(m_hasNewCode, false);
    for (FrameRequest &request : job.requests) {
        if (!showsNewCode)
            request.isWanted = [isWanted = m_isFrameWanted] { return isWanted->load(); };
    }
    m_renderThread->post([this, job, snapshot = m_snapshot, drawer = m_drawer](const Task &task) {
        DrawnFrame frame;
        const auto answer = qScopeGuard([&] {
            task.deliver([this, frame] {
                m_isDrawing = false;
                m_programsCompiled += frame.programsCompiled;
                if (!frame.views.isEmpty())
                    m_visiblePrograms = frame.programs;
                if (std::exchange(m_frameFaults, frame.faults) != frame.faults)
                    emit diagnosed();
                emit drawn(frame);
            });
        });
        frame = drawer->draw(snapshot, job);
    });
}

void LiveRenderer::cancel()
{
    if (m_isDrawing)
        *m_isFrameWanted = false;
}

void LiveRenderer::requestDistance(QPointF point)
{
    m_renderThread->post([this, point, drawer = m_drawer](const Task &task) {
        if (const auto meters = drawer->metersAt(point))
            task.deliver([this, meters] { emit measured(*meters); });
    });
}

void LiveRenderer::requestProbe(ViewKind view, const glm::dvec2 &place)
{
    m_renderThread->post([this, view, place, drawer = m_drawer](const Task &task) {
        std::optional<GroundReading> reading;
        const auto answer = qScopeGuard([&] { task.deliver([this, reading] { emit probed(reading); }); });
        reading = drawer->probeAt(view, place);
    });
}

void LiveRenderer::requestNodeThumbnails(int pixels)
{
    m_renderThread->post([this, pixels, drawer = m_drawer](const Task &task) {
        task.deliver(
            [this, thumbnails = drawer->nodeThumbnails(pixels)] { emit thumbnailsDrawn(thumbnails); });
    });
}

void LiveRenderer::compileIfNeeded()
{
    if (m_compilingPaused || !m_snapshot)
        return;
    const Specialization settled = specializationOf(*m_snapshot);
    if (std::exchange(m_settled, settled) == settled && m_snapshot->library == m_requestedLibrary)
        return;
    m_requestedLibrary = m_snapshot->library;
    m_requestedCode = m_liveNumbers.follow(*m_requestedLibrary);
    m_requestedCode.code = settled.applied(m_requestedCode.code);
    m_requestedCode.key += settled.key();
    m_compiling = true;
    if (m_isRefining)
        *m_isFrameWanted = false;
    // A build of the same programs is worth waiting for, or a dragged number would show only at rest.
    if (!m_build || m_build->code.key != m_requestedCode.key)
        startBuild();
    emit compileStarted();
}

void LiveRenderer::startBuild()
{
    if (m_build && m_build->builders > 0)
        startBuilders(); // Nothing interrupts a driver, so the old ones are left to it.
    discard(std::exchange(m_build, std::make_shared<Build>()));
    m_build->snapshot = m_snapshot;
    m_build->code = m_requestedCode;
    m_build->wanted = m_visiblePrograms + QStringList{loopCheckProgram};
    m_build->previous = m_programs;
    m_build->gate = m_gate ? m_gate() : std::shared_future<void>();
    m_build->builders = int(m_builders.size());
    m_build->timer.start();
    for (const std::unique_ptr<Worker> &builder : m_builders)
        builder->start([this, build = m_build](const Task &task) { work(*build, task, this); });
}

void LiveRenderer::work(Build &build, const Task &task, LiveRenderer *owner)
{
    std::call_once(build.validated, [&] {
        if (build.gate.valid())
            build.gate.wait();
        const LibraryPtr &library = build.snapshot->library;
        build.diagnostics = validate(*library, isSoftwareGl());
        if (!hasErrors(build.diagnostics))
            build.idle = sward::idleControls(*library);
        task.deliver([owner, diagnostics = build.diagnostics, idle = build.idle] {
            owner->report(diagnostics, idle);
        });
        if (hasErrors(build.diagnostics))
            return;
        build.programs = std::make_shared<ProgramSet>(library, build.previous.get(), build.code);
    });
    try {
        for (int index = 0;
             build.programs && task.isWanted() && (index = build.taken++) < build.wanted.size();) {
            if (build.programs->names().contains(build.wanted.at(index)))
                build.programs->program(build.wanted.at(index));
        }
    } catch (const ShaderError &error) {
        std::call_once(build.refused, [&] { build.diagnostics += error.faults; });
    }
    glFinish(); // Another context is about to use the programs.
    if (--build.builders == 0)
        task.deliver([owner] { owner->swapIn(); });
}

void LiveRenderer::swapIn()
{
    const int compiled = m_build->programs ? m_build->programs->takeCompiledCount() : 0;
    m_programsCompiled += compiled;
    if (hasErrors(m_build->diagnostics))
        return finishBuild(m_build->diagnostics);
    cancel();
    // The GL presenter shows the render thread's textures, and only a GPU gets it unasked.
    if (m_isDrawing && m_presentation == Presentation::Raster && compiled > 0)
        m_patience.start(longestWaitForFrame);
    m_renderThread->post([this, compiled, build = m_build, drawer = m_drawer](const Task &task) {
        const Diagnostics runaways = drawer->adopt(build->snapshot, build->programs);
        task.deliver([this, compiled, runaways, adopted = std::weak_ptr(build)] {
            m_patience.stop();
            if (adopted.owner_before(m_build) || m_build.owner_before(adopted))
                return;
            if (runaways.isEmpty()) {
                discard(std::exchange(m_programs, m_build->programs));
                m_hasNewCode = true;
                emit codeSwapped(compiled > 0);
            }
            const bool isNewest = m_build->snapshot->library == m_requestedLibrary;
            finishBuild(m_build->diagnostics + runaways);
            if (isNewest && !runaways.isEmpty())
                m_requestedLibrary.reset(); // Another value may end the loop.
        });
    });
}

void LiveRenderer::finishBuild(const Diagnostics &diagnostics)
{
    if (m_build->snapshot->library != m_requestedLibrary && m_snapshot->library == m_requestedLibrary)
        return startBuild();
    report(diagnostics, m_build->idle);
    const bool succeeded = !hasErrors(diagnostics);
    const double milliseconds = double(m_build->timer.nsecsElapsed()) / 1e6;
    discard(std::move(m_build));
    m_compiling = false;
    emit compileFinished(succeeded, milliseconds);
}

void LiveRenderer::report(const Diagnostics &diagnostics, const QList<IdleControl> &idle)
{
    if (m_diagnostics == diagnostics && m_idle == idle)
        return;
    m_diagnostics = diagnostics;
    m_idle = idle;
    emit diagnosed();
}

} // namespace sward
