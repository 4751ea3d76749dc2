// Moving about in the viewport: the camera, its keys and guides, and a walker led by hand.
#include "app/controls/slider.h"
#include "app/timeline/time_ruler.h"
#include "core/scene/fly_through.h"
#include "core/scene/roles.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/user.h"
#include "tests/viewport/support/picture_difference.h"
#include "viewport/passes/still_renderer.h"
#include "viewport/view/shared_context.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QApplication>
#include <QTest>
#include <QUndoStack>
#include <glm/matrix.hpp>

using namespace sward;
using namespace sward::test;

namespace {

double groundDistance(const glm::dvec3 &a, const glm::dvec3 &b)
{
    return std::hypot(a.x - b.x, a.z - b.z);
}

/// Of the picture that is shown, once it has settled.
glm::dvec3 shownEye(const EditorWindow &editor)
{
    editor.picture();
    const glm::dvec4 eye =
        glm::inverse(editor.pane().report().geometry.clipFromWorld) * glm::dvec4(0, 0, 1, 0);
    return glm::dvec3(eye) / eye.w;
}

/// In pixels, once the picture has settled.
double missOf(const EditorWindow &editor, const glm::dvec3 &point, QPointF position)
{
    editor.picture();
    return QLineF(editor.pane().positionOf(point).value(), position).length();
}

/// Whether anything is drawn over the picture there.
bool isOverlaid(const EditorWindow &editor, QPointF position)
{
    const QRect spot(position.toPoint() - QPoint(2, 2), QSize(5, 5));
    const QImage picture = editor.picture().copy(spot);
    return editor.pane().grab(spot).toImage().convertToFormat(picture.format()) != picture;
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void cameraKeysAreAddedMovedAndDeletedOnTheRuler()
    {
        const EditorWindow editor;
        auto &ruler = editor.find<TimeRuler>();
        const CameraKeys &keys = editor.document().look().cameraKeys;
        const auto at = [&](double seconds) {
            return QPoint(6 + int((ruler.width() - 12) * seconds / 30), 10);
        };
        const auto chooseAt = [&](QPoint position, const QString &item) {
            const DialogAnswers answers({item});
            QContextMenuEvent event(QContextMenuEvent::Mouse, position, ruler.mapToGlobal(position));
            QApplication::sendEvent(&ruler, &event);
            QTRY_VERIFY(answers.isDone() && !QApplication::activePopupWidget());
        };
        const Camera first = editor.pane().camera();
        const QPoint corner = ruler.mapToGlobal(QPoint());
        QVERIFY(editor.choose("View/Add Camera Key"));
        QTest::qWait(50);
        QCOMPARE(ruler.mapToGlobal(QPoint()), corner);
        drag(editor.pane(), {100, 100}, {200, 120});
        QCOMPARE(ruler.mapToGlobal(QPoint()), corner);
        const Camera second = editor.pane().camera();
        chooseAt(at(10), "Add Camera Key Here");
        QCOMPARE(keys.values(), QList({first, second}));

        drag(ruler, at(10), at(20));
        QVERIFY(std::abs(keys.lastKey() - 20) < 0.5);
        QTest::mouseClick(&ruler, Qt::LeftButton, {}, at(10));
        const QImage between = editor.picture();
        editor.screenshot("camera-keys");
        QVERIFY(std::abs(editor.pane().camera().yaw - (first.yaw + second.yaw) / 2) < 2);
        QVERIFY(meanDifference(between, editor.still()) < 0.05);

        // Playing returns from a free view to the keys.
        drag(editor.pane(), {200, 100}, {100, 100});
        QVERIFY(editor.choose("View/Play"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.viewport().playback().seconds() > 10.5, patience);
        QVERIFY(editor.choose("View/Pause"));
        editor.picture();
        QCOMPARE(editor.pane().camera(),
                 flyThroughAt(*editor.document().snapshot(), editor.viewport().playback().seconds()));

        chooseAt(at(0), "Delete Camera Key");
        QCOMPARE(keys.values(), QList({second}));
        QVERIFY(editor.choose("Edit/Undo Delete Camera Key"));
        QVERIFY(editor.choose("Edit/Undo Move Camera Key"));
        QVERIFY(keys.size() == 2 && std::abs(keys.lastKey() - 10) < 0.5);
    }

    void movesTheCamera()
    {
        const EditorWindow editor;
        ViewPane &field = editor.pane();
        const QImage home = editor.picture();
        const Camera start = field.camera();
        drag(field, {200, 100}, {260, 130});
        QVERIFY(field.camera().pitch > start.pitch && field.camera().yaw != start.yaw);
        QVERIFY(field.camera().target == start.target);
        drag(field, {200, 100}, {260, 100}, Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(field.camera().target != start.target);
        scroll(field, {200, 100}, -3);
        QVERIFY(field.camera().distance > start.distance);
        const QImage moved = editor.picture();
        QVERIFY(meanDifference(home, moved) > 1);
        QVERIFY(!editor.document().isModified());

        {
            const DialogAnswers answers({"Ridge"});
            QVERIFY(editor.choose("View/Camera/Save Camera"));
        }
        QVERIFY(editor.document().isModified());
        editor.activate();
        QTest::keyClick(&field, Qt::Key_Home);
        QCOMPARE(editor.picture(), home);
        QVERIFY(editor.choose("View/Camera/Ridge"));
        QCOMPARE(editor.picture(), moved);
        QVERIFY(editor.choose("View/Camera/Delete Camera/Ridge"));
        QVERIFY(!editor.choose("View/Camera/Ridge"));

        // From above, the ground stays under the pointer.
        QVERIFY(editor.choose("View/Camera/From Above"));
        ViewPane &above = editor.pane(ViewKind::TopDown);
        editor.picture();
        const glm::dvec3 held = above.groundAt({100, 80}).value();
        scroll(above, {100, 80}, 4);
        drag(above, {100, 80}, {300, 200});
        editor.picture();
        QVERIFY(groundDistance(above.groundAt({300, 200}).value(), held) < 0.02);
    }

    void zoomsFocusesAndFlies()
    {
        const EditorWindow editor;
        editor.viewport().setFixedSize(400, 240);
        editor.document().setValue("terrain_roll", 6);
        ViewPane &field = editor.pane();
        editor.picture();
        const QPoint spot(320, 190);
        const glm::dvec3 place = field.groundAt(spot).value();
        const double distant = glm::distance(shownEye(editor), place);
        scroll(field, spot, 3);
        QCOMPARE_LT(missOf(editor, place, spot), 2);
        QCOMPARE_LT(glm::distance(shownEye(editor), place), 0.7 * distant);
        scroll(field, spot, -8);
        QCOMPARE_LT(missOf(editor, place, spot), 2);

        // A double-click turns the eye to the place, which orbits then keep in the middle.
        const glm::dvec3 eye = shownEye(editor);
        QTest::mouseDClick(editor.window().windowHandle(), Qt::LeftButton, {},
                           field.mapTo(&editor.window(), spot));
        QCOMPARE_LT(glm::distance(shownEye(editor), eye), 0.02);
        QCOMPARE_LT(missOf(editor, place, {200, 120}), 3);
        drag(field, {100, 100}, {180, 140});
        QCOMPARE_LT(missOf(editor, place, {200, 120}), 3);

        const glm::dvec3 start = shownEye(editor);
        const double yaw = field.camera().yaw;
        drag(field, {100, 100}, {180, 40}, Qt::RightButton);
        QCOMPARE_LT(glm::distance(shownEye(editor), start), 0.02);
        QCOMPARE_LT(std::remainder(field.camera().yaw - yaw, 360), -10);

        const Camera parked = field.camera();
        QTest::keyClick(&field, Qt::Key_W);
        QTest::mouseClick(&field, Qt::RightButton);
        QCOMPARE(field.camera(), parked);
        const auto fly = [&](Qt::Key key) {
            const glm::dvec3 from = shownEye(editor);
            const glm::dvec3 target = field.camera().target;
            QTest::mousePress(&field, Qt::RightButton);
            QTest::keyPress(&field, key);
            std::ignore =
                QTest::qWaitFor([&] { return glm::distance(field.camera().target, target) > 1; }, patience);
            QTest::mouseRelease(&field, Qt::RightButton);
            QTest::keyRelease(&field, key);
            return glm::normalize(shownEye(editor) - from);
        };
        QCOMPARE_GT(fly(Qt::Key_E).y, 0.99);
        QCOMPARE_GT(glm::dot(fly(Qt::Key_D), directionOf(parked.yaw - 90, 0)), 0.99);
        QCOMPARE_LT(glm::dot(fly(Qt::Key_S), directionOf(parked.yaw, -parked.pitch)), -0.9);
        QCOMPARE(editor.document().undoStack()->count(), 1);
    }

    void framesTheFieldAndTheExport()
    {
        const EditorWindow editor;
        editor.viewport().setFixedSize(320, 320);
        editor.document().setValue("field_size", 40);
        ViewPane &field = editor.pane();
        editor.picture();
        const auto onGround = [&](double x, double z) {
            editor.picture();
            return field.positionOf({x, field.groundHeight()({x, z}), z}).value();
        };
        QTest::keyClick(&field, Qt::Key_F);
        const QRectF corners =
            QPolygonF({onGround(-20, -20), onGround(20, -20), onGround(20, 20), onGround(-20, 20)})
                .boundingRect();
        QVERIFY(QRectF(field.rect()).contains(corners));
        QCOMPARE_GT(corners.width(), 0.8 * field.width());
        QVERIFY(isOverlaid(editor, onGround(5, 20)) && !isOverlaid(editor, onGround(5, 10)));
        QVERIFY(editor.choose("View/Camera/Show the Field’s Edge"));
        QVERIFY(!isOverlaid(editor, onGround(5, 20)));
        QVERIFY(editor.choose("View/Camera/Show the Field’s Edge"));

        QTest::keyClick(&field, Qt::Key_5);
        QVERIFY(field.camera().orthographic && !editor.choose("View/Camera/Field of View"));
        editor.picture();
        const glm::dvec3 place = field.groundAt({220, 180}).value();
        scroll(field, {220, 180}, 4);
        QCOMPARE_LT(missOf(editor, place, {220, 180}), 2);

        QTest::keyClick(&field, Qt::Key_Home);
        for (const Qt::Key ending : {Qt::Key_Escape, Qt::Key_Enter}) {
            QCOMPARE(field.cameraName(), "default");
            QVERIFY(editor.choose("View/Camera/Field of View"));
            QWidget *popup = QApplication::activePopupWidget();
            drag(*popup->findChild<Slider *>(), {100, 10}, {140, 10});
            QCOMPARE_GT(field.camera().fov, 50);
            QTest::keyClick(popup, ending);
        }
        QCOMPARE_GT(field.camera().fov, 50);

        // A guide that is wider than the pane holds just what a picture of its shape does.
        QVERIFY(editor.choose("View/Camera/Guides/16:9"));
        QVERIFY(isOverlaid(editor, {100, 60}) && !isOverlaid(editor, {100, 240}));
        FrameRequest wide = editor.viewport().requestFor(field);
        wide.size = {320, 180};
        StillRenderer renderer(createSharedContext());
        renderer.draw(*editor.document().snapshot(), wide);
        QCOMPARE_LT(missOf(editor, renderer.lastReport().geometry.groundAt({0, 180}).value(), {0, 250}), 1);
        QVERIFY(editor.choose("View/Camera/Guides/No Frame"));

        // Down in the grass, only the window clears the lens.
        field.setCamera({.target = {0, 0.3, 0}, .pitch = 0, .distance = 3});
        const QImage still =
            renderer.render(*editor.document().snapshot(), editor.viewport().requestFor(field));
        QCOMPARE_GT(meanDifference(editor.picture(), still), 5);
        QVERIFY(editor.choose("View/Camera/Fade Near Blades"));
        QCOMPARE_LT(meanDifference(editor.picture(), still), 0.05);
        QVERIFY(editor.choose("View/Camera/Fade Near Blades"));
    }

    void leadsAWalker()
    {
        const EditorWindow editor;
        editor.document().setValue("walker_count", 1);
        QVERIFY(editor.choose("View/Top-down"));
        editor.picture();
        ViewPane &above = editor.pane(ViewKind::TopDown);
        const glm::dvec3 onPath = above.report().walkers.value(0);
        const Camera camera = above.camera();
        const QPoint from = above.positionOf(onPath).value().toPoint();
        drag(above, from, from + QPoint(90, -40));
        editor.picture();
        QVERIFY(QLineF(above.positionOf(above.report().walkers[0]).value(), from + QPoint(90, -40)).length() <
                2);
        QVERIFY(above.camera() == camera);

        QVERIFY(editor.choose("View/Rewind"));
        editor.picture();
        QVERIFY(groundDistance(above.report().walkers[0], onPath) < 0.001);
    }
};

QTEST_MAIN(CameraTest)
#include "camera_test.moc"
