// Exports for a game through the real window, with keys and the mouse.
#include "app/exporting/note_list.h"
#include "core/look/look_file.h"
#include "core/targets/exporter.h"
#include "tests/app/exporting/export_fixture.h"
#include "tests/app/support/panels.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/systems.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QCheckBox>
#include <QCloseEvent>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <Qsci/qsciscintilla.h>

using namespace sward;
using namespace sward::test;

class ExportDialogTest : public ExportFixture {
    Q_OBJECT

    [[nodiscard]] QLineEdit &folder() const { return m_editor->find<QLineEdit>("exportFolder"); }

    [[nodiscard]] QString notes() const
    {
        QString text;
        for (const QListWidgetItem *item : m_editor->find<NoteList>().findItems({}, Qt::MatchContains))
            text += item->text() + '\n';
        return QDir::fromNativeSeparators(text);
    }

    /// Changes the wind and presses Ctrl+S. Returns the status bar's word on the export.
    [[nodiscard]] QString saveWithWind(double speed) const
    {
        m_editor->document().setValue("wind_speed", speed);
        m_editor->find<QStatusBar>().clearMessage();
        m_editor->activate();
        const DialogAnswers none({});
        QTest::keyClick(&m_editor->window(), Qt::Key_S, Qt::ControlModifier);
        const QStatusBar &bar = m_editor->find<QStatusBar>();
        std::ignore = QTest::qWaitFor([&] { return bar.currentMessage().contains("xported"); }, patience);
        return QDir::fromNativeSeparators(bar.currentMessage());
    }

private slots:
    void initTestCase() { openWindow(); }
    void cleanupTestCase() { m_editor.reset(); }
    void init() { startAfresh(); }
    void cleanup() { dropDialog(); }

    void theButtonShowsEveryTargetAndWhatItLeavesOut()
    {
        QToolBar &bar = m_editor->find<QToolBar>("toolbar");
        QCOMPARE(bar.actions().last()->iconText(), "Export");
        m_editor->screenshot("export-button");
        QVERIFY(click(bar, "Export"));
        QVERIFY(QTest::qWaitForWindowExposed(&dialog(), patience));
        for (const ExportTarget &target : exportTargets()) {
            clickItem(m_editor->find<QListWidget>("exportList"), target.title);
            AWAIT(canExport());
            for (const QString &omission : target.omissions(*m_editor->document().snapshot()))
                VERIFY_CONTAINS(notes(), omission);
            QVERIFY(folder().text().endsWith(QDir::separator() + ("hill-" + target.name)));
            QVERIFY(dialog().width() <= 1366 && dialog().height() <= 680);
            screenshot("export-" + target.name);
        }
    }

    void eachLookRemembersItsTargetContentsAndFolder()
    {
        const QString look = m_editor->document().look().path;
        open("GLSL");
        QTest::keyClick(&m_editor->find<QComboBox>("exportKind"), Qt::Key_Down);
        retype(folder(), path("game/wind"));
        exportUntil("Exported");
        VERIFY_CONTAINS(readFile(path("game/wind/sward_wind.glsl")), "vec3 sward_wind(");
        close();

        m_editor->document().replace(openLook("storm"));
        open();
        QVERIFY(folder().text().contains("storm-"));
        m_editor->document().replace(lookNamed(look));
        QCOMPARE(m_editor->find<QListWidget>("exportList").currentItem()->text(), "GLSL");
        QCOMPARE(m_editor->find<QComboBox>("exportKind").currentData(), "wind");
        QCOMPARE(QDir::fromNativeSeparators(folder().text()), path("game/wind"));
    }

    void aFirstExportFromAboveStartsOnThe2dTarget()
    {
        QVERIFY(m_editor->choose("View/Top-down"));
        open();
        QVERIFY(m_editor->choose("View/Field"));
        QCOMPARE(m_editor->find<QListWidget>("exportList").currentItem()->text(), "Godot 4, 2D");
    }

    void choicesAreKeptBeforeAnyExport()
    {
        open("Unity");
        auto &pages = m_editor->find<QListWidget>("exportList");
        QTest::keyClicks(&m_editor->find<QComboBox>("exportTier"), "m");
        clickItem(pages, "GLSL");
        QCOMPARE(m_editor->find<QComboBox>("exportTier").currentIndex(), 0);
        clickItem(pages, "Unity");
        QVERIFY(folder().text().endsWith("hill-unity"));
        retype(folder(), path("phone"));
        close();

        open();
        QCOMPARE(m_editor->find<QListWidget>("exportList").currentItem()->text(), "Unity");
        QVERIFY(m_editor->find<QComboBox>("exportTier").currentText().startsWith("Mobile"));
        QCOMPARE(QDir::fromNativeSeparators(folder().text()), path("phone"));
    }

