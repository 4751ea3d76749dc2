// The library's dock in the real window.
#include "app/library/library_panel.h"

#include "app/controls/notice_bar.h"
#include "app/controls/slider.h"
#include "app/library/entry_grid.h"
#include "app/library/thumbnail_painter.h"
#include "app/theme/theme.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/systems.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/view/view_pane.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>

using namespace sward;
using namespace sward::test;

class LibraryPanelTest : public QObject {
    Q_OBJECT

private:
    Document &document() const { return m_window->document(); }
    EntryGrid &grid() const { return m_window->find<EntryGrid>(); }
    QString notice() const { return m_window->find<NoticeBar>("libraryNotice").message(); }
    bool lists(const QString &title) const { return !grid().findItems(title, Qt::MatchExactly).isEmpty(); }

    void showKind(const QString &kind) const
    {
        auto &tabs = m_window->find<QTabBar>("libraryKinds");
        QTest::mouseClick(&tabs, Qt::LeftButton, {},
                          tabs.tabRect(int(presetKinds().indexOf(kind)) + 1).center());
        QCoreApplication::processEvents();
    }

    QPoint tile(const QString &title) const
    {
        const QListWidgetItem *item = grid().findItems(title, Qt::MatchExactly).value(0);
        grid().scrollToItem(item);
        return grid().visualItemRect(item).center();
    }

    void clickTile(const QString &title) const
    {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, {}, tile(title));
    }

    PresetEntry addPreset(const QString &kind, const QString &title, const QJsonObject &values) const
    {
        return m_window->presets().save({title, kind, values});
    }

    std::unique_ptr<EditorWindow> m_window;

