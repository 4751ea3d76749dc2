#include "viewport/view/presenter.h"

#include "core/faults/failure.h"
#include "viewport/view/shared_context.h"

#include <QCoreApplication>

namespace sward {

GlDevice detectGlDevice(std::optional<GlPath> forced)
{
    const std::unique_ptr<GlContext> context = createSharedContext();
    if (const std::optional<QString> failure = failureOf([&] { context->makeCurrent(); }))
        return {.fault = *failure};
    const bool isSoftware = isSoftwareGl();
    const std::optional<GlPath> path = forced ? std::optional(choosePath(forced)) : std::nullopt;

    // One QOpenGLWidget makes Qt composite the whole window through GL. On software GL that queues behind the
    // render thread, and a key takes most of a second to show.
    const QString choice = qEnvironmentVariable("SWARD_PRESENTER").toLower();
    if (choice == "raster" || (choice.isEmpty() && isSoftware))
        return {Presentation::Raster, isSoftware, path};
    if (choice == "gl" || choice.isEmpty())
        return {Presentation::Gl, isSoftware, path};
    throw InputError(
        QCoreApplication::translate("Presenter", "SWARD_PRESENTER is \"%1\", but it must be raster or gl.")
            .arg(choice));
}

} // namespace sward
