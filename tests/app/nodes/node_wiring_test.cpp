// Nodes and wires, made with the mouse and the keys, and what they do to the picture.
#include "app/workspace/idle_notice.h"
#include "app/workspace/probe_readout.h"
#include "core/look/look_file.h"
#include "tests/app/support/canvas_bench.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/user.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

using namespace sward;
using test::CanvasBench;

namespace {

/// Adds a node through the menu at a socket, which wires it in.
void drive(CanvasBench &bench, const QString &parameter, const QString &search)
{
    bench.reveal(parameter);
    bench.click(bench.canvas.inputSocketRect(parameter).center());
    bench.typeAndEnter(search);
}

void add(CanvasBench &bench, const QString &search)
{
    bench.press(Qt::Key_A, Qt::ShiftModifier);
    bench.typeAndEnter(search);
}

} // namespace

class NodeWiringTest : public QObject {
    Q_OBJECT

private slots:
    void aWireIsDrawnMovedAndRemoved()
    {
        CanvasBench bench;
        drive(bench, "bench_speed", "noise");
        QCOMPARE(bench.graph().wires["bench_speed"], "noise1");
        QCOMPARE(bench.undoSteps(), 1);
        QVERIFY(!bench.anyCardsOverlap());

        const auto socket = [&](const char *name) { return bench.canvas.inputSocketRect(name).center(); };
        test::drag(bench.canvas, socket("bench_speed"), socket("bench_amount"));
        QCOMPARE(bench.graph().wires.keys(), {"bench_amount"});
        QVERIFY(bench.number("bench_amount") > 0);
        test::drag(bench.canvas, bench.canvas.outputSocketRect("noise1").center(),
                   bench.canvas.controlRect("bench_tint").center());
        test::drag(bench.canvas, socket("bench_speed"), bench.canvas.headerRect("noise1").center());
        QCOMPARE(bench.graph().wires.size(), 3);
        bench.click(socket("bench_tint")); // It offers a second node, and leaves the first.
        QVERIFY(QApplication::activePopupWidget());
        bench.press(Qt::Key_Escape);
        QCOMPARE(bench.undoSteps(), 4);
        test::drag(bench.canvas, socket("bench_tint"), socket("bench_tint") - QPoint(25, 0));
        QVERIFY(!bench.graph().wires.contains("bench_tint"));

        bench.document.undoStack()->setIndex(0);
        QVERIFY(bench.canvas.headerRect("noise1").isEmpty());
        QVERIFY(!bench.document.isModified());
    }

    void aSecondWireIsMultipliedAddedOrPutInPlace()
    {
        CanvasBench bench({1400, 700});
        drive(bench, "bench_speed", "slope");
        add(bench, "noise");
        const Graph before = bench.graph();
        const auto wireNoise = [&] {
            bench.document.undoStack()->setIndex(2);
            bench.press(Qt::Key_Home);
            test::drag(bench.canvas, bench.canvas.outputSocketRect("noise1").center(),
                       bench.canvas.controlRect("bench_speed").center());
        };
        wireNoise();
        bench.press(Qt::Key_Escape);
        QCOMPARE(bench.graph(), before);

        const QMap<QString, QString> joined{
            {"bench_speed", "math1"}, {"math1_a", "slope1"}, {"math1_b", "noise1"}};
        wireNoise();
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.graph().wires, joined);
        QCOMPARE(bench.value("math1_operation"), "multiply");
        QVERIFY(bench.number("math1_a") == 1 && bench.number("math1_b") == 1);
        QCOMPARE(bench.undoSteps(), 3);
        QVERIFY(!bench.anyCardsOverlap());
        wireNoise();
        QVERIFY(bench.chooseInMenu("Add to slope1"));
        QCOMPARE(bench.graph().wires, joined);
        QCOMPARE(bench.value("math1_operation"), "add");
        wireNoise();
        QVERIFY(bench.chooseInMenu("Replace slope1"));
        QCOMPARE(bench.graph().wires.values(), {"noise1"});

