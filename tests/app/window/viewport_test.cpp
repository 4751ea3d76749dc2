// The viewport in the real window: time, focus, debug views, and when it draws and compiles.
#include "app/controls/slider.h"
#include "app/timeline/time_ruler.h"
#include "app/timeline/timeline.h"
#include "app/window/cost_panel.h"
#include "app/window/debug_legend.h"
#include "app/workspace/focus_strip.h"
#include "app/workspace/probe_readout.h"
#include "core/scene/roles.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/passes/still_renderer.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QDockWidget>
#include <QLabel>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>
#include <Qsci/qsciscintilla.h>

using namespace sward;
using namespace sward::test;

namespace {

const QString strengthRead = "float strength = wind_strength_at(place)";

QString windTimes(const QString &factor)
{
    return builtInModule("wind.glsl")->replace(strengthRead, strengthRead + " * " + factor);
}

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("SWARD_PRESENTER"); }

    void showsWhatAStillRenderGives_data()
    {
        QTest::addColumn<QByteArray>("presenter");
        QTest::newRow("raster") << QByteArray("raster");
        QTest::newRow("gl") << QByteArray("gl");
    }

    void showsWhatAStillRenderGives()
    {
        QFETCH(QByteArray, presenter);
        qputenv("SWARD_PRESENTER", presenter);
        const EditorWindow editor;
        auto &ruler = editor.find<TimeRuler>();
        drag(ruler, {10, 10}, ruler.rect().center());
        QVERIFY(std::abs(editor.viewport().playback().seconds() - 15) < 0.5);
        const QImage before = editor.picture();
        QVERIFY(meanDifference(before, editor.still()) < 0.05);

        // A new speed leaves the gusts where they are, until a seek.
        typeValue(editor, "wind_speed", "9");
        QVERIFY(meanDifference(before, editor.picture()) < 0.2);
        QTest::keyClick(&ruler, Qt::Key_Right);
        const QImage sought = editor.picture();
        QVERIFY(meanDifference(before, sought) > 1);
        QVERIFY(meanDifference(sought, editor.still()) < 0.05);
    }

    void scrubsWithinTheLoop()
    {
        const EditorWindow editor;
        auto &loop = *editor.find<Timeline>().findChild<Slider *>();
        drag(loop, {20, 10}, {45, 10});
        const double length = editor.document().snapshot()->values["loop_length"].toDouble();
        QVERIFY(length > 0);
        auto &ruler = editor.find<TimeRuler>();
        drag(ruler, {10, 10}, ruler.rect().center());
        QVERIFY(std::abs(editor.viewport().playback().seconds() / length - 0.5) < 0.02);
        QVERIFY(editor.choose("Edit/Undo Change Loop length"));
        QCOMPARE(loop.value(), 0);
    }

    void aClickFocusesInOneUndoStep()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("Tools/Click to Focus"));
        const double yaw = editor.pane().camera().yaw;
        drag(editor.pane(), {100, 100}, {130, 100});
        QVERIFY(editor.pane().camera().yaw != yaw);
        editor.picture();
        const QPoint distant(editor.pane().width() / 2, editor.pane().height() * 6 / 10);
        // The grass stands in front of the ground that lies under the pointer.
        const double ground =
            (editor.pane().report().geometry.clipFromWorld * glm::dvec4(*editor.pane().groundAt(distant), 1))
                .w;
        QTest::mouseClick(&editor.pane(), Qt::LeftButton, {}, distant);
        QTRY_COMPARE_WITH_TIMEOUT(editor.document().undoStack()->count(), 1, patience);
        const QJsonObject values = editor.document().snapshot()->values;
        QVERIFY(values["lens_blur"].toDouble() > 0);
        QVERIFY(!editor.find<FocusStrip>().isOn());
        QVERIFY(values["lens_focus"].toDouble() > ground / 3 &&
                values["lens_focus"].toDouble() < ground * 1.05);
        QVERIFY(editor.choose("Edit/Undo Focus"));
        QVERIFY(!editor.document().isModified());
    }

    void aPausedPictureKeepsRefiningAndThenRests()
    {
        const EditorWindow editor;
        Viewport &viewport = editor.viewport();
        editor.document().setValue("tree_count", 0);
        editor.document().setValue("card_mode", "off");
        editor.document().setValue("blade_density", 10);
        editor.document().setValue("sun_shadows", 0);
        viewport.setFixedSize(160, 90);
        viewport.changeOptions([](FrameRequest &options) { options.quality = Quality::Medium; });
        const QImage settled = editor.picture();
        QTRY_VERIFY_WITH_TIMEOUT(viewport.samplesShown() > 2, patience);
        drag(editor.pane(), {50, 50}, {90, 50});
        QVERIFY(meanDifference(editor.picture(), settled) > 1);

        QTRY_VERIFY_WITH_TIMEOUT(viewport.samplesShown() > 2, patience);
        StillRenderer renderer;
        FrameRequest request = viewport.requestFor(editor.pane());
        QImage still;
        for (; request.sample < viewport.samplesShown(); ++request.sample)
            still = renderer.render(*editor.document().snapshot(), request);
        QVERIFY(meanDifference(editor.pane().picture(), still) < 0.05);

        QTRY_COMPARE_WITH_TIMEOUT(viewport.samplesShown(), refinedSamples, patience);
        const QSignalSpy frames(&viewport.renderer(), &LiveRenderer::drawn);
        QTest::qWait(500);
        QCOMPARE(frames.size(), 0);
    }

    void drawsNothingWhenPausedOrHidden()
    {
        const EditorWindow editor;
        editor.picture();
        QSignalSpy frames(&editor.viewport(), &Viewport::frameShown);
        hover(editor.pane(), {100, 100});
        QTest::qWait(700);
        QCOMPARE(frames.size(), 0);
        QVERIFY(editor.find<QLabel>("frameStatus")
                    .text()
                    .contains(QRegularExpression("blades.*triangles.*draw calls.*ms")));

        editor.window().hide();
        QVERIFY(editor.choose("View/Play"));
        QTest::qWait(700);
        QCOMPARE(frames.size(), 0);
        editor.window().show();
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() >= 2, patience);
    }

    void aSlowDragGivesUpPixelsAndPlantsUntilItEnds()
    {
        Pacer pacer(30);
        const FrameRequest whole;
        Pacer::Clock::time_point now = Pacer::Clock::now();
        const auto drawFrame = [&] {
            pacer.beginFrame(now);
            FrameRequest request = pacer.reduced(whole, false);
            const int milliseconds = 100 * request.size.width() * request.size.height() / (1280 * 720);
            pacer.endFrame(now += std::chrono::milliseconds(milliseconds), milliseconds);
            return request;
        };
        pacer.noteChange();
        QCOMPARE(drawFrame().size, whole.size);
        FrameRequest dragged;
        for (int move = 0; move < 5; ++move) {
            pacer.noteChange();
            dragged = drawFrame();
        }
        QVERIFY(dragged.size.height() > 300 && dragged.size.height() < 400);
        QVERIFY(dragged.density < 0.3);
        now += Pacer::rest;
        QCOMPARE(drawFrame().size, whole.size);
    }

    void thinsTheLookToItsBladeBudget()
    {
        const EditorWindow editor;
        editor.find<QDockWidget>("cost").show();
        auto &panel = editor.find<CostPanel>();
        const QLabel &count = editor.find<QLabel>("bladeCount");
        const QImage whole = editor.picture();
        auto &budget = *panel.findChild<Slider *>();
        budget.setValue(10);
        emit budget.edited(10);
        QTRY_VERIFY_WITH_TIMEOUT(count.text().contains("over budget"), patience);
        QVERIFY(editor.find<QLabel>("blades").text() != "0.00 ms");

        QVERIFY(click(panel, "Thin to Budget"));
        QTRY_VERIFY_WITH_TIMEOUT(!count.text().contains("over budget"), patience);
        const int blades = count.text().remove(QRegularExpression("\\D")).toInt();
        QVERIFY2(blades > 7000 && blades <= 10000, qPrintable(count.text()));
        QVERIFY(editor.picture() != whole);
        QVERIFY(editor.choose("Edit/Undo Thin to Budget"));
        QCOMPARE(editor.picture(), whole);
    }

    void compilesOnlyTheNewestEdit()
    {
        const EditorWindow editor;
        const QImage original = editor.picture();
        const int atStart = editor.programsCompiled();
        editor.document().setModuleText("wind.glsl", "// A comment.\n" + *builtInModule("wind.glsl"));
        QCOMPARE(editor.picture(), original);
        QCOMPARE(editor.programsCompiled(), atStart);

        const QSignalSpy finished(&editor.viewport().renderer(), &LiveRenderer::compileFinished);
        for (const char *factor : {"3.0", "2.0", "broken", "0.0"})
            editor.document().setModuleText("wind.glsl", windTimes(factor));
        const QImage calm = editor.picture();
        QCOMPARE(finished.size(), 1);
        QVERIFY(meanDifference(calm, editor.still()) < 0.05);

        // The function has just been edited, so its numbers are live.
        const int afterEdit = editor.programsCompiled();
        editor.document().setModuleText("wind.glsl", windTimes("-1.5"));
        QVERIFY(meanDifference(editor.picture(), calm) > 1);
        editor.document().setModuleText("wind.glsl", windTimes("0.0"));
        QCOMPARE(editor.picture(), calm);
        QCOMPARE(editor.programsCompiled(), afterEdit);

        // Paused, code waits and values do not.
        QVERIFY(editor.choose("Code/Pause Live Compiling"));
        editor.document().setModuleText("wind.glsl", windTimes("2.0"));
        QCOMPARE(editor.picture(), calm);
        editor.document().setValue("blade_height", 1.2);
        const QImage tall = editor.picture();
        QVERIFY(meanDifference(calm, tall) > 1);
        QVERIFY(editor.choose("Code/Pause Live Compiling"));
        QVERIFY(meanDifference(tall, editor.picture()) > 1);
    }

    void newerCodeDoesNotWaitBehindOlder()
    {
        const EditorWindow editor;
        const QImage original = editor.picture();
        LiveRenderer &renderer = editor.viewport().renderer();
        // The builders stay at this gate as they would inside a driver.
        std::promise<void> stuck;
        renderer.setCompileGate([&] { return stuck.get_future().share(); });
        editor.document().setModuleText("wind.glsl", windTimes("sqrt(4.0)"));
        editor.document().finishParsing();
        QTest::qWait(200);
        QVERIFY(renderer.isCompiling());

        renderer.setCompileGate({});
        editor.document().setModuleText("wind.glsl", windTimes("0.0"));
        QVERIFY(meanDifference(editor.picture(), original) > 1);
        QVERIFY(meanDifference(editor.picture(), editor.still()) < 0.05);
    }

    void survivesEndlessLoops()
    {
        const EditorWindow editor;
        const QImage good = editor.picture();
        const LiveRenderer &renderer = editor.viewport().renderer();
        const QString loop = "1.0;\nfor (float x = 0.0; x < 1.0; x += wind_lean) strength += 0.001";
        editor.document().setValue("wind_lean", 0);
        const QImage upright = editor.picture();
        editor.document().setModuleText("wind.glsl", windTimes(loop));
        QCOMPARE(editor.picture(), upright);
        QVERIFY(renderer.diagnostics().value(0).message.contains("loop"));

        editor.document().setValue("wind_lean", 0.5);
        const QImage leaning = editor.picture();
        QVERIFY(renderer.diagnostics().isEmpty());
        QVERIFY(meanDifference(good, leaning) > 1);

        editor.document().setValue("wind_lean", 0);
        QCOMPARE(editor.picture(), leaning);
        QCOMPARE(renderer.diagnostics().value(0).place.file, "wind.glsl");
    }

    void feedsTheMouseToASingleFileShader()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("split.frag"),
                  "void mainImage(out vec4 color, vec2 at) { color = vec4(step(at.x, iMouse.x)); }\n");
        const EditorWindow editor(folder.filePath("split.frag"));
        QCOMPARE(editor.picture().pixelColor(100, 50), Qt::black);
        hover(editor.pane(), {200, 100});
        QCOMPARE(editor.picture().pixelColor(190, 50), Qt::white);
        QCOMPARE(editor.picture().pixelColor(210, 50), Qt::black);
        editor.screenshot("single-file");
    }

    void showsEachDebugView()
    {
        const EditorWindow editor;
        QList<QImage> seen{editor.picture()};
        auto &legend = editor.find<DebugLegend>();
        QVERIFY(!legend.isVisible());
        for (const char *view :
             {"Overdraw", "Wind", "Normals", "Clouds", "Trails", "Ground", "Detail Levels"}) {
            QVERIFY(editor.choose(QString("View/Debug/") + view));
            QVERIFY2(!seen.contains(editor.picture()), view);
            seen.append(editor.picture());
        }
        editor.screenshot("debug-levels");
        QVERIFY(click(legend, "Near Blades"));
        QVERIFY(meanDifference(seen.last(), editor.picture()) > 1);
        QVERIFY(click(legend, "Near Blades"));
        QVERIFY(editor.choose("View/Debug/Finished Picture"));

        // Turned around, a frozen culling camera has left the ground without blades.
        QVERIFY(editor.choose("View/Debug/Freeze Culling Camera"));
        drag(editor.pane(), {20, 100}, {20 + editor.pane().height(), 140});
        const QImage frozen = editor.picture();
        editor.screenshot("debug-frozen");
        QVERIFY(click(legend, "Freeze Culling Camera"));
        QVERIFY(meanDifference(frozen, editor.picture()) > 1);
        QVERIFY(!legend.isVisible());
    }

    void readsTheProbeUnderTheMouse()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("View/Top-down"));
        QsciScintilla &code = openModule(editor, "wind.glsl");
        QVERIFY(code.findFirst("place / wind_scale", false, true, false, false, true, 0, 0));
        QVERIFY(editor.choose("Code/Probe Expression"));
        editor.picture();
        ViewPane &above = editor.pane(ViewKind::TopDown);
        hover(above, {420, 260});
        const auto &readout = editor.find<ProbeReadout>();
        QTRY_VERIFY_WITH_TIMEOUT(!readout.text().isEmpty(), patience);
        const double scale = editor.document().snapshot()->values["wind_scale"].toDouble();
        const glm::dvec3 ground = above.groundAt({420, 260}).value();
        QVERIFY2(std::abs(readout.text().section(',', 0, 0).toDouble() - ground.x / scale) < 0.03,
                 qPrintable(readout.text()));
        QVERIFY2(std::abs(readout.text().section(',', 1, 1).toDouble() - ground.z / scale) < 0.03,
                 qPrintable(readout.text()));
        editor.screenshot("probe");
    }

    void fitsASmallScreen()
    {
        const EditorWindow editor("plain", {1366, 700});
        for (const char *tool : {"Tools/Paint", "Tools/Compare", "Tools/Reference"})
            QVERIFY(editor.choose(tool));
        editor.picture();
        QCOMPARE(editor.window().size(), QSize(1366, 700));
        editor.screenshot("every-tool");

        const int width = editor.viewport().width();
        QVERIFY(editor.choose("Window/Viewport Alone"));
        QTRY_VERIFY(editor.viewport().width() > width);
        QVERIFY(editor.choose("Window/Reset Layout"));
        QVERIFY(editor.find<QDockWidget>("code").isVisible());
    }
};

QTEST_MAIN(ViewportTest)
#include "viewport_test.moc"
