#include "app/window/run_editor.h"

#include "app/controls/dialogs.h"
#include "app/language/language.h"
#include "app/theme/theme.h"
#include "app/window/bookmark.h"
#include "app/window/main_window.h"
#include "core/faults/failure.h"
#include "core/look/document.h"
#include "core/look/look_file.h"
#include "core/look/look_watcher.h"
#include "core/look/preset_store.h"
#include "viewport/view/worker.h"

#include <QApplication>
#include <QSettings>
#include <cstdio>
#include <cstdlib>

namespace sward {
namespace {

/// For tasks that can stop to do so, and to remove what they have half made.
constexpr std::chrono::milliseconds quittingGrace(500);

/// Exit handlers would wait for a task that is inside the driver or a decoder, or tear those down under it.
void exitPastStuckTasks(int status)
{
    if (awaitAbandonedTasks(quittingGrace))
        return;
    QSettings().sync();
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace

int runEditor(int &argc, char **argv, const QString &lookOrEmpty, std::optional<GlPath> path,
              const std::function<void(Look &)> &adjust, const EditorDriver &driver)
{
    prepareSharedContexts();
    QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Sward");
    QApplication::setWindowIcon(theme::drawing("sward"));
    QApplication::setDesktopFileName("sward");
    installLanguage(chosenLanguage().isEmpty() ? systemLanguage() : chosenLanguage());
    applyTheme(application);

    GlDevice device;
    std::optional<Document> document;
    std::optional<Look> last;
    std::optional<QString> whyNotLast;
    if (const QString source = lookOrEmpty.isEmpty() ? Bookmark::takeLook() : QString(); !source.isEmpty())
        whyNotLast = failureOf([&] { last = openLook(source); });
    if (!attempt(nullptr, [&] {
            device = detectGlDevice(path);
            document.emplace(last ? *last : openLook(lookOrEmpty.isEmpty() ? "meadow" : lookOrEmpty),
                             Loading::Deferred);
            document->edit(QCoreApplication::translate("MainWindow", "Command-Line Options"), adjust);
        }))
        return 1;

    LookWatcher watcher(*document);
    PresetStore presets;
    auto window = std::make_unique<MainWindow>(*document, watcher, presets, device);
    window->show();
    if (last)
        window->resume();
    if (whyNotLast)
        window->announce(QCoreApplication::translate("MainWindow", "The last look could not be reopened. %1")
                             .arg(*whyNotLast));
    if (lookOrEmpty.isEmpty())
        window->greetNewcomer();
    const int status = driver ? driver(*window, *document) : QApplication::exec();
    window.reset(); // Its parts finish what they are writing, and abandon their other work.
    exitPastStuckTasks(status);
    return status;
}

} // namespace sward