    void presetsOfOneNameAreNoted()
    {
        const PresetEntry twin = PresetStore().save({"GALE", "wind", {{"wind_speed", 7}}});
        const auto removal = qScopeGuard([&] { QFile::remove(twin.path); });
        open("GLSL");
        AWAIT(canExport());
        QVERIFY(!notes().contains("apart"));
        auto &list = m_editor->find<QListWidget>("exportPresets");
        list.setCurrentItem(list.findItems("Wind: GALE", Qt::MatchExactly).value(0));
        QTest::keyClick(&list, Qt::Key_Space);
        AWAIT(notes().contains("cannot tell those of one name apart: GALE"));
    }

    void whatAPresetCannotTakeAlongIsNamed()
    {
        QImage map(4, 4, QImage::Format_RGB32);
        map.fill(Qt::red);
        QVERIFY(map.save(path("moor.png")));
        const PresetEntry moor = PresetStore().save({"Moor", "color", {{"color_map", path("moor.png")}}});
        const PresetEntry wired =
            PresetStore().save({"Patchy",
                                "color",
                                {},
                                {.nodes = {{"noise1", {"noise"}}}, .wires = {{"color_season", "noise1"}}}});
        const auto removal = qScopeGuard([&] {
            PresetStore().remove(moor);
            PresetStore().remove(wired);
        });
        open("GLSL");
        AWAIT(canExport());
        QVERIFY(!notes().contains("Moor"));
        auto &list = m_editor->find<QListWidget>("exportPresets");
        list.setCurrentItem(list.findItems("Color: Moor", Qt::MatchExactly).value(0));
        QTest::keyClick(&list, Qt::Key_Space);
        AWAIT(notes().contains("ship without their own: Moor"));

        const QListWidgetItem *row = list.findItems("Color: Patchy (has wires)", Qt::MatchExactly).value(0);
        QVERIFY(row);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(row).center());
        QCOMPARE(row->checkState(), Qt::Unchecked);
    }

    void aPresetShipsTheValuesOfAnEffectThatTheLookHas()
    {
        const QString code = "uniform float glow_amount; // @range(0, 2) @default(1)\n// @effect(color)\n"
                             "vec3 glow(vec3 color, Leaf leaf, float time) { return color * glow_amount; }\n";
        const PresetEntry glow = PresetStore().save({.name = "Glow",
                                                     .kind = "color",
                                                     .values = {{"glow_amount", 1.5}},
                                                     .modules = {{"glow.glsl", code}}});
        const auto removal = qScopeGuard([&] { PresetStore().remove(glow); });
        open("GLSL");
        AWAIT(canExport());
        auto &list = m_editor->find<QListWidget>("exportPresets");
        list.setCurrentItem(list.findItems("Color: Glow", Qt::MatchExactly).value(0));
        QTest::keyClick(&list, Qt::Key_Space);
        AWAIT(notes().contains("without their code and effects: Glow"));

        m_editor->document().setModuleText("glow.glsl", code);
        AWAIT(!notes().contains("Glow"));
        retype(folder(), path("glowing"));
        exportUntil("Exported");
        QMap<QString, QJsonValue> amounts;
        for (const QJsonValue preset :
             QJsonDocument::fromJson(readFile(path("glowing/look.json")))["presets"].toArray())
            amounts[preset["kind"].toString() + ' ' + preset["name"].toString()] =
                preset["values"]["glow_amount"];
        QCOMPARE(amounts["color Glow"], 1.5);
        QCOMPARE(amounts["color "], 1);
        QCOMPARE(amounts["color Frost"], 1);
        QVERIFY(amounts["wind "].isUndefined());
    }

    void aNumberThatIsTooSmallIsNeverSwappedForTheFormerOne()
    {
        m_editor->document().setValue("tree_count", 0);
        open("GLSL");
        QTest::keyClick(&m_editor->find<QComboBox>("exportTier"), Qt::Key_End);
        retype(folder(), path("few"));
        exportUntil("Exported");
        retype(m_editor->find<QSpinBox>("exportTriangles"), "45\t");
        AWAIT(notes().contains("or more, and not 45."));
        QVERIFY(!canExport());
        QCOMPARE(status(), "");
        m_editor->picture();

        clickItem(m_editor->find<QListWidget>("exportList"), "Textures");
        retype(m_editor->find<QDoubleSpinBox>("exportSpan"), "0.2\t");
        QCOMPARE(m_editor->find<QDoubleSpinBox>("exportSpan").value(), 0.5);
    }

    void aBudgetIsPreviewedShippedAndRemembered()
    {
        const auto exported = [&] {
            return QJsonDocument::fromJson(readFile(path("budget/look.json")))["budget"].toInt();
        };
        const QImage before = m_editor->picture();
        open("GLSL");
        QVERIFY(m_editor->find<QLabel>("exportQuality").isVisible());
        const QImage medium = m_editor->picture();
        QVERIFY(meanDifference(medium, before) > 1);
        QVERIFY(m_editor->choose("View/Quality/Medium"));
        QVERIFY(!m_editor->find<QLabel>("exportQuality").isVisible());
        QCOMPARE(m_editor->picture(), medium);
        QVERIFY(m_editor->choose("View/Quality/Low"));

        QTest::keyClicks(&m_editor->find<QComboBox>("exportTier"), "m");
        QVERIFY(meanDifference(m_editor->picture(), medium) > 3);
        QVERIFY(m_editor->pane().report().budgeted <= 100'000 && m_editor->pane().report().budgeted > 80'000);
        retype(folder(), path("budget"));
        AWAIT(canExport());
        QVERIFY(click(dialog(), "Export again on every save"));
        exportUntil("Exported");
        QCOMPARE(exported(), 100'000);

        QTest::keyClick(&m_editor->find<QComboBox>("exportTier"), Qt::Key_End);
        retype(m_editor->find<QSpinBox>("exportTriangles"), "17000\t");
        AWAIT(notes().contains("The trees alone"));
        QVERIFY(!canExport());
        screenshot("export-budget");
        retype(m_editor->find<QSpinBox>("exportTriangles"), "64000");
        QVERIFY(!notes().contains("17,000") && !notes().contains("17000"));
        AWAIT(canExport());
        clickItem(m_editor->find<QListWidget>("exportList"), "glTF");
        QVERIFY(!m_editor->find<QComboBox>("exportTier").isVisible());
        QCOMPARE(m_editor->picture(), before);
        clickItem(m_editor->find<QListWidget>("exportList"), "GLSL");
        QCOMPARE(m_editor->find<QSpinBox>("exportTriangles").value(), 64'000);
        close();
        QCOMPARE(m_editor->picture(), before);
        VERIFY_CONTAINS(saveWithWind(5), "Exported");
        QCOMPARE(exported(), 64'000);
    }

    void texturesAreBakedWhereAskedAndAsPreviewed()
    {
        // Red to the east of X = 20, and nowhere else.
        m_editor->document().setModuleText("east.glsl",
                                           "// @effect(color)\nvec3 east(vec3 color, Leaf leaf, float time)\n"
                                           "{ return leaf.place.x > 20.0 ? vec3(0.8, 0.0, 0.0) : color; }\n");
        open("Textures");
        QTest::keyClick(&m_editor->find<QComboBox>("exportResolution"), Qt::Key_Home);
        retype(m_editor->find<QDoubleSpinBox>("exportX"), "30\t");
        retype(m_editor->find<QDoubleSpinBox>("exportSpan"), "3");
        AWAIT(frame().text().contains("every 3 m") && canExport());
        VERIFY_CONTAINS(notes(), "still follow the land");
        screenshot("export-ground");
        retype(folder(), path("tiles"));
        exportUntil("Exported");
        const QImage ground(path("tiles/ground.png"));
        QCOMPARE(ground.size(), QSize(64, 64));
        const QColor mean =
            ground.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        QVERIFY(mean.red() > 2 * mean.green());
        const int side = preview().height();
        QCOMPARE(meanDifference(preview().copy(side, 0, side, side), ground.scaled(side, side)), 0);
        const QJsonValue measures = QJsonDocument::fromJson(readFile(path("tiles/textures.json")))["ground"];
        QCOMPARE(measures, QJsonObject({{"meters", 3}, {"pixels", 64}, {"x", 30}, {"z", 0}}));
        clickItem(m_editor->find<QListWidget>("exportList"), "GLSL");
        clickItem(m_editor->find<QListWidget>("exportList"), "Textures");
        QCOMPARE(m_editor->find<QDoubleSpinBox>("exportX").value(), 30);

        retype(m_editor->find<QDoubleSpinBox>("exportSpan"), "0.5\t");
        m_editor->document().setValue("topdown_style", "pixel");
        AWAIT(frame().text().contains("so the ground spans"));
    }

    void aPageShowsItsOwnViewAndItsFilesBeforeWriting()
    {
        open("Shadertoy");
        retype(folder(), path("toy"));
        auto &tabs = m_editor->find<QTabBar>("exportTabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        const auto &text = m_editor->find<QPlainTextEdit>("exportFileText");
        AWAIT(text.isVisible() && !preview().isNull());
        const QColor top = preview().pixelColor(320, 0);
        QVERIFY(top.green() > top.blue()); // From above, there is no sky.
        QVERIFY(!QFile::exists(path("toy")));
        screenshot("export-files");
        exportUntil("Exported");
        QCOMPARE(text.toPlainText().left(5000),
                 QString::fromUtf8(readFile(path("toy/image.glsl"))).left(5000));

        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(0).center());
        clickItem(m_editor->find<QListWidget>("exportList"), "glTF");
        AWAIT(frame().text().startsWith("patch.glb"));
        const QColor patch = preview().pixelColor(preview().rect().center());
        QVERIFY(patch.green() > patch.blue() + 20 && preview().pixelColor(0, 0).alpha() == 0);
        screenshot("export-patch");
    }

    void aFlatExportsPreviewHasNoWalkers()
    {
        QVERIFY(m_editor->choose("View/Top-down"));
        const auto field = qScopeGuard([&] { std::ignore = m_editor->choose("View/Field"); });
        const QImage alone = m_editor->picture(ViewKind::TopDown);
        open("Godot 4, 2D");
        AWAIT(frame().text().startsWith("From above"));
        const QImage before = preview();
        close();
        m_editor->document().setValue("walker_count", 4);
        QVERIFY(m_editor->picture(ViewKind::TopDown) != alone);
        open();
        AWAIT(frame().text().startsWith("From above") && notes().contains("walkers are left out"));
        QCOMPARE(preview(), before);
    }

    void theTimeLeftLeavesOutTheFirstFrame()
    {
        TimeLeft left;
        QCOMPARE(left.after(0, 0), QString());
        QCOMPARE(left.after(0.1, 100), QString());
        QCOMPARE(left.after(0.2, 130), "about 4 min left");
        QCOMPARE(left.after(0.9, 338), "about 30 s left");
    }

    void aPresetOfOnesOwnShipsOnlyOnceTicked()
    {
        const PresetEntry secret = PresetStore().save({"Secret", "wind", {{"wind_speed", 7}}});
        const auto removal = qScopeGuard([&] { QFile::remove(secret.path); });
        const auto ships = [&](const char *name) {
            return readFile(path("ticked/look.json")).contains(name);
        };
        enum class By { Key, Box, Name };
        const auto toggle = [&](const QString &text, By by) {
            auto &list = m_editor->find<QListWidget>("exportPresets");
            list.setCurrentItem(list.findItems(text, Qt::MatchExactly).value(0));
            const QRect row = list.visualItemRect(list.currentItem());
            if (by == By::Key)
                QTest::keyClick(&list, Qt::Key_Space);
            else
                QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                                  {row.left() + (by == By::Box ? 9 : 60), row.center().y()});
        };
        open("GLSL");
        retype(folder(), path("ticked"));
        AWAIT(canExport());
        QVERIFY(click(dialog(), "Export again on every save"));
        exportUntil("Exported");
        QVERIFY(ships("Gale") && !ships("Secret"));
        toggle("Wind: Secret", By::Name);
        toggle("Wind: Gale", By::Box);
        screenshot("export-presets");
        close();
        VERIFY_CONTAINS(saveWithWind(5), "Exported");
        QVERIFY(!ships("Gale") && ships("Secret"));
        open();
        AWAIT(canExport());
        toggle("Wind: Secret", By::Key);
        exportUntil("Exported");
        QVERIFY(!ships("Gale") && !ships("Secret"));
    }

    void anErrorLeadsToItsLineAndOutsideFilesAreNamed()
    {
        writeImage(path("private.png"), Qt::red);
        m_editor->document().setValue("card_texture", path("private.png"));
        const QString wind = *builtInModule("wind.glsl");
        m_editor->document().setModuleText("wind.glsl", wind + "float mine() { return nonsense; }\n");
        const int line = int(wind.count('\n')) + 1;
        open("GLSL");
        AWAIT(notes().contains(QString("wind.glsl:%1").arg(line)));
        VERIFY_CONTAINS(notes(), "outside the look’s folder\n" + path("private.png"));
        QVERIFY(!canExport());
        screenshot("export-error");

        clickItem(m_editor->find<NoteList>(), "wind.glsl");
        const QList<QsciScintilla *> editors = m_editor->window().findChildren<QsciScintilla *>();
        int cursorLine = 0;
        int column = 0;
        (*std::ranges::find_if(editors, &QWidget::isVisible))->getCursorPosition(&cursorLine, &column);
        QCOMPARE(cursorLine + 1, line);
        m_editor->document().setModuleText("wind.glsl", std::nullopt);
        AWAIT(canExport());
    }

    void aForeignFileIsReplacedOnlyWhenAllowed()
    {
        writeFile(path("taken/README.md"), "mine");
        open("GLSL");
        retype(folder(), path("taken"));
        VERIFY_CONTAINS(exportUntil("Canceled", {"Cancel"}), "README.md");
        QCOMPARE(QDir(path("taken")).entryList(QDir::Files | QDir::Hidden), QStringList{"README.md"});
        QCOMPARE(readFile(path("taken/README.md")), "mine");
        exportUntil("Exported", {"Replace"});
        VERIFY_CONTAINS(readFile(path("taken/README.md")), "Made by Sward");
    }

    void anotherLooksExportIsReplacedOnlyWhenAllowed()
    {
        const QString shader = path("both/image.glsl");
        open("Shadertoy");
        retype(folder(), path("both"));
        exportUntil("Exported");
        const QByteArray hill = readFile(shader);
        close();

        m_editor->document().replace(openLook("storm"));
        open("Shadertoy");
        retype(folder(), path("both"));
        VERIFY_CONTAINS(exportUntil("Canceled", {"Cancel"}), "image.glsl");
        QCOMPARE(readFile(shader), hill);
        exportUntil("Exported", {"Replace"});
        QCOMPARE(readFile(shader + ".bak"), hill);

        // Its first save gives the look another name, and the export is still its own.
        QVERIFY(click(dialog(), "Export again on every save"));
        m_editor->document().setValue("wind_speed", 6.5);
        m_editor->document().save(path("squall.sward"));
        AWAIT(status().contains("xported"));
        QCOMPARE(status(), "Exported to " + path("both"));
        VERIFY_CONTAINS(readFile(shader), "squall");
    }

    void everySaveExportsAgainAndNeverAsks()
    {
        const QString values = path("live/values.json");
        open("GLSL");
        retype(folder(), path("live"));
        AWAIT(canExport());
        QVERIFY(click(dialog(), "Export again on every save"));
        close();
        VERIFY_CONTAINS(saveWithWind(7.25), "Exported to " + path("live"));
        VERIFY_CONTAINS(readFile(values), "\"wind_speed\": 7.25");

        // Quitting waits for it, and it waits for a file that the window has not read yet.
        const QString card = path("everySaveExportsAgainAndNeverAsks/card.png");
        writeImage(card, Qt::red);
        auto hold = m_editor->hold("read");
        m_editor->document().edit("Card", [&](Look &look) { look.values["card_texture"] = card; });
        QVERIFY(m_editor->choose("File/Save"));
        QCloseEvent quit;
        QCoreApplication::sendEvent(&m_editor->window(), &quit);
        VERIFY_CONTAINS(readFile(path("live/library.glsl")), "card_texture_size = vec2(8.0, 8.0)");
        hold = {};

        writeFile(values, "mine");
        VERIFY_CONTAINS(saveWithWind(1), "Not exported: " + values);
        QCOMPARE(readFile(values), "mine");

        QFile::remove(values);
        writeImage(path("secret.png"), Qt::red);
        m_editor->document().setValue("card_texture", path("secret.png"));
        VERIFY_CONTAINS(saveWithWind(2), "secret.png is outside");
        QVERIFY(!QFile::exists(values));

        saveAs(*m_editor, path("copy.sward"));
        open("GLSL");
        QCOMPARE(QDir::fromNativeSeparators(folder().text()), path("live"));
        QVERIFY(!dialog().findChild<QCheckBox *>()->isChecked());
    }

    void aSaveWaitsForAnExportThatWasAskedFor()
    {
        open("GLSL");
        retype(folder(), path("saved"));
        AWAIT(canExport());
        QVERIFY(click(dialog(), "Export again on every save"));
        clickItem(m_editor->find<QListWidget>("exportList"), "Godot");
        retype(folder(), path("asked"));
        AWAIT(canExport());
        QTest::keyClick(&dialog(), Qt::Key_Return);
        m_editor->document().save(m_editor->document().look().path);
        AWAIT(status() == "Exported to " + path("saved"));
        QVERIFY(QFile::exists(path("asked/README.md")));
    }
};

QTEST_MAIN(ExportDialogTest)
#include "export_dialog_test.moc"
