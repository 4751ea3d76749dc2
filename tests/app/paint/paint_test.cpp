// Painting: what a stroke lays down, and strokes made in the real window.
#include "app/controls/slider.h"
#include "app/nodes/node_canvas.h"
#include "app/paint/paint_strip.h"
#include "app/paint/path_strip.h"
#include "app/paint/stroke.h"
#include "app/workspace/idle_notice.h"
#include "core/assets/paths.h"
#include "core/look/look_file.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/user.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/view/view_pane.h"

#include <QComboBox>
#include <QJsonArray>
#include <QStatusBar>
#include <QTabletEvent>
#include <QTest>
#include <QUndoStack>
#include <QtMath>

using namespace sward;
using namespace sward::test;

namespace {

QColor paintAt(const QImage &map, double fieldSize, double x, double z)
{
    return map.pixelColor(int((x / fieldSize + 0.5) * map.width()),
                          int((z / fieldSize + 0.5) * map.height()));
}

QColor paintUnder(const EditorWindow &editor, const ViewPane &pane, const QString &map, QPoint position)
{
    const glm::dvec3 ground = pane.groundAt(position).value();
    const SnapshotPtr snapshot = editor.document().snapshot();
    return paintAt(snapshot->images[map], snapshot->values["field_size"].toDouble(), ground.x, ground.z);
}

/// The pixels of magenta flowers.
QList<QPoint> petalsIn(const QImage &picture)
{
    QList<QPoint> petals;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const QRgb color = picture.pixel(x, y); qBlue(color) > qGreen(color) + 60)
                petals.append({x, y});
        }
    }
    return petals;
}

void touch(ViewPane &pane, QPoint position, double pressure, QPointingDevice::PointerType end)
{
    const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, end,
                              QInputDevice::Capability::Pressure, 1, 1);
    for (const QEvent::Type type : {QEvent::TabletPress, QEvent::TabletRelease}) {
        QTabletEvent event(type, &pen, position, pane.mapToGlobal(position), pressure, 0, 0, 0, 0, 0, {},
                           Qt::LeftButton, Qt::LeftButton);
        QCoreApplication::sendEvent(&pane, &event);
    }
}

} // namespace

class PaintTest : public QObject {
    Q_OBJECT

private slots:
    void strokeHasItsSizeStrengthAndSoftness()
    {
        Stroke stroke({}, 100, {.color = Qt::red, .size = 8, .strength = 0.5, .softness = 0.5});
        stroke.lineTo({-20, 10}, 1);
        stroke.lineTo({20, 10}, 1);
        const QImage once = stroke.map();
        QCOMPARE(paintAt(once, 100, 0, 10), QColor(255, 0, 0, 128));
        QCOMPARE(paintAt(once, 100, 0, 11.8).alpha(), 128);
        QVERIFY(std::abs(paintAt(once, 100, 0, 13).alpha() - 64) < 8);
        QCOMPARE(paintAt(once, 100, 0, 14.2).alpha(), 0);

        for (int x = 20; x >= -20; --x)
            stroke.lineTo({x, 10}, 1);
        QCOMPARE(paintAt(stroke.map(), 100, 0, 10), paintAt(once, 100, 0, 10));

        Stroke over(once, 100, {.color = Qt::blue, .size = 8, .strength = 0.5});
        over.lineTo({0, 10}, 1);
        QCOMPARE(paintAt(over.map(), 100, 0, 10), QColor(85, 0, 170, 192));
    }

    void strokeThatChangesNothingSaysSo()
    {
        Stroke outside({}, 100, {});
        outside.lineTo({900, 1e12}, 1);
        QVERIFY(!outside.hasPainted());
        Stroke eraser({}, 100, {.erases = true});
        eraser.lineTo({0, 0}, 1);
        QVERIFY(!eraser.hasPainted());
    }

