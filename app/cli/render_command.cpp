#include "app/cli/commands.h"
#include "app/cli/frame_options.h"
#include "app/cli/look_options.h"
#include "app/exporting/loop_seam.h"
#include "app/tasks/time_left.h"
#include "app/terminal/terminal_progress.h"
#include "core/assets/image_file.h"
#include "core/assets/movie_encoder.h"
#include "core/scene/fly_through.h"
#include "core/scene/motion.h"

#include <QRegularExpression>

namespace sward::cli {
namespace {

constexpr QSize renderSize(1280, 720);
constexpr int maxFrames = 100000;
constexpr int maxSamples = 1024;

// The pattern itself if it has no %d or %04d.
QString framePath(QString pattern, int frame)
{
    static const QRegularExpression counter(R"(%(0\d)?d(?!.*%(0\d)?d))");
    const auto match = counter.match(pattern);
    if (match.hasMatch())
        pattern.replace(match.capturedStart(), match.capturedLength(),
                        QString::number(frame).rightJustified(match.captured(1).toInt(), '0'));
    return pattern;
}

// Its frames and its loop. A movie loops unless it is told not to.
void timeFrames(Recording &recording, const Arguments &arguments, bool isMovie, double ownLoop)
{
    const double loop = recording.loopSeconds.value_or(ownLoop);
    if (!arguments.has("frames")) {
        if (loop > 0 && (isMovie || arguments.has("loop")))
            recording.spanLoop(loop);
        else if (isMovie && arguments.has("loop"))
            throw UsageError(Cli::tr("With --loop 0, a movie needs --frames."));
        else if (isMovie)
            recording.spanLoop(usualLoop);
    } else if (loop > 0 && arguments.has("loop") && !arguments.has("fps")) {
        recording.fps = recording.frames / loop;
    } else if (loop == 0 && isMovie && !arguments.has("loop")) {
        recording.loopSeconds = recording.frames / recording.fps;
    }
}

// A fly-through that does not loop runs to its last key.
void timeFlight(Recording &recording, const Arguments &arguments, double lastKey)
{
    if (arguments.has("frames"))
        return;
    const double frames = std::round(std::max(lastKey - recording.request.seconds, 0.0) * recording.fps) + 1;
    if (frames > maxFrames)
        throw UsageError(Cli::tr("The fly-through has more than %L1 frames. Give --frames, or a lower --fps.")
                             .arg(maxFrames));
    recording.frames = int(frames);
}

} // namespace

int runRender(Arguments &arguments)
{
    arguments.add({"o", "output"},
                  Cli::tr("The picture, GIF or MP4 to write. Its extension picks the format."), "OUT");
    addFrameOptions(arguments, renderSize);
    addBudgetOption(arguments);
    arguments.add({"frames"}, Cli::tr("Renders N frames: a movie's, or numbered from 0 by %04d in OUT."),
                  "N");
    arguments.add({"fps"}, Cli::tr("Frames a second; 30 by default, and 25 for a GIF."), "F");
    arguments.add({"loop"}, Cli::tr("Renders one seamless loop of S seconds."), "S");
    arguments.add(
        {"samples"},
        Cli::tr("Refines edges and shadows with N samples. The paused window takes %1.").arg(refinedSamples),
        "N");
    arguments.add({"transparent"},
                  Cli::tr("Leaves out the sky, the ground and the lens, in PNG, WebP, TIFF or EXR."));
    addLookOptions(arguments);
    const QString look = arguments.parse(1, 1).first();
    const QString output = arguments.text("output");
    const bool isMovie = isMoviePath(output);
    Recording recording{.request = readFrameOptions(arguments, renderSize)};
    recording.request.budget = readBudgetOption(arguments);
    recording.request.isTransparent = arguments.has("transparent");
    if (recording.request.isTransparent && recording.request.debug != DebugView::None)
        throw UsageError(Cli::tr("--transparent does not go with --debug."));
    recording.samples = arguments.wholeNumber("samples", 1, 1, maxSamples);
    recording.frames = arguments.wholeNumber("frames", 1, 1, maxFrames);
    recording.fps = isGifPath(output) ? arguments.number("fps", 25, 0.01, fastestGifFps)
                                      : arguments.number("fps", 30, 0.001, 10000);
    if (arguments.has("loop"))
        recording.loopSeconds = arguments.number("loop", 0, 0, longestLoop);
    if (!isMovie && (recording.frames > 1 || recording.loopSeconds > 0) && framePath(output, 0) == output)
        throw UsageError(Cli::tr("With --frames or --loop, OUT needs %04d where the frame's number goes."));
    if (!isMovie)
        requireImageExtension(output);

    const SnapshotPtr snapshot = loadLook(arguments, look);
    requireBudgetFits(*snapshot, recording.request.budget);
    recording.request = aimed(recording.request, arguments, *snapshot);
    recording.flies = flies(recording.request, arguments, snapshot->look) && !recording.request.cullingCamera;
    const bool isFlight = recording.flies && (isMovie || framePath(output, 0) != output);
    const double lastKey = lastKeySeconds(snapshot->look);
    const double flightLoop = recording.loopSeconds.value_or(flyThroughLoop(*snapshot));
    if (isFlight && flightLoop == 0 && lastKey > 0)
        timeFlight(recording, arguments, lastKey);
    else
        timeFrames(recording, arguments, isMovie || (isFlight && flightLoop > 0), loopLength(*snapshot));
    if (isGifPath(output) && arguments.has("frames") && recording.fps > fastestGifFps)
        throw UsageError(Cli::tr("A GIF takes at most %1 frames a second.").arg(fastestGifFps));
    const bool isNumbered = !isMovie && (isFlight || arguments.has("frames") || recording.loopSeconds > 0);
    for (int frame = 0; frame < (isNumbered ? recording.frames : 1); ++frame)
        recording.paths.append(isNumbered ? framePath(output, frame) : output);

    StillRenderer renderer;
    requireSound(renderer, *snapshot);
    for (const QString &jump :
         {describeCameraJump(snapshot->look, recording), describeCodeJump(renderer, *snapshot, recording)}) {
        if (!jump.isEmpty())
            printError(Cli::tr("sward: warning: %1").arg(jump));
    }
    std::optional<Backups> backups;
    { // The progress ends its line as it goes.
        TerminalProgress progress;
        TimeLeft timeLeft;
        record(
            renderer, *snapshot, recording,
            [&](double share) { return progress.report(share, timeLeft.after(share)); },
            [&](const StagingFolder &files) { backups = files.commit(); });
    }
    if (const QString fallback = renderer.lastReport().fallback; !fallback.isEmpty())
        printError(Cli::tr("sward: warning: %1").arg(fallback));
    reportBackups(backups.value_or(Backups()));
    return backups ? 0 : 1;
}

} // namespace sward::cli
