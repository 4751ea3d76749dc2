// An artist's first hour, from the moving meadow to a shader that reloads, through the real window.
#include "app/editor/editor_panel.h"
#include "app/nodes/node_canvas.h"
#include "app/window/main_window.h"
#include "core/look/look_watcher.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/systems.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QStatusBar>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>
#include <Qsci/qsciscintilla.h>

using namespace sward;
using namespace sward::test;

namespace {

const QString strengthRead = "float strength = wind_strength_at(place)";

/// Plays for a few frames, and pauses again.
void playAWhile(const EditorWindow &editor)
{
    const QSignalSpy frames(&editor.viewport(), &Viewport::frameShown);
    const double start = editor.viewport().playback().seconds();
    QTest::keyClick(&editor.pane(), Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(frames.size() >= 3 && editor.viewport().playback().seconds() > start + 0.5,
                             patience);
    QTest::keyClick(&editor.pane(), Qt::Key_Space);
}

bool hasGlWidget(const QWidget &window)
{
    return std::ranges::any_of(window.findChildren<QWidget *>(),
                               [](const QWidget *child) { return child->inherits("QOpenGLWidget"); });
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("SWARD_PRESENTER"); }

    void walk_data()
    {
        QTest::addColumn<QByteArray>("presenter");
        QTest::newRow("raster") << QByteArray("raster");
        QTest::newRow("gl") << QByteArray("gl");
    }

    void walk()
    {
        QFETCH(QByteArray, presenter);
        qputenv("SWARD_PRESENTER", presenter);
        const EditorWindow editor;
        Document &document = editor.document();
        const auto value = [&](const char *name) { return document.snapshot()->values[name].toDouble(); };
        QCOMPARE(hasGlWidget(editor.window()), presenter == "gl");

        // A meadow, the right way up, that moves in the wind.
        const QImage first = editor.picture();
        QCOMPARE(first.size(), editor.pane().size());
        const QColor sky = first.pixelColor(first.width() / 2, 2);
        const QColor grass = first.copy(0, first.height() * 3 / 4, first.width(), first.height() / 4)
                                 .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                 .pixelColor(0, 0);
        QVERIFY(sky.blue() > sky.red() && grass.green() > grass.blue() + 20);
        playAWhile(editor);
        const QImage later = editor.picture();
        QVERIFY(meanDifference(first, later) > 1);
        editor.screenshot("walk-1-meadow-" + presenter);

        // A slider drag shows, compiles nothing, and is one undo step.
        const int compiled = editor.programsCompiled();
        const double strength = value("wind_strength");
        dragSlider(editor, "wind_strength", 50);
        QVERIFY(value("wind_strength") > strength);
        const QImage windy = editor.picture();
        QVERIFY(meanDifference(later, windy) > 1);
        QCOMPARE(editor.programsCompiled(), compiled);
        QCOMPARE(document.undoStack()->count(), 1);
        QVERIFY(editor.window().isWindowModified());

        // Half-typed code is marked, and leaves the last good picture moving, its sliders working.
        QsciScintilla &code = openModule(editor, "wind.glsl");
        typeAfter(code, strengthRead, " *");
        const LiveRenderer &renderer = editor.viewport().renderer();
        QTRY_VERIFY_WITH_TIMEOUT(hasErrors(renderer.diagnostics()), patience);
        QCOMPARE(renderer.diagnostics().first().place.file, "wind.glsl");
        QVERIFY(code.text(renderer.diagnostics().first().place.line - 1).contains(strengthRead));
        QCOMPARE(editor.picture(), windy);
        QVERIFY(editor.find<QLabel>("compileStatus").text().contains("errors"));
        editor.screenshot("walk-2-broken-" + presenter);
        playAWhile(editor);
        const QImage stillMoving = editor.picture();
        QVERIFY(meanDifference(windy, stillMoving) > 1);
        dragSlider(editor, "blade_height", 20);
        const QImage taller = editor.picture();
        QVERIFY(meanDifference(stillMoving, taller) > 1);

        // It recompiles as the line is finished.
        typeAfter(openModule(editor, "wind.glsl"), strengthRead + " *", " 0.25");
        QTRY_VERIFY_WITH_TIMEOUT(editor.programsCompiled() > compiled, patience);
        QVERIFY(meanDifference(taller, editor.picture()) > 1);
        QVERIFY(renderer.diagnostics().isEmpty());

        // The same wind blows in the top-down view.
        QTest::keyClick(&code, Qt::Key_2, Qt::ControlModifier);
        QVERIFY(editor.pane(ViewKind::TopDown).isVisible() && !editor.pane().isVisible());
        const QImage above = editor.picture(ViewKind::TopDown);
        typeValue(editor, "wind_strength", "1,9");
        QCOMPARE(value("wind_strength"), 1.9);
        QVERIFY(meanDifference(above, editor.picture(ViewKind::TopDown)) > 0.3);
        QVERIFY(editor.choose("View/Split"));
        editor.screenshot("walk-3-split-" + presenter);
        QVERIFY(editor.choose("View/Field"));

        // The wind becomes a preset, and goes onto another look.
        saveInLibrary(editor, "wind", "Gale of mine");
        {
            const DialogAnswers answers({"Don’t Save"});
            chooseInLibrary(editor, "alpine");
            QTRY_VERIFY(answers.isDone());
        }
        QCOMPARE(document.look().name, "Alpine");
        const double height = value("blade_height");
        chooseInLibrary(editor, "gale of mine");
        QCOMPARE(value("wind_strength"), 1.9);
        QCOMPARE(value("blade_height"), height);
        QVERIFY(document.look().modules.contains("wind.glsl"));

        // It is saved, and another program changes its shader.
        saveAs(editor, editor.path("hill"));
        QVERIFY(QFile::exists(editor.path("hill.sward")));
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(editor.window().windowTitle().startsWith("hill.sward"));
        const QImage saved = editor.picture();
        writeFile(editor.path("hill.shaders/wind.glsl"),
                  builtInModule("wind.glsl")->replace(strengthRead, strengthRead + " * 0.0").toUtf8());
        QTRY_VERIFY_WITH_TIMEOUT(document.look().modules["wind.glsl"].contains(strengthRead + " * 0.0"),
                                 patience);
        QVERIFY(meanDifference(saved, editor.picture()) > 1);
        QVERIFY(openModule(editor, "wind.glsl").text().contains(strengthRead + " * 0.0"));
        editor.screenshot("walk-4-reloaded-" + presenter);
    }

    void undoFollowsTheFocus()
    {
        const EditorWindow editor;
        typeValue(editor, "wind_speed", "7");
        QsciScintilla &code = openModule(editor, "wind.glsl");
        const QString text = code.text();
        typeAfter(code, "One wind", "123");

        QTest::keyClick(&code, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(code.text(), text);
        QVERIFY(editor.choose("Edit/Redo Typing"));
        QVERIFY(code.text().contains("One wind123"));
        QCOMPARE(editor.document().snapshot()->values["wind_speed"].toDouble(), 7);

        editor.pane().setFocus();
        QTest::keyClick(&editor.pane(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document().snapshot()->values["wind_speed"].toDouble() != 7);
        QVERIFY(code.text().contains("One wind123"));
    }

    void asksBeforeLosingChanges()
    {
        const EditorWindow editor;
        // Closed at once, before the editor has handed over what was typed.
        typeAfter(openModule(editor, "wind.glsl"), "One wind", "123");
        {
            const DialogAnswers answers({"Cancel"});
            QVERIFY(!editor.window().close());
            QVERIFY(answers.messages().contains("Meadow"));
        }
        const DialogAnswers answers({"Save", editor.path("kept.sward")});
        QVERIFY(editor.window().close());
        QVERIFY(readFile(editor.path("kept.shaders/wind.glsl")).contains("One wind123"));
    }

    void savesADottedNameAndAHalfTypedNumber()
    {
        const EditorWindow editor;
        saveAs(editor, editor.path("hill v1.2"));
        const QString path = editor.path("hill v1.2.sward");
        const QByteArray first = readFile(path);
        QVERIFY(!first.isEmpty());

        typeValue(editor, "wind_speed", "7");
        {
            const DialogAnswers answers({editor.path("hill v1.2"), "Cancel"});
            QVERIFY(editor.choose("File/Save As"));
            QVERIFY(answers.messages().contains("hill v1.2.sward"));
            QCOMPARE(readFile(path), first);
        }

        editor.activate();
        QTest::keyClick(&editor.find<NodeCanvas>(), Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "9");
        QVERIFY(editor.choose("File/Save"));
        QVERIFY(readFile(path).contains("\"wind_speed\": 9"));
    }

    void namesAMissingFileUntilItIsBack()
    {
        const EditorWindow editor;
        QImage map(8, 8, QImage::Format_Grayscale8);
        map.fill(0);
        QVERIFY(map.save(editor.path("hills.png")));
        editor.document().setValue("card_texture", editor.path("hills.png"));
        auto &notice = editor.find<QToolButton>("unreadFile");
        QVERIFY(!notice.isVisible());

        QVERIFY(QFile::remove(editor.path("hills.png")));
        QTRY_VERIFY_WITH_TIMEOUT(notice.isVisible(), patience);
        QVERIFY(click(editor.window(), "Cannot read hills.png"));
        const auto &canvas = editor.find<NodeCanvas>();
        QTRY_VERIFY(canvas.rect().contains(canvas.controlRect("card_texture")));
        editor.screenshot("missing-file");

        QVERIFY(map.save(editor.path("hills.png")));
        QTRY_VERIFY_WITH_TIMEOUT(!notice.isVisible(), patience);
    }

    void searchFindsTheGrassDensityFirst()
    {
        const EditorWindow editor;
        auto &canvas = editor.find<NodeCanvas>();
        QTest::keyClicks(canvas.findChild<QLineEdit *>(), "density\r");
        QTest::keyClick(&canvas, Qt::Key_Right);
        QVERIFY(editor.document().snapshot()->values["blade_density"].toDouble() > 250);
    }

    void keepsBothSidesOfAConflict()
    {
        const EditorWindow editor;
        typeValue(editor, "wind_speed", "7");
        saveAs(editor, editor.path("hill.sward"));
        typeValue(editor, "wind_speed", "8");

        const DialogAnswers answers({"Save Mine As", editor.path("mine.sward")});
        const QByteArray theirs =
            readFile(editor.path("hill.sward")).replace("\"wind_speed\": 7", "\"wind_speed\": 9");
        writeFile(editor.path("hill.sward"), theirs);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(editor.path("mine.sward")), patience);
        QVERIFY(readFile(editor.path("mine.sward")).contains("\"wind_speed\": 8"));
        QCOMPARE(readFile(editor.path("hill.sward")), theirs);
    }

    void asksOnceBeforeSavingOverOtherWork()
    {
        const EditorWindow editor;
        const QString look = editor.path("hill.sward");
        const QString module = editor.path("hill.shaders/wind.glsl");
        const auto save = [&](const QString &item, const QStringList &replies) {
            const DialogAnswers answers(replies);
            editor.activate();
            return editor.choose(item) && answers.isDone() ? answers.messages() : "unanswered";
        };
        typeValue(editor, "wind_speed", "7");
        writeFile(look, "another look");
        writeFile(module, "// its wind");
        // The save dialog asks about the look's file, and Sward about the rest.
        const QString question = save("File/Save As", {look, "Yes", "Cancel"}).section("other work", 1);
        QVERIFY(question.contains("wind.glsl") && !question.contains("hill.sward"));
        QCOMPARE(readFile(look), "another look");
        QVERIFY(editor.window().isWindowModified());
        QVERIFY(save("File/Save As", {look, "Yes", "Replace"}).contains("wind.glsl"));
        QCOMPARE(readFile(look + ".bak"), "another look");
        QCOMPARE(readFile(module + ".bak"), "// its wind");

        typeValue(editor, "wind_speed", "8");
        const QByteArray saved = readFile(look);
        writeFile(look, "<<<<<<< HEAD\n" + saved);
        QVERIFY(save("File/Save", {"Cancel"}).contains("hill.sward"));
        QVERIFY(readFile(look).startsWith("<<<<<<<") && editor.window().isWindowModified());
        QVERIFY(save("File/Save", {"Replace"}).contains("hill.sward"));
        QVERIFY(readFile(look + ".2.bak").startsWith("<<<<<<<"));
        QVERIFY(editor.find<QStatusBar>().currentMessage().contains("hill.sward.2.bak"));

        typeValue(editor, "wind_speed", "9");
        {
            const DialogAnswers answers({"Keep Mine"});
            writeFile(look, saved);
            QTRY_VERIFY_WITH_TIMEOUT(answers.isDone(), patience);
        }
        QCOMPARE(save("File/Save", {}), "");
        QCOMPARE(readFile(look + ".3.bak"), saved);
    }

    void aRenamedLookSaysWhatItLost()
    {
        const EditorWindow editor;
        editor.document().setModuleText("mine.glsl", "// mine\n");
        saveAs(editor, editor.path("hill.sward"));
        QVERIFY(QFile::copy(editor.path("hill.sward"), editor.path("dale.sward")));
        const DialogAnswers answers({editor.path("dale.sward")});
        QVERIFY(editor.choose("File/Open"));
        QVERIFY(editor.find<QStatusBar>().currentMessage().contains("dale.shaders lacks mine.glsl"));
        QCOMPARE(editor.find<QListWidget>("problems").findItems("lacks mine.glsl", Qt::MatchContains).size(),
                 1);
    }

    void remembersItsDocks()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("Window/Code"));
        QVERIFY(editor.window().close());

        LookWatcher watcher(editor.document());
        MainWindow again(editor.document(), watcher, editor.presets(), detectGlDevice());
        QCOMPARE(again.size(), editor.window().size());
        QVERIFY(!again.findChild<EditorPanel *>()->isVisibleTo(&again));
        QVERIFY(again.findChild<NodeCanvas *>()->isVisibleTo(&again));
    }

