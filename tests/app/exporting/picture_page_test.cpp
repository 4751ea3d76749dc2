// Stills and loops through the real window, with keys and the mouse.
#include "tests/app/exporting/export_fixture.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/systems.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/view/view_pane.h"

#include <QCheckBox>
#include <QComboBox>
#include <QImageReader>
#include <QSpinBox>

using namespace sward;
using namespace sward::test;

class PicturePageTest : public ExportFixture {
    Q_OBJECT

    [[nodiscard]] bool says(const QString &text) const
    {
        return std::ranges::any_of(dialog().findChildren<QLabel *>(), [&](const QLabel *label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

private slots:
    void initTestCase() { openWindow(); }
    void cleanupTestCase() { m_editor.reset(); }
    void init() { startAfresh(); }
    void cleanup() { dropDialog(); }

    void aPictureIsWhatItsPreviewShows()
    {
        open("Picture");
        retype(m_editor->find<QSpinBox>("exportWidth"), "640");
        retype(m_editor->find<QSpinBox>("exportHeight"), "120");
        QTest::keyClicks(&m_editor->find<QComboBox>("exportQuality"), "L");
        QTest::keyClicks(&m_editor->find<QComboBox>("exportCamera"), "From");
        AWAIT(preview().size() == QSize(640, 120));
        exportUntil("Exported", {path("still.png")});
        QCOMPARE(meanDifference(QImage(path("still.png")), preview()), 0);
        const QColor top = preview().pixelColor(320, 0);
        QVERIFY(top.green() > top.blue()); // From above, there is no sky.

        auto &transparent = m_editor->find<QCheckBox>("exportTransparent");
        QVERIFY(!transparent.isEnabled());
        QTest::keyClick(&m_editor->find<QComboBox>("exportCamera"), Qt::Key_Home);
        AWAIT(transparent.isEnabled());
        QVERIFY(click(dialog(), "Transparent"));
        AWAIT(preview().hasAlphaChannel());
        screenshot("export-transparent");
        exportUntil("Exported", {path("cut.png")});
        QCOMPARE(QImage(path("cut.png")), preview());
        QVERIFY(click(dialog(), "Transparent"));
    }

    void plantsThatTheViewportFadesAreFadedInItsPicture()
    {
        m_editor->document().setValue("blade_height", 1.5);
        m_editor->pane().setCamera({.target = {0, 0.6, 0}, .distance = 2});
        open("Picture");
        retype(m_editor->find<QSpinBox>("exportWidth"), "160");
        retype(m_editor->find<QSpinBox>("exportHeight"), "90");
        const auto exported = [&](const QString &name) {
            exportUntil("Exported to " + path(name), {path(name)});
            return QImage(path(name));
        };
        const QImage before = exported("before.png");
        QVERIFY(m_editor->choose("View/Camera/Fade Near Blades"));
        const QImage after = exported("after.png");
        QVERIFY(m_editor->choose("View/Camera/Fade Near Blades"));
        QVERIFY(meanDifference(before, after) > 2);
    }

    void aLoopIsWrittenAndACanceledOneIsNot()
    {
        NEEDS_PROGRAM("ffmpeg");
        open("Loop");
        AWAIT(!preview().isNull());
        screenshot("export-loop");
        retype(m_editor->find<QSpinBox>("exportWidth"), "64");
        retype(m_editor->find<QSpinBox>("exportHeight"), "36");
        QTest::keyClicks(&m_editor->find<QComboBox>("exportCamera"), "From");
        QTest::keyClicks(&m_editor->find<QComboBox>("exportFormat"), "A");
        retype(m_editor->find<QDoubleSpinBox>("exportSeconds"), "2");
        retype(m_editor->find<QSpinBox>("exportFps"), "2");
        exportUntil("Exported", {path("loop.gif")});
        QCOMPARE(QImageReader(path("loop.gif")).imageCount(), 4);

        const QByteArray old = readFile(path("loop.gif"));
        retype(m_editor->find<QDoubleSpinBox>("exportSeconds"), "60");
        retype(m_editor->find<QSpinBox>("exportFps"), "50");
        exportUntil("Exporting", {path("loop.gif"), "Yes"});
        AWAIT(dialog().findChild<QProgressBar *>()->value() > 3 && status().endsWith(" left"));
        screenshot("export-progress");
        QVERIFY(click(dialog(), "Cancel"));
        AWAIT(status().startsWith("Canceled"));
        QCOMPARE(readFile(path("loop.gif")), old);

        QTest::keyClick(&m_editor->find<QComboBox>("exportFormat"), Qt::Key_Down);
        retype(m_editor->find<QDoubleSpinBox>("exportSeconds"), "2");
        retype(m_editor->find<QSpinBox>("exportFps"), "1");
        writeFile(path("frames/gust-0001.png"), "old");
        VERIFY_CONTAINS(exportUntil("Exported", {path("frames/gust.png"), "Replace"}), "gust-0001.png");
        VERIFY_CONTAINS(status(), "gust-0000.png … gust-0001.png");
        QCOMPARE(QDir(path("frames")).entryList(QDir::Files),
                 (QStringList{"gust-0000.png", "gust-0001.png", "gust-0001.png.bak"}));
        QCOMPARE(QImage(path("frames/gust-0001.png")).size(), QSize(64, 36));
    }

    void aLoopTooShortForItsFlightSaysSoAndIsRemembered()
    {
        m_editor->document().edit("Keys", [](Look &look) {
            look.cameraKeys = {{0, look.cameras["default"]}, {1, look.cameras["overview"]}};
        });
        open("Loop");
        QTest::keyClick(&m_editor->find<QComboBox>("exportFormat"), Qt::Key_End);
        QTest::keyClicks(&m_editor->find<QComboBox>("exportCamera"), "Fly");
        AWAIT(says("camera will jump at the seam"));
        retype(m_editor->find<QDoubleSpinBox>("exportSeconds"), "3");
        QVERIFY(!says("camera will jump at the seam"));

        close();
        open("Loop");
        QCOMPARE(m_editor->find<QComboBox>("exportCamera").currentData(), "fly-through");
        QCOMPARE(m_editor->find<QDoubleSpinBox>("exportSeconds").value(), 3);
    }

    void codeThatDoesNotRepeatWithTheLoopSaysSo()
    {
        m_editor->document().setModuleText(
            "pulse.glsl", "// @effect(color)\nvec3 pulse(vec3 color, Leaf leaf, float time)\n"
                          "{ return color * (1.0 + 0.5 * sin(time * 6.283 / 4.0)); }\n");
        open("Loop");
        QTest::keyClick(&m_editor->find<QComboBox>("exportFormat"), Qt::Key_End);
        retype(m_editor->find<QDoubleSpinBox>("exportSeconds"), "3");
        AWAIT(says("your GLSL reads the time. Make it repeat after 3"));
        screenshot("export-seam");
        retype(m_editor->find<QDoubleSpinBox>("exportSeconds"), "4");
        AWAIT(!says("will jump"));
    }

    void anOddSideOfAnMp4IsSaidToGrow()
    {
        NEEDS_PROGRAM("ffmpeg");
        open("Loop");
        retype(m_editor->find<QSpinBox>("exportWidth"), "321");
        AWAIT(says("it will be 322 × 720"));
        QTest::keyClicks(&m_editor->find<QComboBox>("exportFormat"), "A");
        QVERIFY(!says("even sides"));
    }

    void aMovieSaysThatItNeedsFfmpeg()
    {
        const QByteArray searchPath = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", searchPath); });
        qputenv("PATH", QFile::encodeName(path("no tools")));
        open("Loop");
        QVERIFY(!canExport());
        QVERIFY(says("need the ffmpeg program"));
        QTest::keyClick(&m_editor->find<QComboBox>("exportFormat"), Qt::Key_End);
        QVERIFY(canExport());
    }
};

QTEST_MAIN(PicturePageTest)
#include "picture_page_test.moc"
