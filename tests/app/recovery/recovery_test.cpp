// What the artist gets back after a crash, a full disk or a reset of the graphics driver, and from Undo.
#include "app/controls/notice_bar.h"
#include "app/editor/editor_panel.h"
#include "app/library/thumbnail_painter.h"
#include "app/window/run_editor.h"
#include "core/look/json_text.h"
#include "core/look/layer_edits.h"
#include "core/look/look_file.h"
#include "core/look/preset_store.h"
#include "core/look/recovery_copy.h"
#include "tests/app/support/kill_run.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/random_user.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/systems.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/platform/system.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/viewport.h"
#include "viewport/view/worker.h"

#include <QApplication>
#include <QDirIterator>
#include <QJsonArray>
#include <QProcess>
#include <QStatusBar>
#include <QThread>
#include <QUndoStack>
#include <Qsci/qsciscintilla.h>
#include <epoxy/gl.h>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace sward;
using namespace sward::test;

namespace {

constexpr QSize windowSize(1000, 560);

QString recoveryFolder()
{
    return qEnvironmentVariable("XDG_DATA_HOME") + "/Sward/recovery";
}

/// The text of every copy there is.
QString copies()
{
    QString text;
    for (QDirIterator files(recoveryFolder(), {"*.sward"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        if (QFile file(files.next()); file.open(QIODevice::ReadOnly))
            text += file.readAll();
    return text;
}

QString notices(const EditorWindow &editor)
{
    QString text;
    for (const NoticeBar *bar : editor.window().findChildren<NoticeBar *>())
        text += bar->message();
    return text;
}

#ifdef Q_OS_UNIX
/// While it lives, no file can grow past a few bytes.
[[nodiscard]] auto fillDisk()
{
    rlimit roomy{};
    getrlimit(RLIMIT_FSIZE, &roomy);
    const rlimit full{200, roomy.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    return qScopeGuard([roomy] { setrlimit(RLIMIT_FSIZE, &roomy); });
}
#endif

int setting(const char *variable, int otherwise)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

/// Its values and cameras, to the seven digits that a file keeps.
QStringList numbersOf(const Snapshot &snapshot)
{
    QJsonObject numbers = snapshot.values;
    for (const QString &name : snapshot.look.paintedMaps.keys())
        numbers.remove(name);
    for (const auto [name, c] : snapshot.look.cameras.asKeyValueRange())
        numbers["camera " + name] =
            QJsonArray{c.target.x, c.target.y, c.target.z, c.yaw, c.pitch, c.distance, c.fov, c.orthographic};
    return formatJson(numbers).split('\n');
}

std::atomic<bool> isResetDue = false;
// Qt's own objects lie among them when it draws the window through OpenGL, and it would not hear of this
// reset.
std::atomic<bool> resetTakesObjects = false;

// Software GL is never reset, so this stands in for the driver's query, and takes the objects as a reset
// does.
GLenum resetStatus()
{
    if (QThread::currentThread()->objectName() != "render" || !isResetDue.exchange(false))
        return GL_NO_ERROR;
    for (GLuint name = 1; resetTakesObjects && name < 1000; ++name) {
        glDeleteTextures(1, &name);
        glDeleteBuffers(1, &name);
        if (glIsProgram(name))
            glDeleteProgram(name);
    }
    return GL_UNKNOWN_CONTEXT_RESET;
}

void resetDriver(const EditorWindow &editor)
{
    isResetDue = true;
    editor.viewport().playback().seek(0);
}

constexpr auto stuckFlag = "--quit-while-stuck";

/// An editor that saves and quits while a task that has a context never returns.
int quitWhileStuck(int argc, char **argv)
{
    const QString look = QString::fromLocal8Bit(argv[2]);
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, argv[3]);
    platform::prepareProcess(); // Again, since on Windows it tells Qt of that folder.
    QCoreApplication::setApplicationName("Sward");
    const auto driver = [&](QWidget &window, Document &document) {
        Worker worker("stuck", windowShareGroup());
        worker.post([](const Task &task) {
            task.deliver([] { QCoreApplication::exit(); });
            QThread::sleep(3600);
        });
        QCoreApplication::exec();
        document.setValue("wind_speed", 7.25);
        if (!QTest::qWaitFor([] { return copies().contains("7.25"); }, patience))
            return 2;
        document.save(look);
        return window.close() ? 0 : 1;
    };
    return runEditor(
        argc, argv, look, {}, [](Look &) {}, driver);
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString &name) const { return m_folder->filePath(name); }

    [[nodiscard]] Look savedHill() const
    {
        Look look = lookNamed("plain");
        look.modules["wind.glsl"] = "// Saved.\n" + *builtInModule("wind.glsl");
        saveLook(*SnapshotBuilder().build(look), path("hill.sward"));
        return openLook(path("hill.sward"));
    }

private slots:
    void initTestCase() { epoxy_glGetGraphicsResetStatusARB = resetStatus; }

    void init()
    {
        m_folder.emplace();
        QDir(recoveryFolder()).removeRecursively();
    }

    void offersTheWorkUntilItIsRestored()
    {
        const Look saved = savedHill();
        Look work = withValues(saved, {{"wind_speed", 9}});
        work.modules["wind.glsl"].prepend("// Unsaved.\n");
        work.paintedMaps["paint_color"] = plainImage(QColor(200, 40, 40, 90));
        addLayer(work, PresetStore().openSpecies("reeds"));
        work.graph.layers.first().hidden = true;
        work.values["reeds1_paint"] = ""; // A map that was painted has no path.
        work.paintedMaps["reeds1_paint"] = plainImage(Qt::gray);
        RecoveryCopy().write({work, true});

        std::optional<DialogAnswers> answers(QStringList{"Later"});
        const EditorWindow editor("plain", windowSize);
        QTRY_VERIFY(answers->isDone());
        VERIFY_CONTAINS(answers->messages(), "Restore the unsaved changes to “hill”?");
        QVERIFY(!editor.document().isModified());

        answers.emplace(QStringList{"Restore", "OK"});
        QVERIFY(editor.choose("File/Recover Unsaved Work"));
        QVERIFY(haveSameContent(editor.document().look(), work));
        QCOMPARE(editor.document().look().path, saved.path);
        QVERIFY(editor.window().isWindowModified());
        QVERIFY(haveSameContent(openLook(saved.path), saved));
        QTRY_VERIFY(notices(editor).contains("so they are paused"));
        QCOMPARE(copies().count("// Unsaved."), 1);
        editor.screenshot("recovery-restored");

        QVERIFY(editor.choose("File/Recover Unsaved Work"));
        VERIFY_CONTAINS(answers->messages(), "There is no unsaved work");
        editor.document().undoStack()->undo();
        QVERIFY(haveSameContent(editor.document().look(), saved));
    }

    void startsWithTheShaderPausedThatWasRunning()
    {
        RecoveryCopy().write({savedHill(), false});
        const EditorWindow editor(path("hill.sward"), windowSize);
        QVERIFY(editor.picture().isNull());
        QCOMPARE(editor.programsCompiled(), 0);
        editor.screenshot("recovery-paused");
        QVERIFY(click(editor.find<EditorPanel>(), "Resume"));
        QVERIFY(!editor.picture().isNull());

        // The first word from the compile thread comes before the driver has the code.
        QString copyWhenChecked;
        connect(&editor.viewport().renderer(), &LiveRenderer::diagnosed, this,
                [&] { copyWhenChecked = copies(); });
        editor.document().edit("Slow down the copy", [](Look &look) {
            look.paintedMaps["paint_color"] = plainImage(Qt::red, 2048);
        });
        typeAfter(openModule(editor, "wind.glsl"), "// Saved.", " Fresh.\rbroken");
        QTRY_VERIFY_WITH_TIMEOUT(!copyWhenChecked.isEmpty(), patience);
        VERIFY_CONTAINS(copyWhenChecked, "// Saved. Fresh.");
    }

    void theLibrarySkipsALookThatItDiedDrawing()
    {
        const PresetEntry entry{.kind = "look", .path = savedHill().path};
        const auto faultOfDrawing = [&] {
            QString fault;
            Worker worker("thumbnail");
            worker.post([&] {
                fault =
                    refusalOf([&] { std::ignore = ThumbnailPainter(path("cache")).picture(entry, true); });
            });
            worker.wait();
            return fault;
        };
        QCOMPARE(faultOfDrawing(), "");
        QDir cache(path("cache"));
        const QStringList files = cache.entryList(QDir::Files);
        QCOMPARE(files.size(), 1);
        cache.rename(files.first(), files.first() + ".drawing");
        VERIFY_CONTAINS(faultOfDrawing(), "Sward stopped while it drew");

        writeFile(path("hill.shaders/wind.glsl"),
                  (*builtInModule("wind.glsl") + "uniform float mended;\n").toUtf8());
        QCOMPARE(faultOfDrawing(), "");
    }

    void twoEditorsLeaveEachOthersCopiesAlone()
    {
        const EditorWindow first("plain", windowSize);
        first.document().setValue("wind_speed", 7.25);
        QTRY_VERIFY_WITH_TIMEOUT(copies().contains("7.25"), patience);
        {
            const DialogAnswers none({});
            const EditorWindow second("plain", windowSize);
            second.document().setValue("wind_speed", 8.75);
            QTRY_VERIFY_WITH_TIMEOUT(copies().contains("8.75"), patience);
            VERIFY_CONTAINS(copies(), "7.25");
        }
        QVERIFY(!copies().contains("8.75"));
        VERIFY_CONTAINS(copies(), "7.25");
        saveAs(first, path("first.sward"));
        QTRY_VERIFY_WITH_TIMEOUT(QDir(recoveryFolder()).isEmpty(), patience);
    }

    void aFullDiskOrUnwritableFolderKeepsTheWork()
    {
        const Look saved = savedHill();
        const EditorWindow editor(saved.path, windowSize);
        editor.picture();
        editor.document().setValue("wind_speed", 7.25);
        QTRY_VERIFY_WITH_TIMEOUT(copies().contains("7.25"), patience);
        const DialogAnswers answers({"OK", "OK"});

#ifdef Q_OS_UNIX // Windows has no limit on a file's size, to stand in for a full disk.
        bool wasWarned = false;
        { // Nothing is checked in here, since the test's own log may be a file.
            const auto fullDisk = fillDisk();
            editor.document().setValue("wind_speed", 8.75);
            const auto &status = editor.find<QStatusBar>();
            wasWarned = QTest::qWaitFor(
                [&] { return status.currentMessage().startsWith("No recovery copy can be kept"); }, patience);
            std::ignore = editor.choose("File/Save");
        }
        QVERIFY(wasWarned);
        VERIFY_CONTAINS(answers.messages(), "hill.sward: The file cannot be written");
        QVERIFY(haveSameContent(openLook(saved.path), saved));
        QCOMPARE(QDir(path("")).entryList({"hill.sward*"}), QStringList{"hill.sward"});
        QTRY_VERIFY_WITH_TIMEOUT(copies().contains("8.75"), patience);
#endif

        editor.document().setValue("wind_speed", 9.5);
        writeFile(path("hill.paint"), "a file where the folder belongs");
        editor.document().edit("Paint",
                               [](Look &look) { look.paintedMaps["paint_color"] = plainImage(Qt::red); });
        QVERIFY(editor.choose("File/Save"));
        VERIFY_CONTAINS(answers.messages(), "paint_color.png: The file cannot be written");
        QVERIFY(editor.window().isWindowModified());

        QFile::remove(path("hill.paint"));
        QVERIFY(editor.choose("File/Save"));
        QCOMPARE(openLook(saved.path).values["wind_speed"], 9.5);
    }

    void rebuildsALostContext_data()
    {
        QTest::addColumn<QByteArray>("presenter");
        QTest::newRow("raster") << QByteArray("raster");
        QTest::newRow("gl") << QByteArray("gl");
    }

    void rebuildsALostContext()
    {
        QFETCH(QByteArray, presenter);
        resetTakesObjects = presenter == "raster";
        qputenv("SWARD_PRESENTER", presenter);
        const EditorWindow editor("plain", windowSize);
        qunsetenv("SWARD_PRESENTER");
        const QImage before = editor.picture();

        resetDriver(editor);
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QStatusBar>().currentMessage().contains("rebuilt"), patience);
        QCOMPARE(meanDifference(editor.picture(), before), 0);
        editor.screenshot("recovery-rebuilt-" + presenter);

        resetDriver(editor);
        QTRY_VERIFY_WITH_TIMEOUT(notices(editor).contains("reset twice"), patience);
        QVERIFY(editor.picture().isNull());
    }

    void quitDoesNotWaitForAStuckTask()
    {
        QProcess editor;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", m_folder->path());
        editor.setProcessEnvironment(environment);
        editor.start(QCoreApplication::applicationFilePath(), {stuckFlag, savedHill().path, path("home")});
        QVERIFY(editor.waitForFinished(patience));
        QCOMPARE(editor.exitStatus(), QProcess::NormalExit);
        QCOMPARE(editor.exitCode(), 0);
        QCOMPARE(openLook(path("hill.sward")).values["wind_speed"], 7.25);
        VERIFY_CONTAINS(readFile(path(isWindows ? "home/Sward/Sward.ini" : "home/Sward/Sward.conf")),
                        "[window]");
        QVERIFY(QDir(path("home/Sward/recovery")).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot));
    }

    void losesLittleWhenKilled()
    {
        runKills(savedHill().path, setting("SWARD_KILLS", 4), setting("SWARD_SEED", 1));
    }

    void undoesEveryRandomAction()
    {
        const EditorWindow editor("plain", windowSize);
        saveAs(editor, path("hill.sward"));
        editor.picture();
        Document &document = editor.document();
        const Look first = document.look();

        const int actions = setting("SWARD_ACTIONS", 150);
        RandomUser user(editor, setting("SWARD_SEED", 1));
        qsizetype mostLayers = 0;
        for (int action = 1; action <= actions; ++action) {
            user.act();
            mostLayers = std::max(mostLayers, document.look().graph.layers.size());
            if (action % 10 > 0)
                continue;
            QVERIFY(editor.choose("File/Save"));
            QVERIFY(!document.isModified());
            const Look reopened = openLook(first.path);
            QCOMPARE(numbersOf(*SnapshotBuilder().build(reopened)),
                     numbersOf(*document.wholeSnapshot().get()));
            QCOMPARE(reopened.graph, document.look().graph);
            QCOMPARE(reopened.layout, document.look().layout);
            QCOMPARE(reopened.modules, document.look().modules);
            QCOMPARE(reopened.paintedMaps, document.look().paintedMaps);
        }
        editor.screenshot("random-actions");
        qInfo("%d actions left %d undo steps, %lld nodes, %lld wires, %lld modules and %lld painted maps. %d "
              "programs were compiled.",
              actions, document.undoStack()->index(), document.look().graph.nodes.size(),
              document.look().graph.wires.size(), document.look().modules.size(),
              document.look().paintedMaps.size(), editor.programsCompiled());
        QVERIFY(document.undoStack()->index() > actions / 20);
        QVERIFY(mostLayers > 0);

        user.undoEverything();
        Look last = document.look();
        // A module that has been saved keeps its file, now with the built-in text.
        last.modules.removeIf(
            [](const auto &module) { return module.value() == builtInModule(module.key()); });
        QCOMPARE(last.modules.keys(), first.modules.keys());
        QCOMPARE(last.values, first.values);
        QVERIFY(haveSameContent(last, first));
    }
};

int main(int argc, char **argv)
{
    if (argc == 4 && qstrcmp(argv[1], stuckFlag) == 0)
        return quitWhileStuck(argc, argv);
    const QApplication application(argc, argv);
    if (isVictim())
        return editUntilKilled();
    RecoveryTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "recovery_test.moc"
