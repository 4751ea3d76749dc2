#include "app/cli/commands.h"
#include "app/cli/frame_options.h"
#include "app/doctor/examination.h"
#include "core/look/look_file.h"
#include "viewport/passes/still_renderer.h"

namespace sward::cli {

int runDoctor(Arguments &arguments)
{
    addGlOption(arguments);
    const QStringList all = builtInLooks();
    QStringList looks = arguments.parse(0, int(all.size()));
    for (QString &look : looks) {
        if (!all.contains(look, Qt::CaseInsensitive))
            throw UsageError(
                Cli::tr("Only built-in looks have a known picture, and \"%1\" is not one of them: %2.")
                    .arg(look, all.join(", ")));
        look = look.toLower();
    }
    std::optional<StillRenderer> renderer;
    const bool isWell = examine({looks.isEmpty() ? all : looks, readGlOption(arguments),
                                 [&]() -> StillRenderer & { return renderer.emplace(); },
                                 [](const QString &line) {
                                     print(line);
                                     return true;
                                 }});
    return isWell ? 0 : 1;
}

} // namespace sward::cli
