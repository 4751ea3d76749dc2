#include "app/bench/frame_bench.h"
#include "app/bench/programs.h"
#include "app/bench/statistics.h"
#include "app/bench/table.h"
#include "app/bench/window_measures.h"
#include "app/cli/commands.h"
#include "app/cli/frame_options.h"
#include "app/cli/look_options.h"
#include "core/faults/system_error.h"
#include "viewport/platform/system.h"

#include <QJsonDocument>

namespace sward::cli {
namespace {

constexpr QSize benchSize(1280, 720);
/// In the order in which they run. Fields come first, or brute force's memory would hide theirs.
const QStringList frameParts{"fields", "frame", "looks"};
const QStringList windowParts{"start", "input", "reload", "layers", "growth", "level", "memory"};

QStringList readParts(const Arguments &arguments)
{
    const QStringList all = frameParts + windowParts;
    const QStringList asked =
        arguments.has("parts") ? arguments.text("parts").toLower().split(u',') : QStringList{"frame"};
    QStringList parts;
    for (const QString &part : all) {
        if (asked.contains(part) || asked.contains("all"))
            parts.append(part);
    }
    for (const QString &part : asked) {
        if (!all.contains(part) && part != u"all")
            arguments.reject("parts", Cli::tr("all, or a list from %1").arg(all.join(u',')));
    }
    return parts;
}

void requireMeasurable(const QStringList &parts, const Snapshot &snapshot)
{
    for (const QString &part : parts) {
        if (snapshot.library->isStandalone && part != u"frame")
            throw InputError(Cli::tr("The part \"%1\" needs a look, not a single-file shader.").arg(part));
        if (windowParts.contains(part) && !platform::hasDisplay())
            throw MachineError(
                Cli::tr("The part \"%1\" opens the editor, and there is no display. Run it under xvfb-run.")
                    .arg(part));
    }
}

} // namespace

int runBench(Arguments &arguments)
{
    arguments.add({"json"}, Cli::tr("Prints JSON."));
    arguments.add({"parts"},
                  Cli::tr("What to measure: frame (the default), all, or a list from %1.")
                      .arg((frameParts + windowParts).join(u',')),
                  "LIST");
    arguments.add({"yardstick"}, Cli::tr("A program that prints the milliseconds to state times in."),
                  "PATH");
    arguments.add({"frames"}, Cli::tr("Frames to take each median of; 11 by default."), "N");
    arguments.add({"changes"}, Cli::tr("Edits that the part \"memory\" makes; 1000 by default."), "N");
    arguments.addHidden("in-editor");
    addFrameOptions(arguments, benchSize);
    addBudgetOption(arguments);
    addLookOptions(arguments);
    const QString look = arguments.parse(0, 1).value(0, "meadow");
    const QStringList parts = readParts(arguments);
    const int frames = arguments.wholeNumber("frames", 11, 1, 10000);
    const int changes = arguments.wholeNumber("changes", 1000, 20, 1000000);
    FrameRequest request = readFrameOptions(arguments, benchSize);
    request.budget = readBudgetOption(arguments);
    if (arguments.has("in-editor")) {
        const QString part = windowParts[arguments.choice("in-editor", windowParts, 0)];
        throw EditorWanted{look, request.path, [part, changes](QWidget &window, Document &document) {
                               return bench::measureWindow(window, document, part, changes);
                           }};
    }

    const SnapshotPtr snapshot = loadLook(arguments, look);
    requireMeasurable(parts, *snapshot);
    requireBudgetFits(*snapshot, request.budget);
    request = aimed(request, arguments, *snapshot);
    StillRenderer renderer;
    requireSound(renderer, *snapshot);
    request.antialias = !isSoftwareGl(); // As the window draws a moving picture.
    const QString gl = choosePath(request.path) == GlPath::Compute ? "4.3" : "3.3";
    QJsonObject figures{
        {"look", look},
        {"size", QStringLiteral("%1x%2").arg(request.size.width()).arg(request.size.height())},
        {"renderer", glRendererName()},
        {"gl", gl}};

    bench::FrameBench frameBench(renderer, request, frames);
    bench::EditorRuns editor(snapshot, {"--gl", gl, "--changes", QString::number(changes)});
    QList<double> yardsticks;
    for (const QString &part : parts) {
        if (arguments.has("yardstick") && (yardsticks.isEmpty() || frameParts.contains(part)))
            yardsticks.append(bench::runYardstick(arguments.text("yardstick")));
        const QJsonObject more = part == u"fields"  ? frameBench.largerFields(snapshot->look, request.camera)
                                 : part == u"frame" ? frameBench.frame(*snapshot, request.camera)
                                 : part == u"looks" ? frameBench.builtIns()
                                 : part == u"start" ? editor.starts()
                                                    : editor.measure(part);
        for (auto figure = more.begin(); figure != more.end(); ++figure)
            figures.insert(figure.key(), figure.value());
    }
    if (!yardsticks.isEmpty())
        figures["yardstick_ms"] = bench::median(yardsticks);
    print(arguments.has("json") ? QString::fromUtf8(QJsonDocument(figures).toJson()).trimmed()
                                : bench::formatFigures(figures));
    return 0;
}

} // namespace sward::cli
