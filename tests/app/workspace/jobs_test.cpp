// Whole jobs that an artist does without touching code, through the real window.
#include "app/compare/compare_strip.h"
#include "app/compare/sheet_dialog.h"
#include "app/reference/reference_picture.h"
#include "app/reference/reference_strip.h"
#include "app/tasks/progress_dialog.h"
#include "app/workspace/file_strip.h"
#include "core/look/preset.h"
#include "core/match/tones.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/looks.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QStatusBar>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>
#include <glm/geometric.hpp>

using namespace sward;
using namespace sward::test;

namespace {

/// Level ground with one steep bank, which rises along X from 1 to 5 m in a field of 256.
QImage bankHeightmap()
{
    QImage map(513, 513, QImage::Format_Grayscale16);
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < map.width(); ++x)
            reinterpret_cast<quint16 *>(map.scanLine(y))[x] =
                quint16(std::clamp((x - 258) / 8.0, 0.0, 1.0) * 4000);
    return map;
}

/// A blue sky over golden grass, dark at the bottom.
QImage goldenPainting()
{
    QImage picture(320, 200, QImage::Format_RGB32);
    picture.fill(QColor(0x6fa8dc));
    QLinearGradient grass(0, 100, 0, 200);
    grass.setColorAt(0, QColor(0xe6c470));
    grass.setColorAt(1, QColor(0x74501e));
    QPainter(&picture).fillRect(0, 100, 320, 100, grass);
    return picture;
}

/// How far green stands above red, in levels of 255: well above zero on grass, and below it on bare earth.
int greenness(const QImage &picture, const QRect &area)
{
    const QColor mean =
        picture.copy(area).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    return mean.green() - mean.red();
}

QRect around(const ViewPane &pane, double x, double z)
{
    const QPoint center =
        pane.positionOf({x, pane.report().geometry.groundHeight({x, z}), z}).value().toPoint();
    return {center - QPoint(5, 5), QSize(11, 11)};
}

QRect foreground(const QImage &picture)
{
    return {0, picture.height() * 2 / 3, picture.width(), picture.height() / 3};
}

/// Whether the sheet has two cells, and brighter grass in the first.
bool startsBrighter(const QImage &sheet)
{
    const auto lightness = [&](int x) { return tonesOf(sheet.copy(x + 40, 170, 400, 90))[1].x; };
    return sheet.width() / 480 == 2 && lightness(0) > lightness(sheet.width() / 2) + 0.02F;
}

/// Drops the file on the viewport, and gives the answers that it asks for. Returns what the dialogs said.
QString drop(const EditorWindow &editor, const QString &path, const QStringList &answers)
{
    const DialogAnswers given(answers);
    const bool taken = dropFile(editor.viewport(), {60, 20}, path);
    QTest::qWait(50);
    if (!taken || !QTest::qWaitFor([&] { return given.isDone(); }, patience))
        QTest::qFail("the drop did not go as expected", __FILE__, __LINE__);
    return given.messages();
}

