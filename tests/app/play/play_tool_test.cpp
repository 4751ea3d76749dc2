// Plays in the real window, with keys and the mouse.
#include "app/controls/slider.h"
#include "app/paint/paint_strip.h"
#include "app/play/play_strip.h"
#include "core/look/look_file.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/user.h"
#include "tests/core/support/looks.h"
#include "tests/viewport/support/picture_difference.h"
#include "tests/viewport/support/studio.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QAction>
#include <QTest>
#include <QUndoStack>
#include <Qsci/qsciscintilla.h>

using namespace sward;
using namespace sward::test;

class PlayToolTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorWindow> m_editor;

    [[nodiscard]] ViewPane &pane() const { return m_editor->viewport().mainPane(); }
    [[nodiscard]] bool isPlaying() const { return m_editor->find<PlayStrip>().isOn(); }
    [[nodiscard]] QImage picture() const { return m_editor->picture(pane().view()); }
    /// Left of the player, and a little nearer.
    [[nodiscard]] QPoint spot() const { return {pane().width() / 4, pane().height() * 2 / 3}; }

    [[nodiscard]] QImage around(QPoint position) const
    {
        return picture().copy(QRect(position - QPoint(12, 8), QSize(24, 16)));
    }

    /// Starts the tool, and stops its time.
    void enter() const
    {
        m_editor->activate();
        QTest::keyClick(&m_editor->window(), Qt::Key_F6);
        QVERIFY(isPlaying() && pane().hasFocus() && m_editor->viewport().playback().isPlaying());
        QTest::keyClick(&pane(), Qt::Key_Space);
        std::ignore = picture();
    }

    /// Lets that much time pass in one frame.
    void pass(int milliseconds) const
    {
        QTest::keyClick(&pane(), Qt::Key_Space);
        QTest::qSleep(milliseconds);
        QTest::keyClick(&pane(), Qt::Key_Space);
        std::ignore = picture();
    }

    static void addViews()
    {
        QTest::addColumn<QString>("view");
        QTest::newRow("field") << "View/Field";
        QTest::newRow("top-down") << "View/Top-down";
    }

