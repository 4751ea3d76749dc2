// Exports through the real window, with keys and the mouse.
#include "app/exporting/export_dialog.h"
#include "app/exporting/note_list.h"
#include "app/exporting/picture_frame.h"
#include "core/look/look_file.h"
#include "core/targets/exporter.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/user.h"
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
#include <QImageReader>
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

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, patience)

class ExportDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorWindow> m_editor;

    [[nodiscard]] QString path(const QString &name) const { return m_editor->path(name); }
    [[nodiscard]] ExportDialog &dialog() const { return m_editor->find<ExportDialog>(); }
    [[nodiscard]] QString status() const
    {
        return QDir::fromNativeSeparators(m_editor->find<QLabel>("exportStatus").text());
    }
    [[nodiscard]] QLineEdit &folder() const { return m_editor->find<QLineEdit>("exportFolder"); }

    [[nodiscard]] QString notes() const
    {
        QString text;
        for (const QListWidgetItem *item : m_editor->find<NoteList>().findItems({}, Qt::MatchContains))
            text += item->text() + '\n';
        return QDir::fromNativeSeparators(text);
    }

    [[nodiscard]] bool canExport() const
    {
        return std::ranges::any_of(dialog().findChildren<QPushButton *>(), [](const QPushButton *button) {
            return button->isDefault() && button->isEnabled();
        });
    }

    [[nodiscard]] const PictureFrame &frame() const
    {
        const QList<PictureFrame *> frames = dialog().findChildren<PictureFrame *>();
        return **std::ranges::find_if(frames, &QWidget::isVisible);
    }

    [[nodiscard]] QImage preview() const { return frame().picture(); }

    static void clickItem(QListWidget &list, const QString &text)
    {
        const QList<QListWidgetItem *> items = list.findItems(text, Qt::MatchStartsWith);
        QVERIFY2(!items.isEmpty(), qPrintable(text));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(items.first()).center());
    }

    static void retype(QWidget &field, const QString &text)
    {
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
    }

    void open(const QString &title = {}) const
    {
        m_editor->activate();
        QTest::keyClick(&m_editor->window(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowExposed(&dialog(), patience));
        if (!title.isEmpty())
            clickItem(m_editor->find<QListWidget>("exportList"), title);
    }

    void close() const
    {
        // An export has its say just before it ends, and until then Escape would cancel it.
        AWAIT(!dialog().findChild<QProgressBar *>()->isVisible());
        QTest::keyClick(&dialog(), Qt::Key_Escape);
        AWAIT(!m_editor->window().findChild<ExportDialog *>());
    }

    /// Presses Enter, answers what is asked, and waits for the status.
    QString exportUntil(const QString &outcome, const QStringList &replies = {}) const
    {
        const DialogAnswers answers(replies);
        if (QTest::qWaitFor([&] { return canExport(); }, patience))
            QTest::keyClick(&dialog(), Qt::Key_Return);
        if (!QTest::qWaitFor([&] { return answers.isDone() && status().startsWith(outcome); }, patience))
            QTest::qFail(qUtf8Printable("the status is " + status()), __FILE__, __LINE__);
        return answers.messages();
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

    void screenshot(const QString &name) const
    {
        if (const QString shots = qEnvironmentVariable("SWARD_SCREENSHOTS"); !shots.isEmpty())
            dialog().grab().save(QDir(shots).filePath(name + ".png"));
    }

private slots:
    void initTestCase()
    {
        m_editor = std::make_unique<EditorWindow>("plain", QSize(1366, 700));
        m_editor->picture();
    }

    void cleanupTestCase() { m_editor.reset(); }

    void init()
    {
        m_editor->document().replace(lookNamed("plain"));
        m_editor->document().save(path(QString(QTest::currentTestFunction()) + "/hill.sward"));
    }

    void cleanup() { delete m_editor->window().findChild<ExportDialog *>(); }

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
        retype(m_editor->find<QSpinBox>("exportTriangles"), "64000\t");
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
        retype(m_editor->find<QDoubleSpinBox>("exportSpan"), "3\t");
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
        const auto warns = [&] {
            return std::ranges::any_of(dialog().findChildren<QLabel *>(), [](const QLabel *label) {
                return label->isVisible() && label->text().contains("will jump at the seam");
            });
        };
        open("Loop");
        QTest::keyClick(&m_editor->find<QComboBox>("exportFormat"), Qt::Key_End);
        QTest::keyClicks(&m_editor->find<QComboBox>("exportCamera"), "Fly");
        AWAIT(warns());
        retype(m_editor->find<QDoubleSpinBox>("exportSeconds"), "3");
        QVERIFY(!warns());

        close();
        open("Loop");
        QCOMPARE(m_editor->find<QComboBox>("exportCamera").currentData(), "fly-through");
        QCOMPARE(m_editor->find<QDoubleSpinBox>("exportSeconds").value(), 3);
    }

    void aMovieSaysThatItNeedsFfmpeg()
    {
        const QByteArray searchPath = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", searchPath); });
        qputenv("PATH", QFile::encodeName(path("no tools")));
        open("Loop");
        QVERIFY(!canExport());
        QVERIFY(std::ranges::any_of(dialog().findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().contains("need the ffmpeg program");
        }));
        QTest::keyClick(&m_editor->find<QComboBox>("exportFormat"), Qt::Key_End);
        QVERIFY(canExport());
    }
};

QTEST_MAIN(ExportDialogTest)
#include "export_dialog_test.moc"
