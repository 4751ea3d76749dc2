// Every kind of control, worked with the mouse and the keys on a real canvas.
#include "app/controls/color_picker.h"
#include "app/controls/compass.h"
#include "app/controls/control_widget.h"
#include "app/controls/curve_editor.h"
#include "app/controls/gradient_editor.h"
#include "app/controls/number_scale.h"
#include "app/controls/palette_editor.h"
#include "app/controls/slider.h"
#include "app/theme/theme.h"
#include "tests/app/support/canvas_bench.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

using namespace sward;
using test::CanvasBench;

namespace {

bool shows(CanvasBench &bench, const QRect &area, const QColor &color)
{
    const QImage picture = bench.canvas.grab(area).toImage();
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.pixel(x, y) == color.rgb())
                return true;
    return false;
}

void clickAt(QWidget &widget, const QPointF &position)
{
    QTest::mouseClick(&widget, Qt::LeftButton, {}, position.toPoint());
}

void writePicture(const QString &path)
{
    QImage picture(4, 4, QImage::Format_RGB32);
    picture.fill(Qt::red);
    QVERIFY(picture.save(path));
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aScrubIsOneUndoStepAndShiftMakesItFine()
    {
        CanvasBench bench;
        const QRect row = bench.reveal("bench_speed");
        const QPoint quarter(row.width() / 4, 0);
        test::drag(bench.canvas, row.center(), row.center() + quarter);
        QCOMPARE(bench.number("bench_speed"), 4.5);
        QCOMPARE(bench.undoSteps(), 1);
        test::drag(bench.canvas, row.center(), row.center() + quarter, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(bench.number("bench_speed"), 4.75);
        test::drag(bench.canvas, row.center(), row.center() + quarter * 8);
        QCOMPARE(bench.number("bench_speed"), 10.0);
        bench.document.undoStack()->setIndex(0);
        QCOMPARE(bench.number("bench_speed"), 2.0);
    }

    void escapeCancelsAScrub()
    {
        CanvasBench bench;
        const QPoint start = bench.reveal("bench_speed").center();
        QTest::mousePress(&bench.canvas, Qt::LeftButton, {}, start);
        QTest::mouseMove(&bench.canvas, start + QPoint(40, 0));
        QVERIFY(bench.number("bench_speed") > 4);
        bench.press(Qt::Key_Escape);
        QTest::mouseRelease(&bench.canvas, Qt::LeftButton, {}, start + QPoint(40, 0));
        QCOMPARE(bench.number("bench_speed"), 2.0);
        QCOMPARE(bench.undoSteps(), 0);
        QVERIFY(!bench.document.isModified());
    }

    void takesTypedValues_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("expected");
        QTest::addColumn<QString>("notice");
        QTest::newRow("point") << "3.25" << 3.25 << "";
        QTest::newRow("comma") << "3,25" << 3.25 << "";
        QTest::newRow("unit") << " ,5 m/s " << 0.5 << "";
        QTest::newRow("too large") << "99" << 10.0 << "Speed stops at 10.0 m/s.";
        QTest::newRow("words") << "<b>fast" << 2.0 << "Speed takes a number, not \"<b>fast\".";
        QTest::newRow("not finite") << "nan" << 2.0 << "Speed takes a number, not \"nan\".";
        QTest::newRow("two marks") << "1,2.5" << 2.0 << "Speed takes a number, not \"1,2.5\".";
    }

    void takesTypedValues()
    {
        QFETCH(QString, typed);
        CanvasBench bench;
        bench.click(bench.reveal("bench_speed").center());
        bench.typeAndEnter(typed);
        QTEST(bench.number("bench_speed"), "expected");
        QTEST(bench.notice(), "notice");
    }

    void whatASliderShowsReadsBackAsItsValue()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 2000; ++round) {
            const double span = std::pow(10, random.bounded(6.0) - 2);
            const double low =
                round % 3 == 0 ? 0 : (round % 3 == 1 ? -span : span) / (round % 6 == 1 ? 1 : 500);
            const NumberScale scale({.minimum = low, .maximum = span, .unit = "m"});
            const double value = scale.rounded(scale.moved(low, 0.1 + random.bounded(0.8)),
                                               round % 2 ? Qt::ShiftModifier : Qt::NoModifier);
            QVERIFY2(std::abs(*scale.parse(scale.textWithUnit(value)) - value) < 1e-6,
                     qPrintable(scale.text(value)));
            QVERIFY(scale.stepped(value, 1, {}) > value);
        }
    }

    void aChangedValueIsMarkedAndResets()
    {
        CanvasBench bench;
        const QRect row = bench.reveal("bench_speed");
        bench.press(Qt::Key_Escape);
        QVERIFY(!shows(bench, row, theme::accent));
        bench.document.setValue("bench_speed", 5);
        QVERIFY(shows(bench, row, theme::accent));
        bench.click(row.center(), Qt::RightButton);
        QVERIFY(bench.chooseInMenu("Reset to Default"));
        QCOMPARE(bench.number("bench_speed"), 2.0);
    }

    void everyRowWorksFromTheKeyboard()
    {
        CanvasBench bench;
        bench.press(Qt::Key_F, Qt::ControlModifier);
        bench.typeAndEnter("bench speed");
        bench.press(Qt::Key_Right);
        QCOMPARE(bench.number("bench_speed"), 2.1);
        bench.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(bench.number("bench_speed"), 2.09);
        bench.press(Qt::Key_Backspace);
        QCOMPARE(bench.number("bench_speed"), 2.0);

        bench.press(Qt::Key_Down);
        bench.typeAndEnter("0,4");
        QCOMPARE(bench.number("bench_amount"), 0.4);
        bench.press(Qt::Key_Tab);
        bench.press(Qt::Key_Right);
        QCOMPARE(bench.value("bench_count"), 4);

        bench.press(Qt::Key_Down);
        bench.press(Qt::Key_3);
        bench.press(Qt::Key_Tab);
        bench.press(Qt::Key_4);
        bench.press(Qt::Key_Tab);
        QCOMPARE(bench.value("bench_offset"), QJsonArray({3, 4}));
        bench.typeAndEnter("-90");
        QCOMPARE(bench.number("bench_heading"), 270.0);

        bench.press(Qt::Key_Down);
        bench.press(Qt::Key_Space);
        QCOMPARE(bench.value("bench_on"), false);
        bench.press(Qt::Key_Down);
        bench.press(Qt::Key_Right);
        QCOMPARE(bench.value("bench_style"), "cel");
        bench.press(Qt::Key_Return);
        QVERIFY(bench.chooseInMenu("Flat"));
        QCOMPARE(bench.value("bench_style"), "flat");
    }

    void valuesCopyAndPaste_data()
    {
        QTest::addColumn<QString>("parameter");
        QTest::addColumn<QJsonValue>("value");
        QTest::newRow("number") << "bench_speed" << QJsonValue(7.25);
        QTest::newRow("vector") << "bench_offset" << QJsonValue(QJsonArray{0.5, -1});
        QTest::newRow("toggle") << "bench_on" << QJsonValue(false);
        QTest::newRow("color") << "bench_tint" << QJsonValue("#123456");
        QTest::newRow("gradient") << "bench_gradient"
                                  << QJsonValue(
                                         QJsonArray{QJsonArray{0.2, "#123456"}, QJsonArray{1, "#ffffff"}});
        QTest::newRow("curve") << "bench_curve"
                               << QJsonValue(QJsonArray{QJsonArray{0, 1}, QJsonArray{1, 0.5}});
    }

    void valuesCopyAndPaste()
    {
        QFETCH(QString, parameter);
        QFETCH(QJsonValue, value);
        CanvasBench bench;
        bench.document.setValue(parameter, value);
        bench.reveal(parameter);
        bench.press(Qt::Key_C, Qt::ControlModifier);
        bench.press(Qt::Key_Backspace);
        QVERIFY(bench.value(parameter) != value);
        bench.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(bench.value(parameter), value);
    }

    void aControlGraysOutWithoutWhatItNeeds()
    {
        CanvasBench bench;
        const QRect tint = bench.reveal("bench_tint");
        QVERIFY(shows(bench, tint, QColor("#40a020")));
        bench.click(bench.canvas.controlRect("bench_on").center());
        QVERIFY(!shows(bench, tint, QColor("#40a020")));
    }

    void theCompassPoints()
    {
        CanvasBench bench;
        const QRect row = bench.reveal("bench_heading");
        const QPoint dial(row.right() - 10, row.center().y() + 1);
        test::drag(bench.canvas, dial, dial - QPoint(0, 60));
        QCOMPARE(bench.number("bench_heading"), 90.0);
        bench.click(dial);
        auto &compass = bench.inPopup<Compass>();
        clickAt(compass, compass.center() + QPointF(-40, 40));
        QCOMPARE(bench.number("bench_heading"), 225.0);
    }

    void thePickerPreviewsLiveAndEscapeRestores()
    {
        CanvasBench bench;
        bench.click(bench.reveal("bench_tint").center());
        auto &picker = bench.inPopup<ColorPicker>();
        const QRect square = picker.squareRect().toRect();
        test::drag(picker, square.center(), square.topLeft() - QPoint(9, 9));
        QCOMPARE(bench.value("bench_tint"), "#ffffff");
        QCOMPARE(bench.undoSteps(), 1);
        test::drag(picker, square.center(), square.topRight() + QPoint(9, -9));
        QCOMPARE(bench.value("bench_tint"), "#40ff00"); // White did not lose the hue.
        bench.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(picker.color(), QColor(Qt::white));
        bench.press(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(bench.value("bench_tint"), "#40a020");

        bench.press(Qt::Key_Return);
        bench.press(Qt::Key_Tab);
        bench.typeAndEnter("AB12CD");
        QCOMPARE(bench.value("bench_tint"), "#ab12cd");
    }

    void thePickerTakesRgbAndHsvNumbers()
    {
        CanvasBench bench;
        bench.click(bench.reveal("bench_tint").center());
        auto &picker = bench.inPopup<ColorPicker>();
        const auto field = [&](const char *letter) { return picker.findChild<ControlWidget *>(letter); };
        const auto enter = [&](const char *letter, const QString &number) {
            clickAt(*field(letter), field(letter)->rect().center());
            bench.typeAndEnter(number);
            return bench.value("bench_tint");
        };
        QCOMPARE(field("G")->value(), 0xa0);
        QCOMPARE(enter("R", "255"), "#ffa020");
        QCOMPARE(field("V")->value(), 100);
        QCOMPARE(enter("S", "0"), "#ffffff");
        enter("H", "240"); // White has no hue to change, but keeps this one.
        QCOMPARE(enter("S", "100"), "#0000ff");

        const int steps = bench.undoSteps();
        test::drag(*field("G"), {10, 10}, {300, 10});
        QCOMPARE(bench.value("bench_tint"), "#00ffff");
        QCOMPARE(bench.undoSteps(), steps + 1);
    }

    void theEyedropperReadsTheScreen()
    {
        CanvasBench bench;
        const QRect palette = bench.reveal("bench_palette");
        bench.click(bench.canvas.controlRect("bench_tint").center());
        auto &picker = bench.inPopup<ColorPicker>();
        picker.window()->move(1100, 0);
        const QPoint blue = picker.mapFromGlobal(
            bench.canvas.mapToGlobal(QPoint(palette.right() - 10, palette.center().y())));
        const auto pick = [&] {
            bench.press(Qt::Key_E);
            clickAt(picker, blue);
            return bench.value("bench_tint");
        };
        QTRY_COMPARE_WITH_TIMEOUT(pick(), "#0000ff", 30'000); // Until the screen shows the canvas.
        QVERIFY(picker.isVisible());
        QVERIFY(!QApplication::overrideCursor());
    }

    void gradientStopsAreAddedDraggedAndRemoved()
    {
        CanvasBench bench;
        bench.click(bench.reveal("bench_gradient").center());
        auto &editor = bench.inPopup<GradientEditor>();
        clickAt(editor, editor.handleAt(1));
        QCOMPARE(bench.undoSteps(), 0);
        test::drag(editor, editor.handleAt(0.5).toPoint(), editor.handleAt(0.25).toPoint());
        QCOMPARE(bench.value("bench_gradient")[1], QJsonArray({0.25, "#636363"})); // Halfway in Oklab.
        QCOMPARE(bench.undoSteps(), 1);

        test::drag(editor, editor.handleAt(0).toPoint(), editor.handleAt(0.75).toPoint());
        QCOMPARE(bench.value("bench_gradient")[1], QJsonArray({0.75, "#000000"}));
        auto &picker = bench.inPopup<ColorPicker>();
        test::drag(picker, picker.squareRect().center().toPoint(), {-9, -9});
        QCOMPARE(bench.value("bench_gradient")[1], QJsonArray({0.75, "#ffffff"}));
        for (int i = 0; i < 4; ++i)
            bench.press(Qt::Key_Delete);
        QCOMPARE(bench.value("bench_gradient").toArray().size(), 1);
    }

    void curvePointsStayInOrder()
    {
        CanvasBench bench;
        bench.click(bench.reveal("bench_curve").center());
        auto &editor = bench.inPopup<CurveEditor>();
        test::drag(editor, editor.handleAt({0.5, 0.8}).toPoint(),
                   editor.handleAt({1, 1}).toPoint() + QPoint(50, -50));
        QCOMPARE(bench.value("bench_curve")[1], QJsonArray({0.99, 1}));
        QCOMPARE(bench.undoSteps(), 1);
        bench.press(Qt::Key_Down);
        QCOMPARE(bench.value("bench_curve")[1], QJsonArray({0.99, 0.98}));
        bench.press(Qt::Key_Delete);
        bench.press(Qt::Key_Delete);
        QCOMPARE(bench.value("bench_curve").toArray().size(), 2);
    }

    void paletteColorsAreReorderedAddedAndRemoved()
    {
        CanvasBench bench;
        bench.click(bench.reveal("bench_palette").center());
        auto &editor = bench.inPopup<PaletteEditor>();
        test::drag(editor, editor.swatchRect(0).center().toPoint(), editor.swatchRect(2).center().toPoint());
        QCOMPARE(bench.value("bench_palette"), QJsonArray({"#00ff00", "#0000ff", "#ff0000"}));
        bench.press(Qt::Key_Insert);
        bench.press(Qt::Key_Up);
        bench.press(Qt::Key_Delete);
        QCOMPARE(bench.value("bench_palette"), QJsonArray({"#0000ff", "#ff0000", "#ff0000"}));
    }

    void filesAreDroppedRefusedAndCleared()
    {
        const QTemporaryDir folder;
        writePicture(folder.filePath("prairie é.png"));
        test::writeFile(folder.filePath("torn.png"), "not a picture");
        test::writeFile(folder.filePath("two.hex"), "112233\n445566\n");
        CanvasBench bench;
        const QRect row = bench.reveal("bench_picture");
        QVERIFY(test::dropFile(bench.canvas, row.center(), folder.filePath("prairie é.png")));
        QCOMPARE(bench.document.snapshot()->images["bench_picture"].size(), QSize(4, 4));

        test::dropFile(bench.canvas, row.center(), folder.filePath("torn.png"));
        QVERIFY2(bench.notice().contains("torn.png"), qPrintable(bench.notice()));
        QCOMPARE(bench.undoSteps(), 1);
        QVERIFY(!test::dropFile(bench.canvas, bench.canvas.controlRect("bench_curve").center(),
                                folder.filePath("two.hex")));
        QVERIFY(test::dropFile(bench.canvas, bench.canvas.controlRect("bench_palette").center(),
                               folder.filePath("two.hex")));
        QCOMPARE(bench.value("bench_palette"), QJsonArray({"#112233", "#445566"}));

        bench.click({row.right() - 8, row.center().y()});
        QVERIFY(!bench.document.snapshot()->images.contains("bench_picture"));
    }

    void aMissingFileIsMarkedAndRelinked()
    {
        const QTemporaryDir folder;
        writePicture(folder.filePath("found.png"));
        CanvasBench bench;
        bench.document.edit(
            "Lose", [&](Look &look) { look.values.insert("bench_picture", folder.filePath("lost.png")); });
        const QRect row = bench.reveal("bench_picture");
        bench.press(Qt::Key_Escape);
        QVERIFY(shows(bench, row, theme::error));
        const test::DialogAnswers answers({folder.filePath("found.png")});
        bench.click(row.center());
        QTRY_VERIFY_WITH_TIMEOUT(bench.document.snapshot()->images.contains("bench_picture"), 30'000);
        QVERIFY(!shows(bench, row, theme::error));
    }

    void theSliderWidgetReportsItsDrags()
    {
        Slider slider("Size", 0, 10, 5);
        slider.resize(200, 20); // Windows has no narrower window.
        slider.show();
        const QSignalSpy edits(&slider, &Slider::edited);
        const QSignalSpy ends(&slider, &Slider::gestureEnded);
        slider.setValue(4);
        QCOMPARE(edits.size(), 0);
        test::drag(slider, {40, 10}, {100, 10});
        QCOMPARE(edits.last().first().toDouble(), 7.0);
        QCOMPARE(ends.size(), 1);
    }
};

QTEST_MAIN(ControlsTest)
#include "controls_test.moc"
