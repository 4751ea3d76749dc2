// A look on the artist's own level: reading it, where things grow on it, its picture, and choosing in the
// window.
#include "app/controls/notice_bar.h"
#include "app/nodes/node_canvas.h"
#include "app/workspace/workspace.h"
#include "core/assets/scene_file.h"
#include "core/level/level.h"
#include "core/look/layer_edits.h"
#include "core/look/look_file.h"
#include "core/look/preset_store.h"
#include "core/scene/level_cameras.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/program.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/levels.h"
#include "tests/core/support/looks.h"
#include "tests/viewport/support/studio.h"
#include "viewport/view/view_pane.h"

#include <QApplication>
#include <QBuffer>
#include <QDir>
#include <QJsonDocument>
#include <QTest>
#include <QTreeWidget>
#include <QUndoStack>

using namespace sward;
using namespace sward::test;

namespace {

const QString samples = SWARD_SOURCE_DIR "/../shared/samples/";

QByteArray pngOf(const QImage &image)
{
    QBuffer file;
    image.save(&file, "png");
    return file.data();
}

LevelCapture::Texel texelAt(const Snapshot &snapshot, float x, float z)
{
    const LevelCapture &capture = *snapshot.level->capture;
    return capture.texels[capture.grid.indexAt({x, z})];
}

QString messagesOf(const Shot &shot)
{
    QStringList messages;
    const SnapshotPtr snapshot = SnapshotBuilder().build(shot.look);
    for (const Diagnostic &fault : snapshot->diagnostics)
        messages.append(describe(fault));
    return messages.join(u'\n');
}

} // namespace

class LevelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<Studio> m_studio;
    QString m_yard;
    QImage m_picture;

    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// In still, clear weather, with nothing but grass on the level's earth.
    Shot on(const QString &level, const QString &camera = "topdown") const
    {
        Shot shot("plain", camera,
                  {{"terrain_level", level},
                   {"level_grow_on", "earth"},
                   {"level_vertex_colors", false},
                   {"wind_strength", 0},
                   {"cloud_cover", 0},
                   {"tree_count", 0},
                   {"walker_count", 0}});
        shot.request.size = {320, 240};
        shot.request.camera = camerasOf(*SnapshotBuilder().build(shot.look))[camera];
        return shot;
    }

    void show(const Shot &shot) { m_picture = m_studio->render(shot); }

    QColor colorAt(const glm::dvec3 &point) const
    {
        return m_picture.pixelColor(m_studio->lastReport().geometry.pixelOf(point).value().toPoint());
    }
    bool growsAt(double x, double z) const { return colorAt({x, 2, z}).red() > 128; }

    Outcome sward(const QString &line) const { return runSward(line, path(".")); }

