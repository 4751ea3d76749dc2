// The painterly, cartoon and pixel styles of the top-down view, as they show in the picture.
#include "tests/viewport/support/picture_difference.h"
#include "tests/viewport/support/studio.h"

#include <QJsonArray>
#include <QTest>

using namespace sward;
using test::Shot;

namespace {

/// 16 m across, in even light and still air, with a path across its middle that is not worn yet.
Shot fromAbove(const QString &style)
{
    Shot shot("plain", "topdown",
              {{"topdown_style", style},
               {"tree_count", 0},
               {"cloud_cover", 0},
               {"wind_strength", 0},
               {"terrain_roll", 0},
               {"grade_vignette", 0},
               {"flower_density", 0},
               {"plume_density", 0},
               {"path_points", "-200 0, 200 0"},
               {"path_wear", 0},
               {"path_ragged", 0}});
    shot.request.camera = {.distance = 11};
    shot.request.size = {480, 270};
    return shot;
}

/// The share of its 6×6 blocks in which the green hardly changes.
double calmShare(const QImage &picture)
{
    constexpr int side = 6;
    double calm = 0;
    for (int top = 0; top < picture.height(); top += side) {
        for (int left = 0; left < picture.width(); left += side) {
            QList<int> greens;
            for (int pixel = 0; pixel < side * side; ++pixel)
                greens.append(qGreen(picture.pixel(left + pixel % side, top + pixel / side)));
            calm += std::ranges::max(greens) - std::ranges::min(greens) < 16 ? 1 : 0;
        }
    }
    return calm * side * side / (picture.width() * picture.height());
}

/// The share of the pixels that none of their eight neighbors is like.
double loneShare(const QImage &picture)
{
    double lone = 0;
    for (int y = 1; y + 1 < picture.height(); ++y) {
        for (int x = 1; x + 1 < picture.width(); ++x) {
            int alike = 0;
            for (int neighbor = 0; neighbor < 9; ++neighbor)
                alike +=
                    picture.pixel(x + neighbor % 3 - 1, y + neighbor / 3 - 1) == picture.pixel(x, y) ? 1 : 0;
            lone += alike == 1 ? 1 : 0;
        }
    }
    return lone / (picture.width() * picture.height());
}

double brightness(const QImage &picture, const QRect &part)
{
    return picture.copy(part)
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0)
        .green();
}

} // namespace

class DrawnTopdownTest : public QObject {
    Q_OBJECT

    test::Studio m_studio;

private slots:
    void halfOfTheGroundIsCalm_data()
    {
        QTest::addColumn<QString>("style");
        QTest::newRow("painterly") << "painterly";
        QTest::newRow("cartoon") << "cartoon";
    }

    void halfOfTheGroundIsCalm()
    {
        QFETCH(QString, style);
        const double calm = calmShare(m_studio.render(fromAbove(style)));
        QCOMPARE_GT(calm, 0.45);
        QCOMPARE_LT(calm, 0.85);
    }

    void aPathLiesInTheShadowOfItsSunnyEdge()
    {
        const Shot shot = fromAbove("cartoon").with({{"path_wear", 1}, {"path_width", 2}});
        const QRect upper(0, 100, 480, 25);
        const QRect lower(0, 145, 480, 25);
        const QImage fromTheTop = m_studio.render(shot.with({{"sun_direction", 90}}));
        const QImage fromTheBottom = m_studio.render(shot.with({{"sun_direction", 270}}));
        QCOMPARE_LT(brightness(fromTheTop, upper), brightness(fromTheBottom, upper) - 3);
        QCOMPARE_GT(brightness(fromTheTop, lower), brightness(fromTheBottom, lower) + 3);
    }

    void aCutLeavesNoTufts()
    {
        Shot shot = fromAbove("cartoon").with({{"topdown_clumps", 1}});
        const auto inked = [&] {
            const auto isInk = [](QColor color) { return color.green() < 115; };
            return test::shareOf(m_studio.render(shot), isInk, {200, 95, 80, 80});
        };
        QCOMPARE_GT(inked(), 0.1);
        Play play(std::make_shared<Snapshot>(m_studio.snapshot(shot)), {30, 30});
        play.cut({0, 0}, {0, 0}, 3, 60);
        shot.request.play = std::make_shared<PlayFrame>(play.takeFrame());
        QCOMPARE(inked(), 0.0);
    }

    /// Detail that is finer than a pixel would change as the camera moves by half of one.
    void nothingShimmersFromAfar()
    {
        Shot shot = fromAbove("cartoon").with({{"flower_density", 14}});
        shot.request.camera.distance = 136; // 200 m across
        const QImage before = m_studio.render(shot);
        shot.request.camera.target.x = 0.5 * 200 / 480;
        QCOMPARE_LT(test::meanDifference(before, m_studio.render(shot)), 2.5);
    }

    void hardlyAPixelStandsAlone_data()
    {
        QTest::addColumn<QString>("camera");
        QTest::newRow("field") << "default";
        QTest::newRow("from above") << "topdown";
    }

    void hardlyAPixelStandsAlone()
    {
        QFETCH(QString, camera);
        Shot shot("pixel", camera, {{"tree_count", 0}, {"walker_count", 0}});
        shot.request.size = {426, 240};
        const QImage picture = m_studio.render(shot);
        QCOMPARE_LT(loneShare(picture), 0.005);
        QCOMPARE_GT(calmShare(picture), 0.5);
    }
};

QTEST_GUILESS_MAIN(DrawnTopdownTest)
#include "drawn_topdown_test.moc"