    void badFilesLeaveTheLookAsItWas()
    {
        const EditorWindow editor;
        typeValue(editor, "wind_speed", "7");
        const SnapshotPtr before = editor.document().snapshot();
        const QString name = isWindows ? "&amp;bad.sward" : "<b>bad.sward"; // It must not be read as HTML.
        for (const char *content :
             {"", "{\"format\": 1, \"kind\": \"lo", "{\"format\": 99, \"kind\": \"look\"}"}) {
            writeFile(editor.path(name), content);
            const DialogAnswers answers({editor.path(name), "OK"});
            QVERIFY(editor.choose("File/Open"));
            QVERIFY(answers.messages().contains(name));
            QVERIFY(editor.document().snapshot() == before);
        }

        SKIP_ON_WINDOWS("No file can take the name of a deleted folder while Sward still watches it.");
        // A save that fails keeps the changes marked.
        QDir().mkpath(editor.path("gone"));
        saveAs(editor, editor.path("gone/hill.sward"));
        typeValue(editor, "wind_speed", "8");
        QVERIFY(QDir(editor.path("gone")).removeRecursively());
        writeFile(editor.path("gone"), "a file where the folder was");
        const DialogAnswers answers({"OK"});
        QVERIFY(editor.choose("File/Save"));
        QVERIFY(answers.messages().contains("gone"));
        QVERIFY(editor.window().isWindowModified());
    }
};

QTEST_MAIN(WalkTest)
#include "walk_test.moc"
