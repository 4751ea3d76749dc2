// The canvas and its cards, worked with the mouse and the keys.
#include "tests/app/support/canvas_bench.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/user.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPaintEvent>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

using namespace sward;
using test::CanvasBench;

namespace {

class PaintedArea : public QObject {
public:
    QRect rect;

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            rect |= static_cast<QPaintEvent *>(event)->rect();
        return false;
    }
};

} // namespace

class NodeCanvasTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aSmallDockOpensOnWindColorAndClouds()
    {
        const CanvasBench bench({800, 300});
        for (const char *name :
             {"wind_strength", "wind_speed", "wind_direction", "color_blade", "cloud_cover"}) {
            const QRect row = bench.canvas.controlRect(name);
            QVERIFY2(bench.canvas.rect().contains(row) && row.height() >= 20, name);
            QVERIFY2(!bench.canvas.childAt(row.topLeft()), name);
        }
        QVERIFY(!bench.anyCardsOverlap());
        QVERIFY(bench.canvas.headerRect("Terrain").x() < bench.canvas.headerRect("Blades").x());
        QVERIFY(bench.canvas.headerRect("Blades").x() < bench.canvas.headerRect("Light").x());
    }

    void everyCardAndParameterCanBeFound()
    {
        CanvasBench bench({800, 300});
        auto *list = bench.canvas.findChild<QListWidget *>();
        const LibraryPtr library = bench.document.snapshot()->library;
        QCOMPARE(list->count(), library->cards.size());
        for (int row = 0; row < list->count(); ++row) {
            const QString title = list->item(row)->text();
            list->scrollToItem(list->item(row));
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->item(row)).center());
            QVERIFY2(bench.canvas.rect().contains(bench.canvas.headerRect(title)), qPrintable(title));
        }
        for (const Parameter &parameter : library->parameters) {
            bench.press(Qt::Key_F, Qt::ControlModifier);
            bench.canvas.focusWidget()->setProperty("text", parameter.name);
            bench.press(Qt::Key_Return);
            QVERIFY2(bench.canvas.rect().contains(bench.canvas.controlRect(parameter.name)),
                     qPrintable(parameter.name));
        }
    }

    void aValueRepaintsOnlyItsControl()
    {
        CanvasBench bench;
        QTest::qWait(100);
        PaintedArea painted;
        bench.canvas.installEventFilter(&painted);
        bench.document.setValue("wind_speed", 9);
        QTRY_VERIFY_WITH_TIMEOUT(!painted.rect.isEmpty(), test::patience);
        QVERIFY(bench.canvas.controlRect("wind_speed").adjusted(-3, -3, 3, 3).contains(painted.rect));
    }

    void aNewUniformAppearsButNeverInTheMidstOfADrag()
    {
        CanvasBench bench;
        bench.appendCode("uniform float bench_first;");
        QVERIFY(!bench.canvas.controlRect("bench_first").isEmpty());

        const QRect row = bench.reveal("bench_speed");
        QTest::mousePress(&bench.canvas, Qt::LeftButton, {}, row.center());
        QTest::mouseMove(&bench.canvas, row.center() + QPoint(20, 0));
        bench.appendCode("uniform float bench_second;");
        QVERIFY(bench.canvas.controlRect("bench_second").isEmpty());
        QTest::mouseRelease(&bench.canvas, Qt::LeftButton, {}, row.center() + QPoint(row.width() / 2, 0));
        QCOMPARE(bench.number("bench_speed"), 7.0);
        QVERIFY(!bench.canvas.controlRect("bench_second").isEmpty());
    }

    void typingElsewhereLeavesAnOpenEditorAlone()
    {
        CanvasBench bench;
        bench.click(bench.reveal("bench_gradient").center());
        bench.document.setModuleText("wind.glsl", "\n\n" + bench.document.look().modules["wind.glsl"]);
        QVERIFY(QApplication::activePopupWidget());
        bench.document.setModuleText("wind.glsl", std::nullopt);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void aControlLeadsToItsUniform()
    {
        CanvasBench bench;
        const QSignalSpy requests(&bench.canvas, &NodeCanvas::sourceRequested);
        bench.document.setModuleText("wind.glsl", "\n\n" + bench.document.look().modules["wind.glsl"]);
        bench.click(bench.reveal("bench_count").center(), Qt::RightButton);
        QVERIFY(bench.chooseInMenu("Show in Code"));
        const auto place = requests.first().first().value<SourcePlace>();
        QVERIFY(bench.document.look().modules[place.file].split('\n')[place.line - 1].contains(
            "int bench_count;"));
    }

    void cardsMoveCollapseAndTidy()
    {
        CanvasBench bench;
        const QRect wind = bench.canvas.headerRect("Wind");
        test::drag(bench.canvas, wind.center(), wind.center() + QPoint(440, 400));
        QCOMPARE(bench.canvas.headerRect("Wind"), wind.translated(440, 400));
        QCOMPARE(bench.undoSteps(), 1);
        bench.document.undoStack()->undo();
        QCOMPARE(bench.canvas.headerRect("Wind"), wind);

        bench.click(wind.topLeft() + QPoint(12, 12));
        QVERIFY(bench.canvas.controlRect("wind_speed").isEmpty());
        QVERIFY(!bench.reveal("wind_speed").isEmpty());

        bench.press(Qt::Key_Down, Qt::ControlModifier);
        QVERIFY(bench.canvas.headerRect("Wind").y() > wind.y());
        bench.press(Qt::Key_T, Qt::ShiftModifier);
        QVERIFY(bench.document.look().layout.isEmpty());
        for (const QRect &card : bench.cardRects())
            QVERIFY(bench.canvas.rect().contains(card));
    }

    void theViewPansAndZoomsAtTheMouse()
    {
        CanvasBench bench;
        const QRect before = bench.canvas.headerRect("Color");
        test::drag(bench.canvas, before.center(), before.center() + QPoint(30, 50), Qt::MiddleButton);
        const QRect panned = bench.canvas.headerRect("Color");
        QCOMPARE(panned, before.translated(30, 50));
        test::scroll(bench.canvas, panned.topLeft(), 2);
        QCOMPARE(bench.canvas.headerRect("Color").topLeft(), panned.topLeft());
        QVERIFY(bench.canvas.headerRect("Color").width() > panned.width());
        QCOMPARE(bench.undoSteps(), 0);
    }

    void whateverTheHandsDoUndoesToTheStart()
    {
        const Qt::Key keys[] = {Qt::Key_Return, Qt::Key_Escape,    Qt::Key_Delete, Qt::Key_Down,
                                Qt::Key_Right,  Qt::Key_Tab,       Qt::Key_W,      Qt::Key_M,
                                Qt::Key_H,      Qt::Key_Backspace, Qt::Key_A,      Qt::Key_D,
                                Qt::Key_C,      Qt::Key_V,         Qt::Key_5,      Qt::Key_Return};
        const Qt::KeyboardModifier modifiers[] = {Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                                  Qt::ControlModifier};
        QRandomGenerator random(11);
        CanvasBench bench;
        const auto anyPoint = [&] { return QPoint(random.bounded(140, 1000), random.bounded(600)); };
        for (int step = 0; step < 600; ++step) {
            const QList<Parameter> parameters = bench.document.snapshot()->library->parameters;
            const Parameter &parameter =
                parameters[parameters.size() - 1 - random.bounded(step % 2 ? 20 : int(parameters.size()))];
            const int deed = random.bounded(8);
            if (deed >= 4) {
                bench.press(keys[random.bounded(16)], modifiers[random.bounded(4)]);
            } else if (deed == 3 && !QApplication::activePopupWidget()) {
                const QRect row = bench.reveal(parameter.name);
                const QPoint from =
                    parameter.isField ? bench.canvas.inputSocketRect(parameter.name).center() : row.center();
                QTest::mousePress(&bench.canvas, Qt::LeftButton, {}, from);
                QTest::mouseMove(&bench.canvas, anyPoint());
                bench.document.undoStack()->undo();
                bench.document.undoStack()->redo();
                QTest::mouseRelease(&bench.canvas, Qt::LeftButton, {}, anyPoint());
            } else if (!QApplication::activePopupWidget()) {
                QTest::mousePress(&bench.canvas, Qt::LeftButton, {}, anyPoint());
                QTest::mouseRelease(&bench.canvas, Qt::LeftButton, {}, anyPoint());
            } else {
                bench.press(Qt::Key_Return);
            }
            if (auto *dialog = bench.canvas.findChild<QFileDialog *>())
                dialog->reject();
            QTest::qWait(0);
        }
        QVERIFY(bench.undoSteps() > 20);
        bench.document.undoStack()->setIndex(0);
        QVERIFY(!bench.document.isModified());
    }
};

QTEST_MAIN(NodeCanvasTest)
#include "node_canvas_test.moc"
