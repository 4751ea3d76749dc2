// How a newcomer finds things: the Welcome dock, the workspaces, the outline and the inspector, the command
// palette, the Edit menu and a screen reader; and how they find them again after a restart.
#include "app/compare/compare_strip.h"
#include "app/editor/editor_panel.h"
#include "app/inspector/inspector_panel.h"
#include "app/inspector/inspector_row.h"
#include "app/inspector/outline_panel.h"
#include "app/layers/layers_panel.h"
#include "app/nodes/node_canvas.h"
#include "app/reference/reference_picture.h"
#include "app/reference/reference_strip.h"
#include "app/window/main_window.h"
#include "app/window/welcome_panel.h"
#include "core/look/look_watcher.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/looks.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>
#include <QUndoView>
#include <Qsci/qsciscintilla.h>

using namespace sward;
using namespace sward::test;

namespace {

void command(const EditorWindow &editor, const QString &search)
{
    editor.activate();
    QTest::keyClick(&editor.window(), Qt::Key_K, Qt::ControlModifier);
    QVERIFY(QApplication::activePopupWidget());
    QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), search + '\r');
    QVERIFY(!QApplication::activePopupWidget());
}

double valueOf(const EditorWindow &editor, const QString &name)
{
    return editor.document().snapshot()->values[name].toDouble();
}

void clickMiddleOf(QWidget &widget)
{
    QTest::mouseClick(&widget, Qt::LeftButton, {}, widget.rect().center());
}

/// Clicks down the outline's tree: "Layers/Reeds".
void clickInOutline(const EditorWindow &editor, const QString &path)
{
    auto &outline = editor.find<OutlinePanel>();
    const QTreeWidgetItem *item = outline.invisibleRootItem();
    for (const QString &title : path.split('/')) {
        int row = 0;
        while (row < item->childCount() && item->child(row)->text(0) != title)
            ++row;
        item = item->child(row);
        QVERIFY2(item, qPrintable(title));
        outline.scrollToItem(item);
        QTest::mouseClick(outline.viewport(), Qt::LeftButton, {}, outline.visualItemRect(item).center());
    }
}

/// Null unless the inspector shows it.
InspectorRow *inspected(const EditorWindow &editor, const QString &parameter)
{
    for (InspectorRow *row : editor.window().findChildren<InspectorRow *>(parameter))
        if (row->isVisible())
            return row;
    return nullptr;
}

QStringList openDocks(const QWidget &window)
{
    QStringList names;
    for (const QDockWidget *dock : window.findChildren<QDockWidget *>())
        if (!dock->isHidden())
            names.append(dock->objectName());
    names.sort();
    return names;
}

const QStringList lookDocks{"inspector", "layers", "library", "outline"};

} // namespace

class WelcomeTest : public QObject {
    Q_OBJECT

private slots:
    void greetsOnlyUntilItIsClosed()
    {
        const EditorWindow editor;
        const QSize picture = editor.picture().size();
        static_cast<MainWindow &>(editor.window()).greetNewcomer();
        QTRY_VERIFY(editor.find<WelcomePanel>().isVisible());
        QCoreApplication::processEvents();
        QCOMPARE(editor.pane().size(), picture);
        QTRY_VERIFY(!editor.find<WelcomePanel>().verticalScrollBar()->isVisible());

        QVERIFY(editor.choose("Window/Welcome"));
        QVERIFY(editor.window().close());
        LookWatcher watcher(editor.document());
        MainWindow again(editor.document(), watcher, editor.presets(), detectGlDevice());
        again.greetNewcomer();
        QVERIFY(!again.findChild<WelcomePanel *>()->isVisibleTo(&again));

        QSettings().remove("window");
        const MainWindow first(editor.document(), watcher, editor.presets(), detectGlDevice());
        QCOMPARE(openDocks(first), lookDocks);
    }

