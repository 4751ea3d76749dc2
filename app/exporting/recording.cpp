#include "app/exporting/recording.h"

#include "core/assets/image_file.h"
#include "core/assets/movie_encoder.h"
#include "core/faults/input_error.h"
#include "core/scene/fly_through.h"
#include "core/scene/motion.h"
#include "viewport/passes/jitter.h"
#include "viewport/passes/still_renderer.h"

#include <QCoreApplication>

namespace sward {
namespace {

void requireTransparency(const Snapshot &snapshot, const Recording &recording)
{
    requireAlphaChannel(recording.paths.first());
    if (recording.request.view == ViewKind::TopDown || snapshot.library->isStandalone)
        throw InputError(QCoreApplication::translate(
            "Recording", "Only the field view can be transparent. The top-down view and a single-file shader "
                         "paint everything at once."));
}

} // namespace

void Recording::spanLoop(double seconds)
{
    loopSeconds = seconds;
    frames = std::max(qRound(seconds * fps), 1);
    fps = frames / seconds;
}

void record(StillRenderer &renderer, Snapshot snapshot, const Recording &recording,
            const std::function<bool(double)> &progress,
            const std::function<void(const StagingFolder &)> &commit)
{
    if (recording.request.isTransparent)
        requireTransparency(snapshot, recording);
    if (recording.loopSeconds)
        setLoopLength(snapshot, *recording.loopSeconds);
    FrameRequest request = recording.request;
    request.keepsLight = holdsLinearLight(recording.paths.first());
    const int samples = canRefine(snapshot, request) ? recording.samples : 1;
    int done = 0;
    const auto keepsGoing = [&] {
        return progress((done + double(request.sample) / samples) / recording.frames);
    };
    request.isWanted = keepsGoing; // A large picture must not be finished for nobody.
    const auto renderFrames = [&](const std::function<void(const QImage &)> &keep) {
        for (; done < recording.frames && keepsGoing(); ++done) {
            request.seconds = recording.request.seconds + done / recording.fps;
            if (recording.flies && !snapshot.look.cameraKeys.isEmpty())
                request.camera = flyThroughAt(snapshot, request.seconds);
            for (; request.sample < samples - 1; ++request.sample) {
                renderer.draw(snapshot, request);
                if (!keepsGoing())
                    return false;
            }
            const QImage frame = renderer.render(snapshot, request);
            if (!keepsGoing())
                return false;
            keep(frame);
            request.sample = 0;
        }
        return keepsGoing();
    };
    const auto renderAll = [&](const std::function<void(const QImage &)> &keep) {
        try {
            return renderFrames(keep);
        } catch (const FrameCanceled &) {
            return false;
        }
    };

    const QString &first = recording.paths.first();
    if (isMoviePath(first)) {
        MovieEncoder movie(first, request.size, recording.fps, keepsGoing);
        request.size = movieFrameSize(first, request.size);
        if (renderAll([&](const QImage &frame) { movie.add(frame); }) && movie.finish())
            commit(movie.staging());
        return;
    }
    const StagingFolder staging(recording.paths);
    if (renderAll([&](const QImage &frame) { staging.write(done, encodeImage(frame, first)); }))
        commit(staging);
}

} // namespace sward