private slots:
    void initTestCase()
    {
        m_studio.emplace();
        m_yard = writeLevel(path("yard.glb"), yard());
    }

    void everyFormatGivesTheSameGround()
    {
        const auto zUpInCentimeters = [](const glm::dvec3 &point) {
            return 100.0 * glm::dvec3(point.x, -point.z, point.y);
        };
        const Shot tipped = on(writeLevel(path("tipped.obj"), moved(yard(), zUpInCentimeters)));
        QVERIFY(
            messagesOf(tipped).contains("warning: tipped.obj is 2000 m across, so its unit may be wrong"));
        QVERIFY(messagesOf(tipped).contains("up axis may be wrong. Set level_up"));
        for (const Shot &shot : {on(m_yard), on(writeLevel(path("yard.obj"), yard())),
                                 tipped.with({{"level_unit", "centimeters"}, {"level_up", "z"}})}) {
            const Snapshot snapshot = m_studio->snapshot(shot);
            QCOMPARE(snapshot.level->shape->materialNames.join(u' '), "earth road wood stone");
            QVERIFY(std::abs(texelAt(snapshot, 7, 5).height - 6) < 0.01);
            QVERIFY(std::abs(texelAt(snapshot, 7, -1).height - 3) < 0.03);
            QVERIFY(texelAt(snapshot, 2, 8).inside < 0 && texelAt(snapshot, -8, 8).inside > 0);
        }
    }

    void anFbxFileSaysItsUnitAndAxis()
    {
        const Mesh mesh = readScene(fixturePath("levels/slope.fbx"));
        QCOMPARE(mesh.triangles(), 2);
        QCOMPARE(mesh.materialNames(), QStringList{"turf"});
        QCOMPARE(mesh.parts.at(0).name, "Slope");
        QVERIFY(glm::distance(mesh.parts.at(0).positions.at(2), glm::dvec3(8, 1, -6)) < 1e-5);
    }

    void grassKeepsToItsSurfaces()
    {
        show(on(m_yard).debugging(DebugView::Growth));
        QVERIFY(growsAt(-8, 8) && growsAt(0.8, 8) && growsAt(7, 5) && growsAt(7, -1));
        QVERIFY(!growsAt(1.2, 8) && !growsAt(2.8, 8) && !growsAt(-4, -5) && !growsAt(10.5, 0));
        show(on(m_yard).with({{"level_grow_on", "mesa, Lane"}}).debugging(DebugView::Growth));
        QVERIFY(growsAt(7, 5) && growsAt(2, 8) && !growsAt(-8, 8));
        show(on(m_yard).with({{"level_grow_on", ""}, {"level_steepest", 20}}).debugging(DebugView::Growth));
        QVERIFY(growsAt(2, 8) && growsAt(-8, 8) && !growsAt(7, -1));
    }

    void grassGrowsUnderABridgeButNotThroughAWall()
    {
        for (const char *names : {"earth", ""}) {
            const Snapshot snapshot = m_studio->snapshot(on(m_yard).with({{"level_grow_on", names}}));
            QCOMPARE(texelAt(snapshot, -4, -5).height, 2);
            QVERIFY(texelAt(snapshot, -4, -5).inside > 1);
            QVERIFY(texelAt(snapshot, -3, 4).inside < 0 && texelAt(snapshot, -3.2F, 4).inside > 0);
        }
        QVERIFY(texelAt(m_studio->snapshot(on(m_yard).with({{"level_headroom", 3}})), -4, -5).inside < 0);

        Shot under = on(m_yard, "ground");
        under.request.camera = {.target = {-4, 0.3, -5}, .pitch = 15, .distance = 3};
        show(under);
        QVERIFY(shareOf(
                    m_picture, [](QColor color) { return color.green() > color.red() + 10; },
                    QRect(120, 100, 80, 40)) > 0.9);
    }

    void rootsStandOnTheGroundAtACliff()
    {
        // Seen along its face, blades that float or sink beside the mesa would show against the sky.
        Shot shot = on(writeLevel(path("cliff.glb"), {{block("Low", {"earth"}, {-9, 0, -4}, {9, 0, 4}),
                                                       block("High", {"earth"}, {0, 0, -4}, {9, 6, 4})}}),
                       "ground")
                        .with({{"blade_height", 0.2}, {"tall_cover", 0}, {"card_density", 0}});
        shot.request.camera = {.target = {-0.5, 3, 0}, .pitch = 0, .distance = 12, .orthographic = true};
        shot.request.hiddenLevels = 1U << (detailLevels - 1);
        show(shot.debugging(DebugView::Overdraw));
        const auto plantsIn = [&](const glm::dvec3 &from, const glm::dvec3 &to) {
            const FrameGeometry &geometry = m_studio->lastReport().geometry;
            return shareOf(
                m_picture, [](QColor color) { return color.red() > 0; },
                QRectF(*geometry.pixelOf(from), *geometry.pixelOf(to)).normalized().toRect());
        };
        QVERIFY(plantsIn({0.2, 6.1, -3}, {1, 6.1, 3}) > 0.5);
        QVERIFY(plantsIn({-1, 0.1, -3}, {-0.2, 0.1, 3}) > 0.5);
        QCOMPARE(plantsIn({-3, 1, -4}, {3, 5.8, 4}), 0);
    }

    void itHasItsOwnColorsAndShadows()
    {
        Mesh mesh = yard();
        QImage stripes = plainImage(Qt::red, 64);
        for (int pixel = 0; pixel < 64 * 32; ++pixel)
            stripes.setPixelColor(pixel % 64, pixel / 64, Qt::blue);
        mesh.parts[1].material = {"road", glm::vec4(1), pngOf(stripes)};
        const Shot shot =
            on(writeLevel(path("striped.glb"), mesh)).with({{"sun_direction", 270}, {"sun_height", 45}});
        show(shot);
        QVERIFY(colorAt({2, 2, -2}).blue() > 200 && colorAt({2, 2, -2}).red() < 60);
        QVERIFY(colorAt({2, 2, 5}).red() > 200 && colorAt({2, 2, 5}).blue() < 60);
        QVERIFY(colorAt({-4, 5, -5}).red() > 2 * colorAt({-4, 5, -5}).green());
        QVERIFY(colorAt({-8, 2, 8}).green() > colorAt({-8, 2, 8}).red());
        // The bridge shades the road and the grass, 3 m on from the sun.
        QVERIFY(colorAt({2, 2, -8}).blue() < colorAt({2, 2, -2}).blue() - 30);
        const QColor shaded = colorAt({-4, 2, -8});
        show(shot.with({{"sun_shadows", 0}}));
        QVERIFY(shaded.green() < colorAt({-4, 2, -8}).green() - 20);

        mesh.parts[0].material.baseColor = {1, 0, 1, 1};
        Shot close = on(writeLevel(path("magenta.glb"), mesh), "closeup").debugging(DebugView::Ground);
        close.request.hiddenLevels = 1U << (detailLevels - 1);
        show(close);
        QVERIFY(shareOf(m_picture, [](QColor color) { return color == Qt::magenta; }) > 0.3);
    }

    void grassAndLayersChooseTheirOwnSurfaces()
    {
        show(on(m_yard).with({{"grass_grow_on", "Yard, vertex:red"}}).debugging(DebugView::Growth));
        QVERIFY(growsAt(8, -8) && !growsAt(-8, 8) && !growsAt(7, 5));

        Shot shot = on(m_yard);
        addLayer(shot.look, PresetStore().openSpecies("clover"));
        shot = shot.with({{"clover1_grow_on", "Mesa"}, {"clover1_patch_share", 1}});
        shot.request.studiedLayer = "clover1";
        show(shot.debugging(DebugView::Growth));
        QVERIFY(growsAt(7, 5) && !growsAt(-8, 8));
        QVERIFY(messagesOf(shot.with({{"clover1_grow_on", "road"}})).contains("left out of level_grow_on"));
    }

    void aFarLevelIsFramedPaintedAndWalkedOn()
    {
        const auto distant = [](const glm::dvec3 &point) { return point + glm::dvec3(52030, 800, -9000); };
        Shot shot = on(writeLevel(path("far.obj"), moved(yard(), distant))).debugging(DebugView::Growth);
        QImage paint = plainImage(Qt::transparent, 256);
        for (int texel = 0; texel < 16; ++texel)
            paint.setPixelColor(128 + 21 + texel % 4, 128 - 3 + texel / 4, Qt::black);
        shot.look.paintedMaps["paint_density"] = paint;
        show(shot);
        QVERIFY(growsAt(22, 8) && growsAt(39, -9) && !growsAt(32, 8) && !growsAt(23, -1));
        QVERIFY(m_picture.pixelColor(160, 2) == Qt::black && m_picture.pixelColor(130, 30).red() > 128);
        show(shot.with({{"walker_count", 1}, {"walker_roam", 2}}));
        const glm::dvec3 feet = m_studio->lastReport().walkers.at(0);
        QVERIFY(std::abs(feet.x - 30) < 10 && std::abs(feet.z) < 10 && std::abs(feet.y - 2) < 0.1);

        shot.look.cameras["topdown"].distance = 4;
        QCOMPARE(camerasOf(m_studio->snapshot(shot))["topdown"], shot.look.cameras["topdown"]);
    }

    void badInputIsRefusedWithItsCause()
    {
        const Outcome refusal =
            sward("render meadow -o no.png --set terrain_level=yard.glb --set level_grow_on=earth,lawn");
        QCOMPARE(refusal.status, 1);
        VERIFY_CONTAINS(
            refusal.errors,
            "nothing named \"lawn\". Its materials are: earth, road, wood, stone. Its nodes are: Yard,");

        writeFile(path("cut.glb"), readFile(m_yard).chopped(900));
        writeFile(path("cut.fbx"), readFile(fixturePath("levels/slope.fbx")).left(700));
        writeFile(path("stray.obj"), "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 9\n");
        writeFile(path("points.obj"), "v 0 0 0\nv 1 0 0\nv 0 0 1\nl 1 2 3\n");
        Mesh stray = yard();
        stray.parts[0].indices[0] = 99;
        writeLevel(path("stray.glb"), stray);
        for (const char *name : {"stray.glb", "cut.glb", "cut.fbx", "stray.obj"})
            VERIFY_REFUSED(readScene(path(name)), "damaged");
        VERIFY_REFUSED(readScene(path("points.obj")), "no triangles");

        MeshPart heap = block("Heap", {"earth"}, {0, 0, 0}, {9, 0, 9});
        heap.indices.resize(3 * 2'000'001);
        const QString huge = writeLevel(path("huge.glb"), {{heap}});
        VERIFY_REFUSED(readScene(huge), QRegularExpression("at most 2,?000,?000"));
    }

    void itIsInspectedCollectedAndLeftOutOfExports()
    {
        writeLevel(path("away/yard.obj"), yard());
        const QJsonObject read = sward("inspect away/yard.obj --json").json().object();
        QCOMPARE(read["triangles"], 42);
        QCOMPARE(read["materials"].toVariant().toStringList().join(u' '), "earth road wood stone");

        const QString look = path("home/yard.sward");
        SUCCEEDS("new home/yard.sward --collect --set terrain_level=away/yard.obj --set grass_grow_on=Mesa");
        QVERIFY(QDir(path("away")).removeRecursively());
        QCOMPARE(SnapshotBuilder().build(openLook(look))->level->shape->materials.at(1).color.b, 0.6F);
        const Outcome exported = sward("export home/yard.sward --target glsl -o export");
        QCOMPARE(exported.status, 0);
        VERIFY_CONTAINS(exported.output + exported.errors, "The level stays behind");
        QVERIFY(readFile(path("export/look.json")).contains("grass_grow_on"));
    }

    void theSamplesHaveTheirGround()
    {
        if (!QDir(samples).exists())
            QSKIP("There are no samples on this computer.");
        QCOMPARE(readScene(samples + "levels/truck_town.glb").triangles(), 13316);
        const Snapshot snapshot =
            m_studio->snapshot(on(samples + "hard/meshes/level.glb").with({{"level_grow_on", "Grass"}}));
        for (const glm::vec3 ground : {glm::vec3(-10, 5.07, -12), {18, 3.55, 6}, {-1, 0.99, -4}}) {
            QVERIFY(texelAt(snapshot, ground.x, ground.z).inside > 0);
            QVERIFY(std::abs(texelAt(snapshot, ground.x, ground.z).height - ground.y) < 0.04);
        }
        QVERIFY(texelAt(snapshot, 5.5, 3).inside < 0 && texelAt(snapshot, 2, -4).inside < 0);
    }

    void surfacesAreTickedAndClickedAndTheFileReloads()
    {
        m_studio.reset(); // A thread cannot have its context and a window's.
        EditorWindow editor;
        Document &document = editor.document();
        const QString file = writeLevel(editor.path("yard.obj"), yard());
        {
            const DialogAnswers answers({"Level: File"});
            QVERIFY(dropFile(editor.window(), editor.window().rect().center(), file));
            QTRY_VERIFY_WITH_TIMEOUT(document.snapshot()->level, patience);
        }
        const auto chosen = [&] { return document.snapshot()->values["level_grow_on"].toString(); };
        auto &canvas = editor.find<NodeCanvas>();
        editor.activate();
        canvas.revealParameter("level_grow_on");
        QTest::keyClick(&canvas, Qt::Key_Return);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QWidget &popup = *QApplication::activePopupWidget();
        auto &tree = *popup.findChild<QTreeWidget *>();
        const QRect row = tree.visualItemRect(tree.findItems("road", Qt::MatchRecursive).at(0));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, {row.left() + 8, row.center().y()});
        QCOMPARE(chosen(), "road");
        QVERIFY(click(popup, "Click Them in the Picture"));

        ViewPane &pane = editor.pane();
        const auto clickOn = [&](const glm::dvec3 &point, Qt::KeyboardModifiers modifiers = {}) {
            QTRY_VERIFY_WITH_TIMEOUT(!document.isLoading(), patience);
            std::ignore = editor.picture();
            QTest::mouseClick(&pane, Qt::LeftButton, modifiers, pane.positionOf(point).value().toPoint());
        };
        clickOn({-7, 2, 6});
        clickOn({2, 2, 6});
        QCOMPARE(chosen(), "earth");
        clickOn({-4, 5, -5}, Qt::ShiftModifier);
        QCOMPARE(chosen(), "earth, Bridge");
        editor.screenshot("level");
        document.undoStack()->undo();
        QCOMPARE(chosen(), "earth");

        document.setValue("level_unit", "millimeters");
        QWidget &workspace = editor.find<Workspace>();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.findChild<NoticeBar *>()->message().contains("0.02 m across"),
                                 patience);
        document.undoStack()->undo();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.findChild<NoticeBar *>()->isHidden(), patience);

        writeLevel(file, moved(yard(), [](const glm::dvec3 &point) { return point + glm::dvec3(0, 1, 0); }));
        QTRY_COMPARE_WITH_TIMEOUT(texelAt(*document.snapshot(), -7, 6).height, 3, patience);
        writeFile(file, "v 0 0 0\nv 1 0 0\nf 1 2 9\n");
        QTRY_VERIFY_WITH_TIMEOUT(hasErrors(document.snapshot()->diagnostics), patience);
        QCOMPARE(texelAt(*document.snapshot(), -7, 6).height, 3);
    }
};

QTEST_MAIN(LevelTest)
#include "level_test.moc"