    void hintsAndRecentFilesLeadSomewhere()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("Window/Welcome"));
        saveAs(editor, editor.path("hill & dale.sward"));
        QVERIFY(editor.choose("File/New"));
        QCoreApplication::processEvents();
        for (const QLabel *label : editor.find<WelcomePanel>().findChildren<QLabel *>())
            QVERIFY(!label->text().contains("will be listed"));
        editor.activate();
        const auto press = [&](const QString &start) {
            for (QPushButton *row : editor.find<WelcomePanel>().findChildren<QPushButton *>())
                if (row->accessibleName().startsWith(start))
                    return row->click();
            QFAIL(qPrintable(start));
        };

        press("hill & dale");
        QTRY_COMPARE(editor.document().look().path, editor.path("hill & dale.sward"));
        const double strength = valueOf(editor, "wind_strength");
        press("Drag Strength");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        QVERIFY(valueOf(editor, "wind_strength") > strength);
        press("See the same");
        QVERIFY(editor.pane(ViewKind::TopDown).isVisible());
        press("Paint");
        QVERIFY(editor.find<QWidget>("brushSize").isVisible());
        press("Change a number");
        const auto *code = qobject_cast<QsciScintilla *>(QApplication::focusWidget());
        QVERIFY(code);
        int line = 0;
        int column = 0;
        code->getCursorPosition(&line, &column);
        QVERIFY(code->text(line).startsWith("Wind wind_blow"));
    }

    void thePaletteReachesMenusControlsAndPresets()
    {
        const EditorWindow editor;
        command(editor, "debug overdraw");
        QCOMPARE(editor.viewport().options().debug, DebugView::Overdraw);

        const double speed = valueOf(editor, "wind_speed");
        command(editor, "apply gale");
        QVERIFY(valueOf(editor, "wind_speed") > speed);
        command(editor, "undo");
        QCOMPARE(valueOf(editor, "wind_speed"), speed);

        QVERIFY(editor.choose("Window/Nodes"));
        command(editor, "cloud_cover");
        const auto &canvas = editor.find<NodeCanvas>();
        QVERIFY(canvas.isVisible());
        QTest::keyClicks(QApplication::focusWidget(), "\r");
        QTest::keyClicks(QApplication::focusWidget(), "0.9\r");
        QCOMPARE(valueOf(editor, "cloud_cover"), 0.9);
    }

    void theOutlineHoldsEveryCardOnce()
    {
        const SnapshotPtr snapshot = SnapshotBuilder().build(lookNamed("riverside"));
        QStringList titles;
        QStringList listed;
        for (const OutlineEntry &part : outlineOf(*snapshot)) {
            titles.append(part.title);
            for (const OutlineEntry &entry : part.cards.isEmpty() ? part.children : QList{part})
                listed += entry.cards;
        }
        titles.removeAll("Nodes");
        // With no "Your code": each built-in module has its part.
        QCOMPARE(titles.join(' '), "Land Layers Wind Color Clouds Light Lens Top-down Play");
        QCOMPARE(listed.size(), snapshot->library->cards.size());
        QCOMPARE(listed.removeDuplicates(), 0);
    }

    void theInspectorEditsWhatIsSelected()
    {
        const EditorWindow editor;
        editor.viewport().renderer().setCompilingPaused(true);
        QUndoStack &steps = *editor.document().undoStack();
        QTest::keyClick(&editor.window(), Qt::Key_1, Qt::AltModifier);
        QCOMPARE(openDocks(editor.window()), lookDocks);
        QVERIFY(inspected(editor, "wind_strength") && inspected(editor, "wind_sway"));

        clickInOutline(editor, "Clouds/Clouds");
        QVERIFY(!inspected(editor, "wind_strength"));
        InspectorRow *cover = inspected(editor, "cloud_cover");
        const double before = valueOf(editor, "cloud_cover");
        drag(*cover, {20, 10}, {90, 10});
        QVERIFY(valueOf(editor, "cloud_cover") > before);
        QCOMPARE(steps.count(), 1);
        QTest::keyClick(cover, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(cover->value(), before);
        QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(cover);
        QCOMPARE(spoken->text(QAccessible::Name), "Clouds: Cover");
        spoken->valueInterface()->setCurrentValue(0.75);
        QCOMPARE(valueOf(editor, "cloud_cover"), 0.75);

        // The palette stays in this workspace, and scrolls to the control.
        clickInOutline(editor, "Land");
        command(editor, "paint_density");
        QCOMPARE(QApplication::focusWidget(), inspected(editor, "paint_density"));
        QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
        QCOMPARE(openDocks(editor.window()), lookDocks);

        QVERIFY(editor.choose("Layers/Add/Reeds"));
        QVERIFY(inspected(editor, "reeds1_height"));
        steps.undo();
        QVERIFY(!inspected(editor, "reeds1_height"));

        // A socket leads to the canvas, whose cards the inspector then follows.
        clickInOutline(editor, "Layers/Blades");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        clickMiddleOf(editor.find<QAbstractButton>("blade_height socket"));
        auto &canvas = editor.find<NodeCanvas>();
        QVERIFY(canvas.isVisible() && QApplication::activePopupWidget());
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), "noise\r");
        QCOMPARE(editor.document().look().graph.wires.value("blade_height"), "noise1");
        canvas.revealParameter("blade_height");
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.headerRect("Blades").center());
        QVERIFY(click(editor.find<InspectorPanel>(), "Wired from noise1"));
        QVERIFY(inspected(editor, "noise1_scale"));

        QVERIFY(editor.choose("Window/History"));
        auto &history = editor.find<QUndoView>();
        const auto clickStep = [&](int step) {
            QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                              history.visualRect(history.model()->index(step, 0)).center());
        };
        clickStep(0);
        QVERIFY(!editor.document().isModified());
        QVERIFY(!inspected(editor, "noise1_scale"));
        clickStep(1);
        QCOMPARE(valueOf(editor, "cloud_cover"), 0.75);
        QVERIFY(editor.document().look().graph.nodes.isEmpty());

        // A problem is counted while the code is out of sight, and leads there.
        editor.viewport().renderer().setCompilingPaused(false);
        editor.document().setModuleText("sky.glsl", "broken\n" + *builtInModule("sky.glsl"));
        auto &problems = editor.find<QToolButton>("unseenProblems");
        QTRY_VERIFY_WITH_TIMEOUT(problems.isVisible(), patience);
        clickMiddleOf(problems);
        QCOMPARE(openDocks(editor.window()), QStringList({"code", "inspector", "outline"}));
        QCOMPARE(editor.find<EditorPanel>().currentModule(), "sky.glsl");
        QTRY_VERIFY(!problems.isVisible());
    }

    void workComesBackAfterARestart()
    {
        EditorWindow editor;
        QVERIFY(editor.choose("Layers/Add/Clover"));
        editor.document().edit("Paint",
                               [](Look &look) { look.paintedMaps["paint_color"] = plainImage(Qt::red); });
        editor.document().setModuleText("sky.glsl", "// Mine.\n" + *builtInModule("sky.glsl"));
        typeValue(editor, "wind_speed", "1.5");
        const Look calm = editor.document().look();
        for (int taken = 0; taken < 2; ++taken)
            QVERIFY(editor.choose("Tools/Take Snapshot"));
        QVERIFY(click(editor.find<CompareStrip>(), "Delete"));
        QVERIFY(editor.choose("Tools/Compare"));
        editor.document().edit("Wipe", [](Look &look) { look.paintedMaps.clear(); });
        typeValue(editor, "wind_speed", "9");
        saveAs(editor, editor.path("hill.sward"));
        const QString saved = readFile(editor.path("hill.sward"));

        QVERIFY(plainImage(Qt::green, 64).save(editor.path("pinned.png")));
        editor.find<ReferenceStrip>().pin(editor.path("pinned.png"));
        const QPoint middle = editor.find<ReferencePicture>().rect().center();
        drag(editor.find<ReferencePicture>(), middle, middle + QPoint(40, 30));
        const QRect box = editor.find<ReferencePicture>().markedRegion();
        QVERIFY(editor.choose("View/Split"));
        drag(editor.pane(), {20, 20}, {60, 50});
        const Camera camera = editor.pane().camera();
        QVERIFY(editor.pane().cameraName().isEmpty());
        openModule(editor, "sky.glsl");
        const QStringList tabs = editor.find<EditorPanel>().openModules();
        QVERIFY(editor.choose("Window/Workspace/Look"));
        clickInOutline(editor, "Layers/Clover/Plant color");
        const QStringList cards = editor.find<OutlinePanel>().selectedCards();
        clickMiddleOf(*editor.find<QDockWidget>("library").findChild<QToolButton *>("closeDock"));

        editor.viewport().playback().seek(2.5);

        editor.restart();
        QVERIFY(!editor.viewport().playback().isPlaying());
        QCOMPARE(editor.viewport().playback().seconds(), 2.5);
        QCOMPARE(editor.document().look().path, editor.path("hill.sward"));
        QCOMPARE(readFile(editor.path("hill.sward")), saved);
        QCOMPARE(openDocks(editor.window()), QStringList({"inspector", "layers", "outline"}));
        QCOMPARE(editor.viewport().viewLayout(), ViewLayout::Split);
        QVERIFY(editor.pane().camera() == camera);
        QCOMPARE(editor.find<EditorPanel>().openModules(), tabs);
        QCOMPARE(editor.find<EditorPanel>().currentModule(), "sky.glsl");
        QCOMPARE(editor.find<OutlinePanel>().selectedCards(), cards);
        QCOMPARE(editor.find<LayersPanel>().selected(), "clover1");
        QVERIFY(editor.find<ReferencePicture>().isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(editor.find<ReferencePicture>().markedRegion(), box, patience);

        QVERIFY(editor.choose("Tools/Compare"));
        QCOMPARE(editor.find<CompareStrip>().findChild<QComboBox *>()->count(), 1);
        QVERIFY(click(editor.find<CompareStrip>(), "Restore"));
        QCOMPARE(valueOf(editor, "wind_speed"), 1.5);
        QCOMPARE(editor.document().look().paintedMaps, calm.paintedMaps);
        QCOMPARE(editor.document().look().modules, calm.modules);
        QVERIFY(editor.choose("Window/Workspace/All"));
        QCOMPARE(openDocks(editor.window()), QStringList({"code", "layers", "library", "nodes"}));
    }

    void aLookOpensWhereItWasSavedAndABuiltInOneAfresh()
    {
        const EditorWindow editor;
        const Camera camera{.target = {12, 1, -30}, .yaw = 70, .distance = 9};
        editor.pane().setCamera(camera);
        openModule(editor, "sky.glsl");
        saveAs(editor, editor.path("hill.sward"));
        editor.document().replace(lookNamed("plain"));
        QCoreApplication::processEvents();
        QCOMPARE(editor.pane().cameraName(), "default");
        QCOMPARE(editor.find<EditorPanel>().currentModule(), "wind.glsl");
        chooseInLibrary(editor, "hill");
        QTRY_COMPARE(editor.document().look().path, editor.path("hill.sward"));
        QVERIFY(editor.pane().camera() == camera);
        QCOMPARE(editor.find<EditorPanel>().currentModule(), "sky.glsl");
    }

    void aModuleIsFoundByItsCardFromAnyWorkspace()
    {
        const EditorWindow editor;
        QVERIFY(editor.choose("Window/Workspace/Look"));
        QTest::keyClick(&editor.pane(), Qt::Key_P, Qt::ControlModifier);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), "river\r");
        QVERIFY(editor.find<EditorPanel>().isVisible());
        QCOMPARE(editor.find<EditorPanel>().currentModule(), "land_shape.glsl");
    }

    void theClipboardFollowsTheFocus()
    {
        const EditorWindow editor;
        editor.pane().setFocus();
        QVERIFY(!editor.choose("Edit/Copy"));

        typeValue(editor, "wind_speed", "7.25");
        QVERIFY(editor.choose("Edit/Copy"));
        QsciScintilla &code = openModule(editor, "wind.glsl");
        typeAfter(code, "One wind", " ");
        QVERIFY(editor.choose("Edit/Paste"));
        QVERIFY(code.text().contains("One wind 7.25"));
    }

    void aScreenReaderCanNameAndWorkEverything()
    {
        const EditorWindow editor;
        for (const char *item :
             {"Tools/Paint", "Tools/Compare", "Tools/Reference", "Code/Replace", "Window/Welcome"})
            QVERIFY(editor.choose(item));
        QStringList nameless;
        for (QWidget *widget : editor.window().findChildren<QWidget *>()) {
            if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || !widget->isVisible())
                continue;
            if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << QString("%1 in %2")
                                .arg(widget->metaObject()->className(),
                                     widget->parent()->metaObject()->className());
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(", ")));

        auto &canvas = editor.find<NodeCanvas>();
        const QAccessibleInterface *cards = QAccessible::queryAccessibleInterface(&canvas);
        QVERIFY(cards->childCount() > editor.document().snapshot()->library->parameters.size());
        const QPoint middle = canvas.mapToGlobal(canvas.controlRect("wind_speed").center());
        QAccessibleInterface *speed = cards->childAt(middle.x(), middle.y());
        QCOMPARE(speed->text(QAccessible::Name), "Wind: Speed");
        QCOMPARE(speed->role(), QAccessible::Slider);
        speed->valueInterface()->setCurrentValue(6);
        QCOMPARE(valueOf(editor, "wind_speed"), 6);
        QCOMPARE(speed->text(QAccessible::Value), "6.0 m/s");
        speed->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QCOMPARE(cards->focusChild(), speed);
    }
};

QTEST_MAIN(WelcomeTest)
#include "welcome_test.moc"