private slots:
    void initTestCase()
    {
        static const QTemporaryDir emptyCache;
        qputenv("XDG_CACHE_HOME", QFile::encodeName(emptyCache.path()));
        m_window = std::make_unique<EditorWindow>("plain", QSize(1366, 768));
    }

    void init() { m_window->activate(); }
    void cleanup() { document().undoStack()->setIndex(0); }
    void cleanupTestCase() { m_window.reset(); }

    void tilesGetRenderedPictures()
    {
        addPreset("color", "A red", {{"color_tint", "#ff2010"}});
        auto &search = m_window->find<QLineEdit>("librarySearch");
        QTest::keyClicks(&search, "a red");
        const auto isRed = [&] {
            const QColor color =
                grid().viewport()->grab().toImage().pixelColor(tile("A red") + QPoint(0, 10));
            return color.red() > color.green() + 20;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isRed(), patience);
        search.clear();
    }

    void picturesAreCachedByContent()
    {
        const PresetEntry entry = addPreset("color", "Cached", {{"color_season", 1}});
        const QString folder = m_window->path("cache");
        QImage first;
        QImage renamed;
        QImage changed;
        const auto paint = [&](QImage &into, const PresetEntry &which, bool mayRender) {
            const std::unique_ptr<QThread> thread(
                QThread::create([&] { into = ThumbnailPainter(folder).picture(which, mayRender); }));
            thread->start();
            thread->wait();
        };
        paint(first, entry, true);
        paint(renamed, m_window->presets().rename(entry, "Renamed"), false);
        paint(changed, addPreset("color", "Renamed", {{"color_season", 2}}), false);
        QVERIFY(!first.isNull());
        QCOMPARE(renamed, first);
        QVERIFY(changed.isNull());
    }

    void savesAppliesRenamesAndDeletes()
    {
        showKind("wind");
        document().setValue("wind_speed", 9.5);
        const DialogAnswers answers({"Gale <b>", "Gale & co", "Delete"});
        QVERIFY(click(m_window->window(), "Save as Preset"));
        m_window->activate();
        document().setValue("wind_speed", 1);
        document().setValue("cloud_cover", 0.125);
        clickTile("Gale <b>");
        QCOMPARE(document().snapshot()->values["wind_speed"], 9.5);
        QCOMPARE(document().snapshot()->values["cloud_cover"], 0.125);
        document().undoStack()->undo();
        QCOMPARE(document().snapshot()->values["wind_speed"], 1);

        QTest::keyClick(&grid(), Qt::Key_F2);
        m_window->activate();
        QVERIFY(lists("Gale & co") && !lists("Gale <b>"));
        const QString path = grid().currentEntry()->path;
        QTest::keyClick(&grid(), Qt::Key_Delete);
        QVERIFY(answers.isDone());
        QVERIFY(!lists("Gale & co") && !QFile::exists(path));
    }

    void aPresetThatChangesNothingSaysSo()
    {
        showKind("color");
        clickTile("Spring");
        clickTile("Spring");
        QCOMPARE(notice(), "This look already has all that Spring holds.");
        QCOMPARE(document().undoStack()->index(), 1);
    }

    void hoveringPreviewsAndChangesNothing()
    {
        addPreset("color", "Blue", {{"color_tint", "#2040ff"}});
        showKind("color");
        const QImage before = m_window->picture();
        const QSignalSpy labels(&m_window->find<LibraryPanel>(), &LibraryPanel::tryingOn);
        hover(*grid().viewport(), tile("Blue"));
        QTRY_VERIFY_WITH_TIMEOUT(meanDifference(m_window->picture(), before) > 10, patience);
        QVERIFY(!document().isModified());
        const auto isMarked = [&] {
            return m_window->pane().grab().toImage().pixelColor(0, 40) == theme::accent;
        };
        QVERIFY(isMarked());
        VERIFY_CONTAINS(labels.last().first().toString(), "Preview of Blue");
        m_window->screenshot("library_hover");

        // Under a resting mouse, the preview is of the tile that a click would now apply.
        const QPoint pointer = tile("Blue");
        grid().verticalScrollBar()->setValue(grid().verticalScrollBar()->value() +
                                             grid().gridSize().height());
        const QString under = grid().itemAt(pointer)->text();
        QCOMPARE_NE(under, "Blue");
        QTRY_VERIFY(labels.last().first().toString().startsWith("Preview of " + under));
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(grid().viewport(), &leave);
        QCOMPARE(m_window->picture(), before);
        QVERIFY(!isMarked());
    }

    void blendsFromThePresentValuesAndFollowsUndo()
    {
        addPreset("wind", "Fast", {{"wind_speed", 10}});
        showKind("wind");
        document().setValue("wind_speed", 2);
        QTest::keyClicks(&m_window->find<QComboBox>("blendTo"), "Fast");
        auto &slider = *m_window->find<LibraryPanel>().findChild<Slider *>();
        const auto speed = [&] { return document().snapshot()->values["wind_speed"].toDouble(); };
        QList<double> stops;
        for (const int eighths : {1, 4}) {
            drag(slider, {10, 10}, {10 + slider.width() * eighths / 8, 10});
            stops.append(slider.value());
            QVERIFY(qAbs(speed() - (2 + 0.08 * slider.value())) < 0.01);
        }
        QVERIFY(stops[0] > 0 && stops[0] < 25 && stops[1] > 50);
        m_window->screenshot("library_blend");
        document().undoStack()->undo();
        QCOMPARE(slider.value(), stops[0]);
        document().undoStack()->undo();
        QCOMPARE(slider.value(), 0);
        QCOMPARE(speed(), 2);
        document().undoStack()->redo();
        QCOMPARE(slider.value(), stops[0]);
        document().setValue("wind_speed", 6);
        QCOMPARE(slider.value(), 0);
    }

    void savingSaysWhichCardsStayBehind()
    {
        showKind("wind");
        const DialogAnswers answers({" "}); // With no name, nothing is saved.
        QVERIFY(click(m_window->window(), "Save as Preset"));
        VERIFY_CONTAINS(answers.messages(), "These cards stay with the look: Air");
    }

    void aColorThatComesFromTheGroundIsSaidTo()
    {
        showKind("color");
        clickTile("Highland");
        VERIFY_CONTAINS(notice(), "takes its color from this look’s Ground card");
        const DialogAnswers answers({" "});
        QVERIFY(click(m_window->window(), "Save as Preset"));
        VERIFY_CONTAINS(answers.messages(), "the Ground card stays with the look");
        m_window->activate();
        clickTile("Spring");
        QCOMPARE(notice(), "");

        m_window->find<QComboBox>("blendTo").setCurrentText("Highland");
        auto &slider = *m_window->find<LibraryPanel>().findChild<Slider *>();
        drag(slider, {10, 10}, {slider.width() - 10, 10});
        VERIFY_CONTAINS(notice(), "Ground card");
    }

    void aNoticeLeavesTheChosenTileInView()
    {
        showKind("color");
        const QString last = grid().item(grid().count() - 1)->text();
        clickTile(last);
        const int height = grid().height();
        clickTile(last);
        QTRY_VERIFY(grid().height() < height);
        QVERIFY(grid().viewport()->rect().contains(grid().visualItemRect(grid().currentItem())));
    }

    void aPresetBringsItsEffectAndAsksAboutOnesOwn()
    {
        const QString theirs =
            "// @effect(color)\nvec3 dim(vec3 color, Leaf leaf, float time) { return color / 2.0; }\n";
        const QString mine = theirs + "// mine\n";
        const auto code = [&] { return document().look().modules.value("dim.glsl"); };
        showKind("color");
        document().setModuleText("dim.glsl", QString(theirs).replace("2.0", "oops"));
        QVERIFY(click(m_window->window(), "Save as Preset"));
        VERIFY_CONTAINS(notice(), "mend that first");
        document().setModuleText("dim.glsl", theirs);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<NoticeBar>("libraryNotice").isHidden(), patience);
        {
            const DialogAnswers answers({"Dim"});
            QVERIFY(click(m_window->window(), "Save as Preset"));
        }
        document().setModuleText("dim.glsl", std::nullopt);
        m_window->activate();
        clickTile("Dim");
        QCOMPARE(code(), theirs);
        VERIFY_CONTAINS(notice(), "added dim.glsl");
        clickTile("Spring");
        VERIFY_CONTAINS(notice(), "keeps its own dim.glsl");

        document().setModuleText("dim.glsl", mine);
        const DialogAnswers answers({"Keep Mine", "Replace"});
        clickTile("Dim");
        QCOMPARE(code(), mine);
        clickTile("Dim");
        QCOMPARE(code(), theirs);
        document().undoStack()->undo();
        QCOMPARE(code(), mine);
        QCOMPARE(notice(), "");
        QVERIFY(grid().selectedItems().isEmpty());

        clickTile("Spring");
        VERIFY_CONTAINS(notice(), "keeps its own dim.glsl");
        document().replace(lookNamed("plain"));
        QCOMPARE(notice(), "");
    }

    void withNoFileManagerThePresetsFolderIsNamed()
    {
        SKIP_ON_WINDOWS("Windows always has a file manager.");
        const QByteArray searchPath = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", searchPath); });
        qputenv("PATH", QFile::encodeName(m_window->path("no tools")));
        const DialogAnswers answers({"Show My Presets' Folder"});
        QTest::mouseClick(m_window->find<LibraryPanel>().findChild<QToolButton *>("down"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(notice().contains(m_window->presets().userFolder()), patience);
        m_window->activate();
    }

    void watchesATeamFolderAndListsWhatDidNotFit()
    {
        const QString team = m_window->path("équipe");
        QVERIFY(QDir().mkpath(team));
        const DialogAnswers answers({"Add Team Folder…", team});
        QTest::mouseClick(m_window->find<LibraryPanel>().findChild<QToolButton *>("down"), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->presets().teamFolders(), QStringList{team}, patience);
        VERIFY_CONTAINS(notice(), "équipe are now listed");
        m_window->activate();
        writeFile(
            team + "/ete.sward",
            R"({"format": 1, "kind": "wind", "name": "Été", "values": {"wind_speed": 4.25, "wind_whirl": 1}})");
        auto &search = m_window->find<QLineEdit>("librarySearch");
        QTest::keyClicks(&search, "WIND ete");
        QTRY_VERIFY_WITH_TIMEOUT(lists("Été"), patience);
        QCOMPARE(grid().count(), 1);
        QTest::keyClick(&search, Qt::Key_Return);
        QTest::keyClick(&grid(), Qt::Key_Return);
        QCOMPARE(document().snapshot()->values["wind_speed"], 4.25);
        QVERIFY2(notice().contains("wind_whirl"), qPrintable(notice()));
        m_window->screenshot("library_misfits");
        search.clear();

        writeFile(team + "/broken.sward", "{");
        QTRY_VERIFY_WITH_TIMEOUT(notice().contains("broken.sward"), patience);
    }

    void aCopyForTheTeamHasItsFilesAndOutlivesTheOriginal()
    {
        const QString team = m_window->path("studio");
        QVERIFY(QDir().mkpath(team));
        m_window->presets().setTeamFolders({team});
        writeFile(m_window->path("reds.hex"), "400808\nff5040\n");
        const PresetEntry own = addPreset("color", "Reds", {{"color_blade", m_window->path("reds.hex")}});
        showKind("color");
        grid().setCurrentEntry(own);
        const DialogAnswers answers({"Save a Copy…", "shared"});
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, tile("Reds"),
                                     grid().mapToGlobal(tile("Reds")));
        QApplication::sendEvent(grid().viewport(), &rightClick);
        QTRY_VERIFY_WITH_TIMEOUT(notice().contains("shared.sward"), patience);

        QTRY_VERIFY_WITH_TIMEOUT(m_window->find<QComboBox>("blendTo").findText("Reds · Team") >= 0, patience);
        QVERIFY(m_window->find<QComboBox>("blendTo").findText("Reds · Mine") >= 0);
        QCOMPARE(grid().entries().last().origin, PresetEntry::Origin::BuiltIn);

        m_window->presets().remove(own);
        const QString file = m_window->presets().open("Reds").values["color_blade"].toString();
        QCOMPARE(file, team + "/shared.assets/reds.hex");
        QCOMPARE(readFile(file), "400808\nff5040\n");
    }

    void aLookOpensOnlyOnceChangesAreAskedAbout()
    {
        document().setValue("wind_speed", 11);
        showKind("look");
        const DialogAnswers answers({"Cancel"});
        clickTile("Meadow");
        QVERIFY(answers.isDone());
        QCOMPARE(document().snapshot()->values["wind_speed"], 11);
    }

    void aSavedLookComesFirstUntilItIsTakenOff()
    {
        showKind("look");
        const QString path = m_window->path("work/brook.sward");
        document().save(path);
        QCOMPARE(grid().item(0)->text(), "brook");
        QCOMPARE(PresetStore(m_window->presets().userFolder()).keptLooks(), QStringList{path});
        m_window->screenshot("library_own_look");
        grid().setCurrentRow(0);
        grid().actions().last()->trigger();
        QVERIFY(!lists("brook") && QFile::exists(path));
    }
};

QTEST_MAIN(LibraryPanelTest)
#include "library_panel_test.moc"