    void paintsEveryMapInEitherView()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("View/Split"));
        QVERIFY(editor.choose("Tools/Paint"));
        auto &maps = *editor.find<PaintStrip>().findChild<QComboBox *>();
        constexpr int paintedMaps = 4;
        QCOMPARE(maps.count(), paintedMaps + 3); // And three ways to sculpt.
        editor.picture();
        const int compiled = editor.programsCompiled();

        for (int map = 0; map < paintedMaps; ++map) {
            maps.setCurrentIndex(map);
            for (const ViewKind view : {ViewKind::Field, ViewKind::TopDown}) {
                ViewPane &pane = editor.pane(view);
                const QImage before = editor.picture(view);
                const QPoint start(pane.width() / 4, pane.height() * 4 / 5);
                drag(pane, start, start + QPoint(pane.width() / 2, -20));
                QCOMPARE(paintUnder(editor, pane, maps.currentData().toString(), start).alpha(), 255);
                QVERIFY2(meanDifference(before, editor.picture(view)) > 0.2, qPrintable(maps.currentText()));
                editor.screenshot(QString("paint-%1-%2").arg(maps.currentText()).arg(int(view)));
                QVERIFY(editor.choose("Edit/Undo Paint"));
                QVERIFY(!editor.document().undoStack()->canUndo());
                QCOMPARE(editor.picture(view), before);
            }
        }
        QCOMPARE(editor.programsCompiled(), compiled);
    }

    void raisesLowersAndSmoothsTheGround()
    {
        const EditorWindow editor;
        editor.document().setValue("terrain_roll", 0);
        QVERIFY(editor.choose("View/Top-down"));
        QVERIFY(editor.choose("Tools/Paint"));
        ViewPane &pane = editor.pane(ViewKind::TopDown);
        const QImage flat = editor.picture(ViewKind::TopDown);
        const auto heightAfter = [&](const QString &kind) {
            editor.find<PaintStrip>().findChild<QComboBox *>()->setCurrentText("Terrain: " + kind);
            drag(pane, pane.positionOf({-2, 0, 0}).value().toPoint(),
                 pane.positionOf({2, 0, 0}).value().toPoint());
            editor.picture(ViewKind::TopDown);
            return pane.report().geometry.groundHeight({0, 0});
        };
        const double raised = heightAfter("Raise");
        QCOMPARE_LT(std::abs(raised - 0.8), 0.05);
        const double smoothed = heightAfter("Smooth");
        QVERIFY(smoothed > 0.4 && smoothed < raised - 0.05);
        QCOMPARE_LT(std::abs(heightAfter("Lower") - (smoothed - raised)), 0.01);

        QVERIFY(editor.document().save(editor.path("hill.sward")));
        QCOMPARE(openLook(editor.path("hill.sward")).paintedMaps, editor.document().look().paintedMaps);
        QVERIFY(editor.choose("Edit/Undo Sculpt"));
        editor.picture(ViewKind::TopDown);
        QCOMPARE(pane.report().geometry.groundHeight({0, 0}), smoothed);
        QVERIFY(editor.choose("Edit/Undo Sculpt") && editor.choose("Edit/Undo Sculpt"));
        QCOMPARE(editor.picture(ViewKind::TopDown), flat);
    }

    void drawsARiverPointByPoint()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("View/Top-down"));
        ViewPane &pane = editor.pane(ViewKind::TopDown);
        auto &canvas = editor.find<NodeCanvas>();
        canvas.revealParameter("river_points");
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.controlRect("river_points").center());
        auto &strip = editor.find<PathStrip>();
        QVERIFY(strip.isOn());
        const QImage dry = editor.picture(ViewKind::TopDown);
        const auto at = [&](double x, double z) { return pane.positionOf({x, 0, z}).value().toPoint(); };
        const auto course = [&] { // To the meter.
            Paths paths = readPaths(editor.document().snapshot()->values["river_points"].toString()).value();
            for (QPolygonF &path : paths)
                path = path.toPolygon();
            return pathsText(paths);
        };

        QTest::mouseClick(&pane, Qt::LeftButton, {}, at(-4, 0));
        QTest::mouseClick(&pane, Qt::LeftButton, {}, at(4, 0));
        QCOMPARE(course(), "-4 0, 4 0");
        QCOMPARE(editor.document().snapshot()->values["water_on"], true);
        const QColor middle = editor.picture(ViewKind::TopDown).pixelColor(dry.rect().center());
        QCOMPARE_GT(middle.blue(), middle.red() + 30);

        const int compiled = editor.programsCompiled();
        drag(pane, at(0, 0), at(1, 2));
        QCOMPARE(course(), "-4 0, 1 2, 4 0");
        drag(pane, at(4, 0), at(5, -2));
        QVERIFY(click(strip, "Reverse"));
        QCOMPARE(course(), "5 -2, 1 2, -4 0");
        QTest::mouseClick(&pane, Qt::LeftButton, Qt::ControlModifier, at(1, 2));
        QVERIFY(click(strip, "New"));
        QTest::mouseClick(&pane, Qt::LeftButton, {}, at(0, 3));
        QCOMPARE(course(), "5 -2, -4 0; 0 3");
        pane.setFocus();
        QTest::keyClick(&pane, Qt::Key_Delete);
        QCOMPARE(course(), "5 -2, -4 0");
        editor.picture(ViewKind::TopDown);
        QCOMPARE(editor.programsCompiled(), compiled);
        editor.screenshot("paths");

        QVERIFY(editor.document().save(editor.path("river.sward")));
        QCOMPARE(openLook(editor.path("river.sward")).values["river_points"],
                 editor.document().look().values["river_points"]);
        QCOMPARE(editor.document().undoStack()->count(), 8);
        editor.document().undoStack()->setIndex(0);
        QCOMPARE(editor.picture(ViewKind::TopDown), dry);
    }

    void aRiverOnHighLandBringsItsWaterUp()
    {
        const EditorWindow editor;
        QImage plateau(8, 8, QImage::Format_Grayscale8);
        plateau.fill(128);
        plateau.setPixel(0, 0, qRgb(120, 120, 120));
        QVERIFY(plateau.save(editor.path("plateau.png")));
        editor.document().setValue("terrain_heightmap", editor.path("plateau.png"));
        QVERIFY(editor.choose("View/Top-down"));
        ViewPane &pane = editor.pane(ViewKind::TopDown);
        auto &canvas = editor.find<NodeCanvas>();
        canvas.revealParameter("river_points");
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.controlRect("river_points").center());
        editor.picture(ViewKind::TopDown);
        const double ground = pane.report().geometry.groundHeight({0, 0});
        QCOMPARE_GT(ground, 10);
        const int steps = editor.document().undoStack()->count();

        QTest::mouseClick(&pane, Qt::LeftButton);
        const double bank = ground - editor.document().snapshot()->values["water_level"].toDouble();
        QVERIFY2(bank > 0 && bank < 3, qPrintable(QString::number(bank)));
        QCOMPARE(editor.document().undoStack()->count(), steps + 1);
        QCOMPARE(editor.find<QStatusBar>().currentMessage(), "");

        editor.document().setValue("water_level", 0);
        editor.picture(ViewKind::TopDown);
        QVERIFY(click(editor.find<PathStrip>(), "Clear"));
        editor.picture(ViewKind::TopDown);
        QTest::mouseClick(&pane, Qt::LeftButton);
        QCOMPARE(editor.document().snapshot()->values["water_level"], 0);
        QVERIFY(editor.find<QStatusBar>().currentMessage().contains("Raise Water level"));

        QVERIFY(plateau.save(editor.path("other.png")));
        editor.document().setValue("terrain_heightmap", editor.path("other.png"));
        const auto &notice = editor.find<IdleNotice>();
        QTRY_VERIFY_WITH_TIMEOUT(notice.message().contains("the water is still at 0.0 m"), patience);
        editor.document().setValue("water_level", 14.5);
        QVERIFY(notice.isHidden());
    }

    void aPointOutsideTheFieldIsSaidToBe()
    {
        const EditorWindow editor;
        editor.document().setValue("field_size", 10);
        QVERIFY(editor.choose("View/Top-down") && editor.choose("Tools/Paths"));
        ViewPane &pane = editor.pane(ViewKind::TopDown);
        pane.setCamera({.distance = 60});
        editor.picture(ViewKind::TopDown);
        QTest::mouseClick(&pane, Qt::LeftButton);
        QCOMPARE(editor.find<QStatusBar>().currentMessage(), "");
        QTest::mouseClick(&pane, Qt::LeftButton, {}, {5, 5});
        QVERIFY(editor.find<QStatusBar>().currentMessage().contains("outside the 10 m field"));
    }

    void aClickOnTheSkyIsSaidToAddNoPoint()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("Tools/Paths"));
        editor.picture();
        QTest::mouseClick(&editor.pane(), Qt::LeftButton, {}, {editor.pane().width() - 3, 3});
        QVERIFY(editor.find<QStatusBar>().currentMessage().contains("no point was added"));
    }

    void flowersGrowUnderTheStrokeAlone()
    {
        const EditorWindow editor;
        editor.document().setValue("flower_density", 0);
        editor.document().setValue("flower_colors", QJsonArray{"#ff00ff"});
        QVERIFY(editor.choose("View/Top-down"));
        QVERIFY(editor.choose("Tools/Paint"));
        editor.find<PaintStrip>().findChild<QComboBox *>()->setCurrentText("Flowers");
        ViewPane &pane = editor.pane(ViewKind::TopDown);
        QCOMPARE(petalsIn(editor.picture(ViewKind::TopDown)).size(), 0);

        drag(pane, pane.positionOf({-3, 0, 2}).value().toPoint(),
             pane.positionOf({3, 0, 2}).value().toPoint());
        const QImage picture = editor.picture(ViewKind::TopDown);
        constexpr double reach = 1.5; // Meters: the brush's radius, a texel of the map and a flower's sway.
        QSet<int> flowering;          // The meters along the stroke that have a flower.
        for (const QPoint &petal : petalsIn(picture)) {
            const glm::dvec3 place = pane.groundAt(petal * pane.width() / picture.width()).value();
            QCOMPARE_LT(std::hypot(std::max(std::abs(place.x) - 3, 0.0), place.z - 2), reach);
            flowering.insert(qFloor(place.x));
        }
        QVERIFY(flowering.contains({-3, -2, -1, 0, 1, 2}));
    }

    void followsThePenAndErases()
    {
        const EditorWindow editor;
        wireNewNode(editor, "Painted map", "blade_height");
        QVERIFY(editor.choose("View/Top-down"));
        QVERIFY(editor.choose("Tools/Paint"));
        auto &strip = editor.find<PaintStrip>();
        auto &maps = *strip.findChild<QComboBox *>();
        maps.setCurrentText("Node painted_map1");
        const QString map = "painted_map1_map";
        const QImage unpainted = editor.picture(ViewKind::TopDown);
        ViewPane &pane = editor.pane(ViewKind::TopDown);

        touch(pane, {100, 100}, 0.5, QPointingDevice::PointerType::Pen);
        touch(pane, {400, 100}, 1, QPointingDevice::PointerType::Pen);
        QCOMPARE(paintUnder(editor, pane, map, {100, 100}).alpha(), 128);
        QCOMPARE(paintUnder(editor, pane, map, {400, 100}).alpha(), 255);
        QVERIFY(editor.picture(ViewKind::TopDown) != unpainted);

        touch(pane, {100, 100}, 1, QPointingDevice::PointerType::Eraser);
        QCOMPARE(paintUnder(editor, pane, map, {100, 100}).alpha(), 0);
        QVERIFY(click(strip, "Erase"));
        drag(pane, {390, 100}, {410, 100});
        QCOMPARE(paintUnder(editor, pane, map, {400, 100}).alpha(), 0);

        // With Alt, the drag moves the camera.
        const int steps = editor.document().undoStack()->count();
        drag(pane, {390, 100}, {410, 100}, Qt::LeftButton, Qt::AltModifier);
        QVERIFY(pane.cameraName().isEmpty());
        QCOMPARE(editor.document().undoStack()->count(), steps);

        QTest::keyClick(&pane, Qt::Key_BracketRight);
        QCOMPARE(editor.find<Slider>("brushSize").value(), 2.5);
        QVERIFY(click(strip, "Clear"));
        QVERIFY(!editor.document().look().paintedMaps.contains(map));
    }
};

QTEST_MAIN(PaintTest)
#include "paint_test.moc"
