#include "app/doctor/examination.h"

#include "core/faults/failure.h"
#include "core/look/look_file.h"
#include "viewport/passes/picture_blocks.h"
#include "viewport/passes/still_renderer.h"

#include <QElapsedTimer>
#include <array>

namespace sward {
namespace {

struct Doctor {
    Q_DECLARE_TR_FUNCTIONS(Doctor)
};

// In levels. The mean is the limit that exports are held to. The worst block finds a tree or a patch that is
// lost.
constexpr BlockDifference forgiven{.mean = 3, .worst = 24};
constexpr double goldenSeconds = 3.7; // As in scripts/goldens.

QString tableRow(const QStringList &cells)
{
    QString line = cells.first().leftJustified(10);
    for (const QString &cell : cells.mid(1, 4))
        line += cell.rightJustified(13);
    return (line + "   " + cells.value(5)).trimmed();
}

double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

struct Trial {
    BlockDifference difference;
    double firstMilliseconds = 0; ///< With its compiling.
    double frameMilliseconds = 0;

    [[nodiscard]] bool isRight() const
    {
        return difference.mean <= forgiven.mean && difference.worst <= forgiven.worst;
    }
};

Trial tryLook(StillRenderer &renderer, const Snapshot &snapshot, const QImage &golden,
              std::optional<GlPath> path)
{
    FrameRequest request{.size = golden.size(), .camera = snapshot.look.cameras["default"]};
    request.seconds = goldenSeconds;
    request.path = path;
    Trial trial;
    QImage picture;
    trial.firstMilliseconds = millisecondsFor([&] { picture = renderer.render(snapshot, request); });
    trial.difference = compareBlocks(picture, golden);
    std::array<double, 3> frames{};
    for (double &milliseconds : frames) {
        request.seconds += 1.0 / 30;
        milliseconds = millisecondsFor([&] { renderer.draw(snapshot, request); });
    }
    std::ranges::sort(frames);
    trial.frameMilliseconds = frames[1];
    return trial;
}

/// False if the look is not as it should be.
bool reportLook(const Examination &examination, StillRenderer &renderer, const QString &look, bool &goesOn)
{
    Trial trial;
    const std::optional<QString> failure = failureOf([&] {
        trial = tryLook(renderer, *SnapshotBuilder().build(openLook(look)),
                        QImage(":/goldens/" + look + "-default.png"), examination.path);
    });
    const auto number = [](double value, int decimals) { return QString::number(value, 'f', decimals); };
    goesOn = examination.report(
        failure ? Doctor::tr("%1 cannot be drawn: %2").arg(look, *failure)
                : tableRow({look, number(trial.difference.mean, 2), number(trial.difference.worst, 1),
                            number(trial.firstMilliseconds, 0), number(trial.frameMilliseconds, 1),
                            trial.isRight() ? Doctor::tr("right") : Doctor::tr("WRONG")}));
    return !failure && trial.isRight();
}

} // namespace

bool examine(const Examination &examination)
{
    const auto &report = examination.report;
    report(QStringLiteral("Sward " SWARD_VERSION ", Qt %1, %2, %3")
               .arg(qVersion(), QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture()));
    StillRenderer *renderer = nullptr;
    GlPath path = GlPath::Baseline;
    if (const std::optional<QString> failure = failureOf([&] {
            renderer = &examination.renderer();
            report(describeDriver());
            path = choosePath(examination.path);
        })) {
        report(*failure);
        return false;
    }

    report('\n' + tableRow({Doctor::tr("look"), Doctor::tr("difference"), Doctor::tr("at worst"),
                            Doctor::tr("first, ms"), Doctor::tr("frame, ms")}));
    int wrong = 0;
    bool goesOn = true;
    for (const QString &look : examination.looks) {
        wrong += !reportLook(examination, *renderer, look, goesOn);
        if (!goesOn)
            return false;
    }

    const QString fallback = renderer->lastReport().fallback;
    report('\n' +
           (fallback.isEmpty()
                ? Doctor::tr("Drawn with the OpenGL %1 path.").arg(path == GlPath::Compute ? "4.3" : "3.3")
                : fallback));
    if (isSoftwareGl())
        report(Doctor::tr("This driver draws on the processor, which is slow. If the computer has a graphics "
                          "card, install that card’s driver."));
    report(wrong == 0 ? Doctor::tr("Every look is drawn as it should be.")
                      : Doctor::tr("Looks that are not drawn as they should be: %1. Updating the driver may "
                                   "help. Please put this text into a bug report.")
                            .arg(wrong));
    return wrong == 0;
}

} // namespace sward