        // So is a new node's, and a color's.
        drive(bench, "bench_tint", "gradient");
        bench.reveal("bench_tint");
        bench.press(Qt::Key_W);
        bench.typeAndEnter("cells");
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.graph().wires["bench_tint"], "combine_colors1");
        QCOMPARE(bench.graph().wires["combine_colors1_a"], "gradient1");
        QCOMPARE(bench.graph().wires["combine_colors1_b"], "cells1");
        QCOMPARE(bench.undoSteps(), 5);
    }

    void aRenamedNodeKeepsItsValuesWiresAndPlace()
    {
        CanvasBench bench;
        drive(bench, "bench_speed", "remap");
        drive(bench, "remap1_value", "noise");
        bench.document.setValue("remap1_to_high", 3);
        const Graph before = bench.graph();
        bench.reveal("remap1_value");
        const QRect header = bench.canvas.headerRect("remap1");
        bench.click(header.center());
        for (const char *refused : {"noise1", "2 banks", "Wind"}) {
            bench.press(Qt::Key_F2);
            bench.typeAndEnter(refused);
            QVERIFY2(!bench.notice().isEmpty() && bench.graph() == before, refused);
            bench.press(Qt::Key_Escape);
        }
        bench.press(Qt::Key_F2);
        bench.typeAndEnter("wet banks");
        QCOMPARE(bench.canvas.headerRect("wet_banks"), header);
        QCOMPARE(bench.graph().wires,
                 (QMap<QString, QString>{{"bench_speed", "wet_banks"}, {"wet_banks_value", "noise1"}}));
        QCOMPARE(bench.number("wet_banks_to_high"), 3.0);
        QVERIFY(bench.document.look().values.keys().filter("remap").isEmpty());
        bench.document.undoStack()->undo();
        QCOMPARE(bench.graph(), before);
        QCOMPARE(bench.number("remap1_to_high"), 3.0);
    }

    void aWireGoesAroundTheCardsInItsWay()
    {
        CanvasBench bench({1400, 700});
        bench.document.edit("Apply", [](Look &look) {
            look.graph = {{{"noise1", {"noise"}}, {"gradient1", {"gradient"}}, {"remap1", {"remap"}}},
                          {{"remap1_value", "noise1"}}};
            look.layout = {{"noise1", {QPoint(0, -900)}},
                           {"gradient1", {QPoint(260, -910)}},
                           {"remap1", {QPoint(520, -980)}}};
        });
        bench.reveal("remap1_value");
        bench.reveal("noise1_scale");
        const QImage shown = bench.canvas.grab().toImage();
        const auto wireCrosses = [&](int x, int top, int bottom) {
            for (int y = top; y <= bottom; ++y)
                if (const QColor color = shown.pixelColor(x, y);
                    color.blue() > 150 && color.blue() > color.red() + 40)
                    return true;
            return false;
        };
        const QRect between = bench.canvas.headerRect("gradient1");
        const int bottom = bench.canvas.controlRect("gradient1_colors").bottom();
        QVERIFY(!wireCrosses(between.left() - 3, between.top(), between.bottom()));
        QVERIFY(wireCrosses(between.center().x(), between.top() - 20, between.top()) ||
                wireCrosses(between.center().x(), bottom, bottom + 30));
    }

    void cardsStepAsideForNewNodesAndStayLevel()
    {
        CanvasBench bench;
        drive(bench, "color_tint", "gradient");
        drive(bench, "gradient1_value", "noise");
        QRect left = bench.canvas.headerRect("Wind");
        for (const char *card : {"noise1", "gradient1", "Color"}) {
            const QRect header = bench.canvas.headerRect(card);
            QVERIFY2(header.top() == left.top() && header.left() > left.right(), card);
            left = header;
        }
    }

    void aWireReachesAFarParameterFromTheKeyboard()
    {
        CanvasBench bench({800, 300});
        add(bench, "slope");
        bench.press(Qt::Key_W);
        bench.typeAndEnter("blade_density");
        QCOMPARE(bench.graph().wires["blade_density"], "slope1");
        bench.press(Qt::Key_T, Qt::ShiftModifier);
        const QRect slope = bench.canvas.headerRect("slope1");
        const int gap = bench.canvas.headerRect("Blades").left() - slope.right();
        QVERIFY(gap > 0 && gap < slope.width());
        QVERIFY(!bench.anyCardsOverlap());
    }

    void badWiresAreRefusedWithTheReason()
    {
        CanvasBench bench({1400, 700});
        drive(bench, "bench_tint", "gradient");
        drive(bench, "gradient1_value", "remap");
        drive(bench, "remap1_value", "curve");
        const Graph before = bench.graph();
        QCOMPARE(before.wires.size(), 3);
        QStringList reasons;
        for (const auto &[node, parameter] :
             {std::pair("remap1", "curve1_value"), {"gradient1", "bench_speed"}, {"curve1", "bench_count"}}) {
            test::drag(bench.canvas, bench.canvas.outputSocketRect(node).center(),
                       bench.canvas.controlRect(parameter).center());
            QCOMPARE(bench.graph(), before);
            QVERIFY2(!bench.notice().isEmpty() && !reasons.contains(bench.notice()), parameter);
            reasons << bench.notice();
        }
    }

    void selectedNodesAreCopiedMutedAndDeleted()
    {
        CanvasBench bench({1400, 900});
        drive(bench, "wind_strength", "remap");
        drive(bench, "remap1_value", "noise");
        bench.document.setValue("noise1_scale", 12);
        const QRect noise = bench.canvas.headerRect("noise1");
        test::drag(bench.canvas, noise.topLeft() + QPoint(20, -6),
                   bench.canvas.headerRect("remap1").center());
        bench.press(Qt::Key_M);
        QVERIFY(bench.graph().nodes["noise1"].muted && bench.graph().nodes["remap1"].muted);
        bench.press(Qt::Key_M);

        bench.press(Qt::Key_C, Qt::ControlModifier);
        bench.press(Qt::Key_D, Qt::ShiftModifier);
        QCOMPARE(bench.graph().wires["remap2_value"], "noise2");
        QVERIFY(!bench.anyCardsOverlap());
        bench.press(Qt::Key_Delete);
        QCOMPARE(bench.graph().nodes.keys(), QStringList({"noise1", "remap1"}));

        bench.click(bench.canvas.headerRect("Wind").center());
        bench.press(Qt::Key_X);
        QVERIFY(bench.notice().contains("shader module"));

        bench.document.replace({});
        bench.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(bench.graph().nodes.size(), 2);
        QCOMPARE(bench.number(bench.graph().wires["remap1_value"] + "_scale"), 12.0);
        QCOMPARE(bench.undoSteps(), 1);
    }

    void anArtistsOperatorIsInTheMenuAndShowsItsThumbnail()
    {
        CanvasBench bench;
        bench.document.setModuleText(
            "stripes.glsl",
            "// @operator Stripes\nfloat operator_stripes(vec2 place) { return fract(place.x); }\n");
        add(bench, "strip");
        QImage thumbnail(8, 8, QImage::Format_RGB32);
        thumbnail.fill(Qt::magenta);
        bench.canvas.setNodeThumbnails({{"stripes1", thumbnail}});
        QCOMPARE(bench.canvas.grab().toImage().pixelColor(bench.canvas.headerRect("stripes1").bottomLeft() +
                                                          QPoint(40, 40)),
                 QColor(Qt::magenta));
    }

    void aNodeWhoseOperatorIsGoneCanStillBeDeleted()
    {
        CanvasBench bench;
        bench.document.edit("Apply", [](Look &look) {
            look.graph = {{{"gone1", {"gone"}}}, {{"bench_speed", "gone1"}}};
        });
        bench.press(Qt::Key_F, Qt::ControlModifier);
        bench.typeAndEnter("gone");
        bench.click(bench.canvas.outputSocketRect("gone1").center());
        bench.press(Qt::Key_Escape);
        bench.press(Qt::Key_D, Qt::ShiftModifier);
        QVERIFY(!bench.notice().isEmpty());
        bench.click(bench.canvas.headerRect("gone1").center());
        bench.press(Qt::Key_Delete);
        QCOMPARE(bench.graph(), Graph());
    }

    void nodesWithNoPlaceHideNothingAndPlacesAreSaved()
    {
        CanvasBench bench;
        bench.document.edit("Apply", [](Look &look) {
            look.graph = {{{"noise1", {"noise"}}, {"noise2", {"noise"}}, {"remap1", {"remap"}}},
                          {{"color_season", "remap1"}, {"remap1_value", "noise1"}}};
        });
        QVERIFY(!bench.anyCardsOverlap());
        bench.press(Qt::Key_T, Qt::ShiftModifier);
        QVERIFY(!bench.anyCardsOverlap());
        const QList<QRect> shown = bench.cardRects();

        const QTemporaryDir folder;
        bench.document.save(folder.filePath("placed.sward"));
        bench.document.replace(openLook(folder.filePath("placed.sward")));
        bench.press(Qt::Key_Home);
        QCOMPARE(bench.cardRects(), shown);
    }

    void inTheWindowAWireChangesThePictureAndItsValuesCompileNothing()
    {
        const test::EditorWindow editor;
        auto &canvas = editor.find<NodeCanvas>();
        const QImage plain = editor.picture();
        canvas.revealParameter("blade_height");
        QTest::keyClick(&canvas, Qt::Key_W);
        QWidget *search = QApplication::activePopupWidget()->focusWidget();
        QTest::keyClicks(search, "noise");
        QTest::keyClick(search, Qt::Key_Return);
        const QImage wired = editor.picture();
        QVERIFY(wired != plain);

        const int compiled = editor.programsCompiled();
        const QPoint cover =
            canvas.controlRect(editor.document().look().graph.wires["blade_height"] + "_cover").center();
        test::drag(canvas, cover, cover - QPoint(50, 0));
        QVERIFY(editor.picture() != wired);
        QCOMPARE(editor.programsCompiled(), compiled);
        editor.screenshot("wired-noise");
    }

    void inTheWindowMasksAreSeenAndWhatIsIdleIsNamed()
    {
        const test::EditorWindow editor("plain", {1366, 768});
        Document &document = editor.document();
        auto &canvas = editor.find<NodeCanvas>();
        QVERIFY(editor.choose("View/Top-down"));
        // It rises along X by 20 m in the field's 40, from 4 m on.
        QImage land(256, 4, QImage::Format_Grayscale16);
        for (int y = 0; y < land.height(); ++y)
            for (int x = 0; x < land.width(); ++x)
                reinterpret_cast<quint16 *>(land.scanLine(y))[x] =
                    quint16(65535 * (4 + 20 * (x + 0.5) / 256) / 30);
        QVERIFY(land.save(editor.path("land.png")));
        document.setValue("field_size", 40);
        document.setValue("terrain_heightmap", editor.path("land.png"));
        document.setValue("water_on", true);
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.find<IdleNotice>().message().contains("is at 4.0 m. Raise Water level"), test::patience);
        document.undoStack()->undo();
        const QImage finished = editor.picture(ViewKind::TopDown);
        QVERIFY(editor.find<IdleNotice>().isHidden());
        const QSignalSpy surveys(&editor.viewport().renderer(), &LiveRenderer::thumbnailsDrawn);
        editor.viewport().redraw();
        QTRY_VERIFY_WITH_TIMEOUT(!surveys.isEmpty(), test::patience);

        QTest::keyClick(&canvas, Qt::Key_A, Qt::ShiftModifier);
        QWidget *search = QApplication::activePopupWidget()->focusWidget();
        QTest::keyClicks(search, "altitude");
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(std::abs(document.snapshot()->values["altitude1_from"].toDouble() - 4) < 0.15);
        QVERIFY(std::abs(document.snapshot()->values["altitude1_to"].toDouble() - 24) < 0.15);

        // The node drives nothing. Halfway up, it gives a half.
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.eyeRect("altitude1").center());
        const QImage mask = editor.picture(ViewKind::TopDown);
        const QColor middle = mask.pixelColor(mask.rect().center());
        QVERIFY2(std::abs(middle.red() - 128) < 4 && middle.green() == middle.red(),
                 qPrintable(middle.name()));
        QVERIFY(mask.pixelColor(5, 5).red() + 40 < mask.pixelColor(mask.width() - 5, 5).red());
        ViewPane &above = editor.pane(ViewKind::TopDown);
        test::hover(above, above.rect().center());
        const auto &readout = editor.find<ProbeReadout>();
        const int density = document.snapshot()->values["blade_density"].toInt();
        QTRY_COMPARE_WITH_TIMEOUT(readout.groundText(),
                                  QString("Height 14.0 m · Slope 27° · Grass %1/m²").arg(density),
                                  test::patience);
        QVERIFY(std::abs(readout.text().toDouble() - 0.5) < 0.01);
        editor.screenshot("node-on-the-field");
        QVERIFY(test::click(editor.viewport(), "Back to the Picture"));
        QCOMPARE(editor.picture(ViewKind::TopDown), finished);

        const QString frost =
            "uniform float frost_reach; // @default(0.5) @field\n// @effect(color)\n"
            "vec3 frost(vec3 color, Leaf leaf, float time)\n{ return color * frost_reach; }\n";
        document.edit("Apply", [&](Look &look) {
            look.modules["frost.glsl"] = frost;
            look.values.insert("frost_amount", 0.25);
            look.values.insert("frost_gone", true);
            look.graph.wires["frost_amount"] = "altitude1";
        });
        auto &notice = editor.find<IdleNotice>();
        QTRY_VERIFY_WITH_TIMEOUT(notice.message().contains("frost_amount"), test::patience);
        QCOMPARE(editor.find<QListWidget>("problems").findItems("frost.glsl:4", Qt::MatchStartsWith).size(),
                 1);
        editor.screenshot("stray-value");
        QVERIFY(test::click(notice, "Rename"));
        search = QApplication::activePopupWidget()->focusWidget();
        QTest::keyClicks(search, "frost");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(document.snapshot()->values["frost_reach"], 0.25);
        QCOMPARE(document.look().graph.wires.keys(), {"frost_reach"});
        QVERIFY(QTest::qWaitFor([&] { return test::click(notice, "Drop"); }, test::patience));
        QCOMPARE(document.look().values.keys().filter("frost"), {"frost_reach"});
        QTRY_VERIFY_WITH_TIMEOUT(notice.message().contains("frost_reach_at"), test::patience);
    }
};

QTEST_MAIN(NodeWiringTest)
#include "node_wiring_test.moc"