private slots:
    void initTestCase() { m_editor = std::make_unique<EditorWindow>("plain", QSize(1100, 640)); }
    void cleanupTestCase() { m_editor.reset(); }

    void init()
    {
        // Still air and sky, so that only the play changes the picture.
        m_editor->document().replace(
            withValues(lookNamed("plain"), {{"wind_strength", 0}, {"cloud_cover", 0}, {"tree_count", 0}}));
        QVERIFY(!isPlaying());
        QVERIFY(m_editor->choose("View/Field"));
    }

    void theRadiusStartsAsAMowers() { QCOMPARE(m_editor->find<Slider>("playRadius").value(), 0.8); }

    void keysWalkAndTheCameraFollows_data() { addViews(); }
    void keysWalkAndTheCameraFollows()
    {
        QFETCH(QString, view);
        QVERIFY(m_editor->choose(view));
        enter();
        const QList<std::pair<Qt::Key, QPointF>> ways{
            {Qt::Key_W, {0, -1}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Down, {0, 1}}, {Qt::Key_A, {-1, 0}}};
        for (const auto &[key, way] : ways) {
            const glm::dvec3 start = pane().camera().target;
            QTest::keyPress(&pane(), key);
            pass(400);
            QTest::keyRelease(&pane(), key);
            const auto onScreen = [&](const glm::dvec3 &point) {
                return pane().positionOf({point.x, 0, point.z}).value();
            };
            const QPointF walked = onScreen(pane().camera().target) - onScreen(start);
            QVERIFY(QPointF::dotProduct(walked, way) > 0.9 * std::hypot(walked.x(), walked.y()) + 1);
            const auto isCloak = [](QColor color) { return color.red() > color.green(); };
            QVERIFY(shareOf(around(pane().rect().center()), isCloak) > 0.1);
        }
        pass(400);
        const Camera resting = pane().camera();
        pass(200);
        QVERIFY(pane().camera() == resting);
    }

    void theMouseCutsBurnsBlowsAndBlasts_data() { addViews(); }
    void theMouseCutsBurnsBlowsAndBlasts()
    {
        QFETCH(QString, view);
        QVERIFY(m_editor->choose(view));
        enter();
        const QImage standing = around(spot());
        const QPoint elsewhere(pane().width() - spot().x(), spot().y());
        const QImage untouched = around(elsewhere);
        const auto stroke = [&](Qt::Key key) {
            QTest::keyClick(&pane(), key);
            drag(pane(), spot() - QPoint(60, 0), spot() + QPoint(60, 0));
        };
        stroke(Qt::Key_1);
        QVERIFY(meanDifference(around(spot()), standing) > 12);
        stroke(Qt::Key_2);
        QCOMPARE(shareOf(around(spot()), [](QColor color) { return color.green() > color.red() + 15; }), 0);
        m_editor->document().setValue("play_ash", "#0000ff");
        QVERIFY(shareOf(around(spot()), [](QColor color) { return color.blue() > color.green(); }) > 0.9);
        QVERIFY(meanDifference(around(elsewhere), untouched) < 0.5);
        m_editor->screenshot(QString("play-") + QTest::currentDataTag());
        QVERIFY(click(m_editor->find<PlayStrip>(), "Clear"));
        QVERIFY(meanDifference(around(spot()), standing) < 0.5);

        QTest::keyClick(&pane(), Qt::Key_4);
        QTest::mousePress(&pane(), Qt::LeftButton, {}, spot() + QPoint(30, 0));
        QVERIFY(meanDifference(around(spot()), standing) > 8);
        QTest::mouseRelease(&pane(), Qt::LeftButton, {}, spot());
        QVERIFY(meanDifference(around(spot()), standing) < 0.5);

        m_editor->document().setValue("play_blast_time", 1.5);
        const QImage calm = picture();
        QTest::mouseClick(&pane(), Qt::RightButton, {}, spot());
        pass(500);
        QVERIFY(meanDifference(picture(), calm) > 2);
        for (int step = 0; step < 3; ++step)
            pass(400);
        QVERIFY(meanDifference(picture(), calm) < 0.5);
    }

    void aCutGrowsBackWhenItsTimeIsUp()
    {
        m_editor->document().setValue("play_regrowth", 0.2);
        enter();
        const QImage standing = around(spot());
        QVERIFY(click(m_editor->find<PlayStrip>(), "Cut"));
        QTest::mouseClick(&pane(), Qt::LeftButton, {}, spot());
        pass(300);
        QVERIFY(meanDifference(around(spot()), standing) > 12);
        Slider &lasts = m_editor->find<Slider>("playLasts");
        drag(lasts, lasts.rect().center(), {-400, 0});
        QCOMPARE(lasts.value(), 0);
        QVERIFY(click(m_editor->find<PlayStrip>(), "Clear"));
        QTest::mouseClick(&pane(), Qt::LeftButton, {}, spot());
        QVERIFY(meanDifference(around(spot()), standing) > 12);
        pass(300);
        QVERIFY(meanDifference(around(spot()), standing) < 0.5);
    }

    void pointingAtTheViewTakesTheKeysFromASliderButNotFromTheCode()
    {
        enter();
        const QList<QsciScintilla *> editors = m_editor->window().findChildren<QsciScintilla *>();
        QWidget *code = *std::ranges::find_if(editors, &QWidget::isVisible);
        for (QWidget *former : std::array<QWidget *, 2>{&m_editor->find<Slider>("playRadius"), code}) {
            QTest::mouseMove(m_editor->window().windowHandle(), {5, 5});
            former->setFocus();
            QTest::mouseMove(m_editor->window().windowHandle(), pane().mapTo(&m_editor->window(), spot()));
            QCOMPARE(pane().hasFocus(), former != code);
        }
    }

    void leavingRestoresEverythingAndTheLookNeverChanged()
    {
        m_editor->viewport().playback().seek(0);
        const QImage before = picture();
        QVERIFY(m_editor->choose("Tools/Paint"));
        enter();
        QVERIFY(!m_editor->find<PaintStrip>().isOn());
        QTest::keyClick(&pane(), Qt::Key_2);
        drag(pane(), spot(), spot() + QPoint(200, 0));
        QTest::keyPress(&pane(), Qt::Key_D);
        pass(300);
        QTest::keyClick(&pane(), Qt::Key_Escape);
        QVERIFY(!isPlaying() && !m_editor->viewport().playback().isPlaying());
        QCOMPARE(pane().cameraName(), "default");
        QCOMPARE(m_editor->document().undoStack()->count(), 0);
        m_editor->viewport().playback().seek(0);
        QCOMPARE(picture(), before);

        const int compiled = m_editor->programsCompiled();
        m_editor->document().setModuleText(
            "play.glsl", builtInModule("play.glsl")->replace("square(1.0 - cut)", "(1.0 - cut)"));
        QCOMPARE(picture(), before);
        QCOMPARE(m_editor->programsCompiled(), compiled);
    }

    void anotherLookEndsItAndOpensOnItsOwnCamera()
    {
        drag(pane(), spot(), spot() + QPoint(50, 0));
        enter();
        m_editor->document().replace(openLook("storm"));
        QVERIFY(!isPlaying());
        QVERIFY(pane().camera() == m_editor->document().look().cameras["default"]);
    }
};

QTEST_MAIN(PlayToolTest)
#include "play_tool_test.moc"
