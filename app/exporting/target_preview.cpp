#include "app/exporting/target_preview.h"

#include "app/exporting/picture_frame.h"
#include "app/tasks/drawing_task.h"
#include "core/look/document.h"
#include "core/modules/role_table.h"
#include "core/targets/exporter.h"
#include "viewport/passes/still_renderer.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

namespace sward {
namespace {

void leaveOnlyTheGround(Snapshot &snapshot)
{
    for (const Role role : {Role::TreeCount, Role::WalkerCount, Role::AirCount})
        snapshot.values[nameOf(*snapshot.library, role)] = 0;
}

QString captionOf(ViewKind view)
{
    return view == ViewKind::TopDown ? TargetPreview::tr("From above, as this export draws it")
                                     : TargetPreview::tr("The field that this export draws");
}

} // namespace

TargetPreview::TargetPreview(const ExportSources &sources, PictureFrame &frame)
    : m_sources(sources), m_frame(frame)
{
    connect(&sources.viewport, &Viewport::frameShown, this, [this] {
        if (m_budget && m_liveCaption) // The dialog may cover the viewport.
            showViewport();
    });
    connect(&m_work, &Worker::failed, &frame, &PictureFrame::setText);
}

void TargetPreview::show(const ExportTarget &target, const FolderChoice &choice)
{
    const bool isWhole = choice.kind.isEmpty();
    if (!isWhole || !target.takesBudget)
        m_budget.reset();
    else if (!m_budget || m_budget->budget() != choice.budget)
        m_budget.emplace(m_sources.viewport, choice.budget);

    m_liveCaption.reset();
    const bool hasLevel = m_sources.document.snapshot()->level != nullptr;
    if (isWhole && (target.preview || target.isFromAbove || hasLevel ||
                    m_sources.viewport.mainPane().view() != ViewKind::Field))
        return make(target, choice);
    m_work.cancel();
    m_madeFor.clear();
    m_liveCaption = isWhole ? captionOf(ViewKind::Field) : tr("The look that the function is taken from");
    showViewport();
}

void TargetPreview::stop()
{
    m_budget.reset();
    m_work.cancel();
}

void TargetPreview::showViewport()
{
    m_frame.setPicture(m_sources.viewport.mainPane().picture(), *m_liveCaption);
}

void TargetPreview::make(const ExportTarget &target, const FolderChoice &choice)
{
    if (std::exchange(m_madeFor, target.name) != target.name || m_frame.picture().isNull())
        m_frame.setText(tr("Rendering a preview…"));
    else
        m_frame.setPicture(m_frame.picture(), tr("Rendering a preview…"));
    FrameRequest request;
    request.view = target.isFromAbove ? ViewKind::TopDown : ViewKind::Field;
    request.camera = m_sources.viewport.pane(request.view).camera();
    request.size = QSize(640, 360) * m_frame.devicePixelRatio();
    request.budget = choice.budget;
    m_work.start(DrawingTask::of([this, target, request, ground = choice.ground,
                                  whole = m_sources.document.wholeSnapshot()](DrawingTask &task) {
        if (hasErrors(exportFaults(*whole.get(), target)))
            return task.deliver(
                [this] { m_frame.setText(tr("There is no preview until the errors are fixed.")); });
        Snapshot snapshot = withoutLevel(*whole.get(), target);
        if (target.isFromAbove)
            leaveOnlyTheGround(snapshot);
        const ExportPreview preview =
            target.preview
                ? target.preview({.snapshot = snapshot, .baker = task.baker(), .ground = ground})
                : ExportPreview{task.renderer().render(snapshot, request), captionOf(request.view)};
        task.deliver([this, preview] { m_frame.setPicture(preview.picture, preview.caption); });
    }));
}

} // namespace sward
