#include "app/exporting/loop_seam.h"

#include "core/scene/motion.h"
#include "viewport/passes/picture_blocks.h"
#include "viewport/passes/still_renderer.h"

#include <QCoreApplication>

namespace sward {
namespace {

constexpr QSize probeBounds(192, 192);
// In levels of 255, in any one block. A rounded 2π leaves a fraction of a level.
constexpr double leastSeenJump = 1.5;

} // namespace

QString describeCameraJump(const Look &look, const Recording &recording)
{
    const double seconds = recording.loopSeconds.value_or(0);
    const CameraKeys &keys = look.cameraKeys;
    if (seconds == 0 || !recording.flies || keys.size() < 2 || keys.lastKey() < seconds ||
        (keys.lastKey() == seconds && keys.first() == keys.last()))
        return {};
    return QCoreApplication::translate("LoopSeam",
                                       "The camera will jump at the seam. For it to fly back, make "
                                       "the loop longer than its last key, at %L1\u00A0s.")
        .arg(keys.lastKey());
}

QString describeCodeJump(StillRenderer &renderer, Snapshot snapshot, const Recording &recording)
{
    const double seconds = recording.loopSeconds.value_or(0);
    if (seconds == 0 || snapshot.look.modules.isEmpty())
        return {};
    setLoopLength(snapshot, seconds);
    FrameRequest request = recording.request;
    request.size = request.size.scaled(probeBounds, Qt::KeepAspectRatio).expandedTo({1, 1});
    request.seconds = 0;
    const QImage first = renderer.render(snapshot, request);
    request.seconds = seconds * (1 - 1e-6); // The time itself starts over with the loop.
    if (compareBlocks(first, renderer.render(snapshot, request)).worst < leastSeenJump)
        return {};
    return QCoreApplication::translate("LoopSeam",
                                       "The picture will jump at the seam, since your GLSL reads the time. "
                                       "Make it repeat after %L1\u00A0s, or move it by a @phase uniform.")
        .arg(seconds);
}

} // namespace sward