/// Gives the picture its whole height again, once the dropped file has been read.
void closeFileStrip(const EditorWindow &editor)
{
    auto &strip = editor.find<FileStrip>();
    QTRY_VERIFY_WITH_TIMEOUT(strip.isVisible(), patience);
    QTest::mouseClick(strip.findChild<QToolButton *>(), Qt::LeftButton);
    QVERIFY(!strip.isVisible());
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void terrainWithAPathSurvivesAMove()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("View/Split"));
        ViewPane &above = editor.pane(ViewKind::TopDown);
        scroll(above, above.rect().center(), -4);

        QVERIFY(bankHeightmap().save(editor.path("bank.png")));
        drop(editor, editor.path("bank.png"), {"Terrain: Heightmap"});
        closeFileStrip(editor);
        const QImage grassy = editor.picture(ViewKind::TopDown);
        QVERIFY(greenness(grassy, around(above, 3, 0)) > 15);
        QVERIFY(above.report().geometry.groundHeight({8, 0}) >
                above.report().geometry.groundHeight({0, 0}) + 1.5);
        editor.screenshot("job1-1-heightmap");

        wireNewNode(editor, "Slope", "blade_density");
        const QImage wired = editor.picture(ViewKind::TopDown);
        QVERIFY(greenness(wired, around(above, 3, 0)) < 5);
        QVERIFY(greenness(wired, around(above, -2, 0)) > 15);
        editor.screenshot("job1-2-slope");

        QVERIFY(editor.choose("Tools/Paint"));
        editor.picture();
        drag(above, around(above, -2, 4).center(), around(above, -2, -5).center());
        QVERIFY(greenness(editor.picture(ViewKind::TopDown), around(above, -2, 0)) < 5);
        editor.screenshot("job1-3-path");

        QDir().mkpath(editor.path("here"));
        saveAs(editor, editor.path("here/hill.sward"));
        {
            const DialogAnswers answers({"Collect"});
            QVERIFY(editor.choose("File/Collect Files"));
            QVERIFY(answers.messages().contains("bank.png"));
        }
        QVERIFY(editor.choose("View/Camera/Reset View"));
        const QImage field = editor.picture();
        const QImage top = editor.picture(ViewKind::TopDown);

        QVERIFY(editor.choose("File/New"));
        QVERIFY(meanDifference(field, editor.picture()) > 1);
        QVERIFY(QFile::remove(editor.path("bank.png")));
        QVERIFY(QDir().rename(editor.path("here"), editor.path("moved là")));
        drop(editor, editor.path("moved là/hill.sward"), {});
        QCOMPARE(editor.picture(), field);
        QCOMPARE(editor.picture(ViewKind::TopDown), top);
        QVERIFY(editor.document().snapshot()->diagnostics.isEmpty());
        editor.screenshot("job1-4-reopened");
    }

    void matchedColorsBecomeAPreset()
    {
        const EditorWindow editor;
        const QImage painting = goldenPainting();
        QVERIFY(painting.save(editor.path("painting.png")));
        drop(editor, editor.path("painting.png"), {"Reference Picture"});
        auto &picture = editor.find<ReferencePicture>();
        QVERIFY(picture.isVisible());
        QVERIFY(greenness(editor.picture(), foreground(editor.picture())) > 15);

        const QRectF shown = picture.imageRect();
        drag(picture, (shown.center() + QPointF(-shown.width() / 3, 4)).toPoint(),
             shown.bottomRight().toPoint());
        QVERIFY(QRect(40, 100, 280, 100).contains(picture.markedRegion()) &&
                picture.markedRegion().height() > 90);
        editor.screenshot("job2-1-marked");

        // Bare earth is not grass, and must not sway the match.
        QImage bare(4, 4, QImage::Format_RGBA8888);
        bare.fill(Qt::black);
        editor.document().edit("Paint", [&](Look &look) { look.paintedMaps["paint_density"] = bare; });
        QVERIFY(click(editor.find<ReferenceStrip>(), "Match Colors"));
        QVERIFY(editor.document().look().paintedMaps.contains("paint_density"));
        editor.document().setValue("paint_density", "");
        const QImage matched = editor.picture();
        editor.screenshot("job2-2-matched");
        const Tones wanted = tonesOf(painting.copy(picture.markedRegion()));
        const QImage lowerHalf = matched.copy(0, matched.height() / 2, matched.width(), matched.height() / 2);
        QVERIFY(glm::distance(tonesOf(lowerHalf)[1], wanted[1]) < 0.06F);

        QVERIFY(click(editor.find<ReferenceStrip>(), "Overlay"));
        QVERIFY(!picture.isVisible());
        editor.screenshot("job2-3-overlay");
        QVERIFY(editor.choose("Tools/Reference"));

        saveInLibrary(editor, "color", "Golden painting");
        const DialogAnswers answers({"Don’t Save"});
        chooseInLibrary(editor, "pixel");
        QTRY_COMPARE(editor.document().look().name, "Pixel");
        const QImage pixel = editor.picture();
        chooseInLibrary(editor, "golden painting");
        const QImage golden = editor.picture();
        editor.screenshot("job2-4-pixel");
        QVERIFY(greenness(golden, foreground(golden)) < greenness(pixel, foreground(pixel)) - 20);
        QVERIFY(editor.document().snapshot()->values["pixel_art"].toBool());
    }

    void calmAndStormyAreComparedAndPutOnASheet()
    {
        const EditorWindow editor;
        auto &strip = editor.find<CompareStrip>();
        const auto snapshot = [&](const QString &title) {
            QVERIFY(editor.choose("Tools/Take Snapshot"));
            const DialogAnswers answers({title});
            QVERIFY(click(strip, "Rename"));
        };
        typeValue(editor, "wind_strength", "0.1");
        typeValue(editor, "cloud_cover", "0");
        snapshot("Calm");
        const QImage calm = editor.picture();
        editor.screenshot("job3-1-calm");

        typeValue(editor, "wind_strength", "2");
        typeValue(editor, "cloud_cover", "0.9");
        const QImage stormy = editor.picture();
        QVERIFY(meanDifference(calm, stormy) > 5);

        // Calm shows left of the handle, and stormy right of it.
        ViewPane &pane = editor.pane();
        const QRect band(pane.width() * 55 / 100, pane.height() * 6 / 10, pane.width() / 10,
                         pane.height() / 5);
        QVERIFY(meanDifference(pane.grab(band).toImage(), stormy.copy(band)) < 0.1);
        editor.screenshot("job3-2-wipe");
        drag(pane, pane.rect().center(), {pane.width() * 3 / 4, 50});
        QVERIFY(meanDifference(pane.grab(band).toImage(), calm.copy(band)) < 0.1);
        editor.screenshot("job3-3-wiped");

        QVERIFY(click(strip, "Restore"));
        QVERIFY(meanDifference(editor.picture(), calm) < 0.1);
        QVERIFY(editor.choose("Edit/Undo Restore Snapshot"));
        snapshot("Stormy");

        const DialogAnswers answers({"Write", editor.path("sheet")});
        QVERIFY(editor.choose("Tools/Contact Sheet"));
        const QImage sheet(editor.path("sheet.png"));
        QVERIFY(startsBrighter(sheet));
        if (const QString folder = qEnvironmentVariable("SWARD_SCREENSHOTS"); !folder.isEmpty())
            sheet.save(folder + "/job3-4-sheet.png");
    }

    void sweepsAParameterOnASheet()
    {
        const EditorWindow editor;
        QTimer::singleShot(0, this, [&] {
            const auto &dialog = editor.find<SheetDialog>();
            QTest::keyClick(dialog.findChildren<QComboBox *>().first(), Qt::Key_End);
            dialog.findChildren<QComboBox *>().last()->setCurrentText("Clouds: Cover");
            dialog.findChild<QSpinBox *>()->setValue(2);
        });
        const DialogAnswers answers({"Write", editor.path("sweep.png")});
        QVERIFY(editor.choose("Tools/Contact Sheet"));
        QVERIFY(startsBrighter(QImage(editor.path("sweep.png"))));
        QVERIFY(!editor.document().isModified());
    }

    void dropsPresetsAndAssets()
    {
        const EditorWindow editor;
        const Document &document = editor.document();
        savePreset({"Gale", "wind", {{"wind_speed", 11}}}, editor.path("gale.sward"));
        drop(editor, editor.path("gale.sward"), {});
        QCOMPARE(document.snapshot()->values["wind_speed"].toDouble(), 11);

        const QImage green = editor.picture();
        writeFile(editor.path("reds.HEX"), "400808\r\nff5040\r\n");
        drop(editor, editor.path("reds.HEX"), {"Color: Blade"});
        closeFileStrip(editor);
        QVERIFY(greenness(editor.picture(), foreground(green)) < greenness(green, foreground(green)) - 20);

        const SnapshotPtr before = document.snapshot();
        writeFile(editor.path("notes.docx"), "words");
        QVERIFY(drop(editor, editor.path("notes.docx"), {"OK"}).contains("notes.docx"));
        writeFile(editor.path("torn.png"), "\x89PNG\r\n");
        QVERIFY(drop(editor, editor.path("torn.png"), {"Terrain: Heightmap", "OK"}).contains("torn.png"));
        QVERIFY(document.snapshot() == before);
    }

    void aDroppedFileShowsHowItWasRead()
    {
        const EditorWindow editor;
        const Document &document = editor.document();
        auto &strip = editor.find<FileStrip>();
        const auto account = [&] {
            return strip.isVisible() ? strip.findChild<QLabel *>("account")->text() : QString();
        };
        const auto size = [&] { return document.snapshot()->images.value("terrain_heightmap").size(); };
        drop(editor, fixturePath("fuzz/raw/oblong.raw"), {"Terrain: Heightmap"});
        QTRY_VERIFY_WITH_TIMEOUT(account().contains("16x8 of uint16 is a guess"), patience);
        QCOMPARE(document.undoStack()->count(), 1);
        editor.picture();
        editor.screenshot("file-1-raw");

        QComboBox *sizes = strip.findChildren<QComboBox *>().at(1);
        QCOMPARE(sizes->accessibleName(), "Size");
        QTest::keyClick(sizes, Qt::Key_Up);
        QTRY_COMPARE_WITH_TIMEOUT(size(), QSize(8, 16), patience);
        QVERIFY(!account().contains("guess"));
        document.undoStack()->undo();
        QTRY_COMPARE_WITH_TIMEOUT(size(), QSize(16, 8), patience);
        document.undoStack()->undo();
        QVERIFY(!strip.isVisible());

        drop(editor, fixturePath("fuzz/tiff/turned.tif"), {"Terrain: Heightmap"});
        QTRY_VERIFY_WITH_TIMEOUT(account().contains("70 m high"), patience);
        editor.document().setValue("terrain_map_height", 5);
        QVERIFY(click(strip, "Keep Its Meters"));
        QCOMPARE(document.snapshot()->values["terrain_map_height"], 70);
    }

    void aLookOpensWithTheFilesThatAreQuickToRead()
    {
        const EditorWindow editor;
        QVERIFY(bankHeightmap().save(editor.path("bank.png")));
        const QDeadlineTimer grace(noticeableWait);
        editor.document().replace(
            withValues(lookNamed("plain"), {{"terrain_heightmap", editor.path("bank.png")}}));
        QVERIFY(editor.document().shownSnapshot()->images.contains("terrain_heightmap") ||
                grace.hasExpired());
    }

    void theSignOfWorkLastsUntilAFileIsInThePicture()
    {
        const EditorWindow editor;
        const QImage before = editor.picture();
        QVERIFY(bankHeightmap().save(editor.path("bank.png")));
        const QLabel &sign = editor.find<QLabel>("readingStatus");
        auto hold = editor.hold("render");
        drop(editor, editor.path("bank.png"), {"Terrain: Heightmap"});
        QTRY_VERIFY_WITH_TIMEOUT(sign.isVisible() && sign.text() == u"Drawing…", patience);
        QVERIFY(!click(editor.find<QStatusBar>(), "Cancel"));
        hold = {};
        QCOMPARE_NE(editor.picture(), before);
        QVERIFY(!sign.isVisible());
    }

    void aSlowFileLeavesTheWindowInUse()
    {
        const EditorWindow editor;
        Document &document = editor.document();
        const QString bank = editor.path("bank.png");
        QVERIFY(bankHeightmap().save(bank));
        const QLabel &sign = editor.find<QLabel>("readingStatus");
        const auto hasBank = [&] { return document.snapshot()->images.contains("terrain_heightmap"); };

        auto hold = editor.hold("read");
        drop(editor, bank, {"Terrain: Heightmap"});
        QTRY_VERIFY_WITH_TIMEOUT(sign.isVisible() && sign.text().contains("bank.png"), patience);
        QVERIFY(click(editor.find<QStatusBar>(), "Cancel"));
        QVERIFY(!sign.isVisible() && !document.isLoading() && !document.isModified());

        // Values and code go on while the file is read, and the file is one more step when it comes.
        hold = editor.hold("read");
        drop(editor, bank, {"Terrain: Heightmap"});
        editor.activate();
        typeValue(editor, "wind_speed", "7");
        QCOMPARE(document.snapshot()->values["wind_speed"], 7);
        document.setModuleText("wind.glsl", *builtInModule("wind.glsl") + "uniform float wind_mine;\n");
        QTRY_VERIFY_WITH_TIMEOUT(document.shownSnapshot()->values.contains("wind_mine"), patience);
        QVERIFY(!hasBank());
        hold = {};
        QTRY_VERIFY_WITH_TIMEOUT(hasBank() && !sign.isVisible(), patience);
        QCOMPARE(document.undoStack()->count(), 2);
        QCOMPARE(document.snapshot()->values["wind_speed"], 7);

        // Redo names the file at once. Canceled, it is a file to relink.
        document.undoStack()->undo();
        hold = editor.hold("read");
        document.undoStack()->redo();
        QTRY_VERIFY_WITH_TIMEOUT(sign.isVisible(), patience);
        QVERIFY(click(editor.find<QStatusBar>(), "Cancel"));
        QVERIFY(!hasBank() && editor.find<QToolButton>("unreadFile").isVisible());
        drop(editor, bank, {"Terrain: Heightmap"});
        QTRY_VERIFY_WITH_TIMEOUT(hasBank() && !editor.find<QToolButton>("unreadFile").isVisible(), patience);
    }
};

QTEST_MAIN(JobsTest)
#include "jobs_test.moc"
