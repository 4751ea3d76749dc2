#include "app/bench/frame_bench.h"

#include "app/bench/shimmer.h"
#include "app/bench/statistics.h"
#include "core/look/look_file.h"
#include "core/scene/layers.h"
#include "viewport/passes/picture_blocks.h"

#include <QJsonArray>

namespace sward::bench {
namespace {

constexpr double frameSeconds = 1.0 / 30;

} // namespace

FrameBench::FrameBench(StillRenderer &renderer, const FrameRequest &request, int frames)
    : m_renderer(renderer), m_request(request), m_frames(frames)
{
}

QJsonObject FrameBench::frame(const Snapshot &snapshot, const Camera &camera)
{
    const FrameRequest tuned = seenFrom(camera, m_request.view);
    QJsonObject figures{{"frame_ms", time(snapshot, tuned, m_frames)}};
    if (snapshot.library->isStandalone)
        return figures;

    const QImage picture = m_renderer.render(snapshot, tuned);
    const FrameReport report = m_renderer.lastReport();
    figures["blades_drawn"] = report.blades;
    figures["blades_in_field"] = report.bladesInField;
    figures["triangles"] = report.triangles;
    figures["draw_calls"] = report.drawCalls;
    figures["pass_ms"] = passTimes(snapshot, tuned);
    if (const std::optional<double> levels = shimmer(m_renderer, snapshot, tuned))
        figures["shimmer_levels"] = *levels;
    FrameRequest smooth = tuned;
    smooth.antialias = true;
    figures["antialiased_ms"] = time(snapshot, smooth, m_frames);
    figures["topdown_ms"] =
        time(snapshot, seenFrom(snapshot.look.cameras["topdown"], ViewKind::TopDown), m_frames);

    FrameRequest brute = tuned;
    brute.cull = false;
    brute.thin = false;
    figures["brute_force_difference"] =
        std::round(100 * compareBlocks(picture, m_renderer.render(snapshot, brute)).mean) / 100;
    figures["brute_force_blades"] = m_renderer.lastReport().blades;
    brute.seconds += frameSeconds;
    figures["brute_force_ms"] = median({timeOne(snapshot, brute)});
    return figures;
}

QJsonObject FrameBench::builtIns()
{
    QJsonArray cameras;
    SnapshotBuilder builder;
    for (const QString &look : builtInLooks()) {
        const SnapshotPtr snapshot = builder.build(openLook(look));
        for (const auto &[name, camera] : snapshot->look.cameras.asKeyValueRange()) {
            const ViewKind view = name == u"topdown" ? ViewKind::TopDown : ViewKind::Field;
            cameras.append(QJsonObject{{"look", look},
                                       {"camera", name},
                                       {"frame_ms", time(*snapshot, seenFrom(camera, view), fewFrames())}});
        }
    }
    return {{"cameras", cameras}};
}

QJsonObject FrameBench::largerFields(const Look &look, const Camera &camera)
{
    QJsonArray fields;
    SnapshotBuilder builder;
    const SnapshotPtr own = builder.build(look);
    const QString size = nameOf(*own->library, Role::FieldSize);
    const double side = numberOf(*own, Role::FieldSize);
    for (const int area : {1, 10, 100}) {
        const SnapshotPtr snapshot = builder.build(withValues(look, {{size, side * std::sqrt(area)}}));
        const double milliseconds = time(*snapshot, seenFrom(camera), m_frames);
        fields.append(QJsonObject{{"area", area},
                                  {"blades_in_field", m_renderer.lastReport().bladesInField},
                                  {"frame_ms", milliseconds},
                                  {"memory_mb", residentMegabytes()}});
    }
    return {{"fields", fields}};
}

FrameRequest FrameBench::seenFrom(const Camera &camera, ViewKind view) const
{
    FrameRequest request = m_request;
    request.camera = camera;
    request.view = view;
    return request;
}

double FrameBench::time(const Snapshot &snapshot, FrameRequest request, int frames)
{
    m_renderer.draw(snapshot, request);
    QList<double> times;
    for (int frame = 0; frame < frames; ++frame) {
        request.seconds += frameSeconds;
        times.append(timeOne(snapshot, request));
    }
    return median(times);
}

double FrameBench::timeOne(const Snapshot &snapshot, const FrameRequest &request)
{
    QElapsedTimer timer;
    timer.start();
    m_renderer.draw(snapshot, request);
    return millisecondsOf(timer);
}

QJsonObject FrameBench::passTimes(const Snapshot &snapshot, FrameRequest request)
{
    request.timePasses = true;
    QStringList keys(passKeys.begin(), passKeys.end());
    for (const Layer &layer : layersOf(snapshot))
        keys.append(layer.id);
    QHash<QString, QList<double>> samples;
    for (int frame = 0; frame < fewFrames(); ++frame) {
        request.seconds += frameSeconds;
        m_renderer.draw(snapshot, request);
        for (const QString &key : std::as_const(keys))
            samples[key].append(m_renderer.lastReport().passMilliseconds.value(key));
    }
    QJsonObject times;
    for (const QString &key : std::as_const(keys))
        times[key] = median(samples[key]);
    return times;
}

} // namespace sward::bench
