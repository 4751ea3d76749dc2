#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/frame_options.h"
#include "app/cli/look_options.h"
#include "app/language/language.h"
#include "app/theme/theme.h"
#include "app/window/run_editor.h"
#include "core/faults/system_error.h"
#include "core/look/look_file.h"
#include "viewport/platform/system.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace sward {
namespace {

using namespace cli;

enum ExitStatus { Done, BadInput, BadUsage };

struct Command {
    const char *name;
    const char *operands;
    const char *summary;
    int (*run)(Arguments &);
    bool drawsText = false;
};

const std::array commands{
    Command{"new", "OUT.sward", QT_TRANSLATE_NOOP("Cli", "Writes a look."), runNew},
    Command{"render", "LOOK -o OUT.png",
            QT_TRANSLATE_NOOP("Cli", "Renders a picture, numbered frames, a GIF or an MP4."), runRender},
    Command{"check", "LOOK...", QT_TRANSLATE_NOOP("Cli", "Prints each fault of looks and shaders."),
            runCheck},
    Command{"export", "LOOK --target NAME -o DIR",
            QT_TRANSLATE_NOOP("Cli", "Exports a look or one preset for an engine."), runExport},
    Command{"params", "LOOK", QT_TRANSLATE_NOOP("Cli", "Lists a look's parameters."), runParams},
    Command{"presets", "", QT_TRANSLATE_NOOP("Cli", "Lists the looks and presets."), runPresets},
    Command{"inspect", "FILE",
            QT_TRANSLATE_NOOP("Cli", "Prints what a palette, gradient, image or mesh reads as."), runInspect},
    Command{"sheet", "LOOK... -o OUT.png",
            QT_TRANSLATE_NOOP("Cli", "Renders a labeled sheet of looks, presets or one parameter's values."),
            runSheet, true},
    Command{"match", "LOOK PICTURE -o OUT.sward",
            QT_TRANSLATE_NOOP("Cli", "Gives a look's grass the colors of a picture."), runMatch},
    Command{"bench", "[LOOK]", QT_TRANSLATE_NOOP("Cli", "Measures how fast Sward draws and answers."),
            runBench},
    Command{"doctor", "[LOOK...]",
            QT_TRANSLATE_NOOP("Cli", "Checks the graphics driver on the built-in looks, for a bug report."),
            runDoctor},
};

QString overview()
{
    QList<QStringList> rows;
    for (const Command &command : commands)
        rows.append(
            {QStringLiteral("  %1 %2").arg(command.name, command.operands), Cli::tr(command.summary)});
    return Cli::tr(
               "Opens the editor for stylized grass.\nLOOK is a .sward file, a built-in look's name, or a "
               "single-file fragment shader.\n\nCommands, which need no display and have their own --help:") +
           '\n' + formatTable(rows);
}

int runCommand(const Command &command, char **argv, const QStringList &words)
{
    // Qt takes options of its own out of the arguments, so it gets none.
    int argc = 1;
    if (command.drawsText)
        platform::prepareFontsWithoutDisplay();
    std::unique_ptr<QCoreApplication> application(command.drawsText ? new QGuiApplication(argc, argv)
                                                                    : new QCoreApplication(argc, argv));
    if (command.drawsText)
        loadBundledFonts();
    installLanguage(systemLanguage());
    Arguments arguments(
        words, QStringLiteral("sward %1 %2 [options]").arg(command.name, command.operands).simplified(),
        Cli::tr(command.summary));
    try {
        return command.run(arguments);
    } catch (const EditorWanted &editor) {
        application.reset();
        return runEditor(
            argc, argv, editor.look, editor.path, [](Look &) {}, editor.driver);
    }
}

int openEditor(int &argc, char **argv, const QStringList &words)
{
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    installLanguage(systemLanguage());
    Arguments arguments(words, "sward [LOOK] [options]", overview());
    addLookOptions(arguments);
    addGlOption(arguments);
    arguments.add({"v", "version"}, Cli::tr("Prints the version."));
    const QString first = words.value(0);
    const bool isBareWord =
        !first.isEmpty() && !first.startsWith('-') && !first.contains('.') && !QFileInfo::exists(first);
    if (isBareWord && !builtInLooks().contains(first, Qt::CaseInsensitive))
        throw UsageError(Cli::tr("\"%1\" is neither a command nor a look.").arg(first));
    const QString look = arguments.parse(0, 1).value(0);
    if (arguments.has("version")) {
        print("sward " SWARD_VERSION);
        return Done;
    }
    const std::optional<GlPath> path = readGlOption(arguments);
    if (!platform::hasDisplay())
        throw MachineError(
            Cli::tr("There is no display to open the editor on. To make a picture without one, use "
                    "\"sward render meadow -o meadow.png\"."));
    application.reset();
    // A script that gives options expects the same look each time, and not the artist's last one.
    const bool isScripted = arguments.has("apply") || arguments.has("add") || arguments.has("set");
    return runEditor(argc, argv, look.isEmpty() && isScripted ? "meadow" : look, path,
                     [&](Look &opened) { applyLookOptions(arguments, opened); });
}

} // namespace

int runCommandLine(int &argc, char **argv)
{
    platform::prepareProcess();
    QCoreApplication::setOrganizationName("Sward");
    QCoreApplication::setApplicationName("Sward");
    QCoreApplication::setApplicationVersion(SWARD_VERSION);
    const QStringList words = QCoreApplication(argc, argv).arguments().mid(1);
    const auto command =
        std::ranges::find_if(commands, [&](const Command &each) { return words.value(0) == each.name; });
    const bool isCommand = command != commands.end();
    // A handler runs once the application, and so its translation, is gone.
    const auto inUsersLanguage = [](const char *english) {
        return translateInto(systemLanguage(), "Cli", english);
    };
    try {
        return isCommand ? runCommand(*command, argv, words.mid(1)) : openEditor(argc, argv, words);
    } catch (const HelpShown &) {
        return Done;
    } catch (const UsageError &error) {
        printError("sward: " + error.message());
        printError(inUsersLanguage(QT_TRANSLATE_NOOP("Cli", "Try \"%1 --help\"."))
                       .arg(isCommand ? "sward " + words.first() : "sward"));
        return BadUsage;
    } catch (const Error &error) {
        printError("sward: " + error.message());
    } catch (const std::bad_alloc &) {
        printError("sward: " + inUsersLanguage(QT_TRANSLATE_NOOP("Cli", "There is not enough memory.")));
    }
    return BadInput;
}

} // namespace sward
