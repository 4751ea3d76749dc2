// The end of a frame: the lens, refined pictures and transparent ones.
#include "core/targets/exporter.h"
#include "tests/viewport/support/picture_difference.h"
#include "tests/viewport/support/studio.h"

#include <QTest>

using namespace sward;
using namespace sward::test;

namespace {

const QJsonObject wholeLens{{"lens_bloom", 1}, {"lens_blur", 0.6}, {"lens_focus", 4}, {"lens_shafts", 1}};

/// A low sun ahead, and a tree beside it.
Shot backlit(const QString &camera = "default")
{
    return Shot(SWARD_SOURCE_DIR "/tests/fixtures/format1/looks/meadow.sward", camera,
                {{"sun_direction", 100},
                 {"sun_height", 11},
                 {"tree_clearing", 14},
                 {"tree_spread", 60},
                 {"cloud_cover", 0}});
}

/// The share of the pixels in a part of the picture that differ clearly from the next.
double crispness(const QImage &picture, const QRect &area)
{
    const QImage steps = differencePicture(picture.copy(area), picture.copy(area.translated(1, 0)), 0);
    return shareOf(steps, [](QColor step) { return step.red() > 50; });
}

double brightness(const QImage &picture, const QRect &area)
{
    return qGray(
        picture.copy(area).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
}

} // namespace

class LensTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    const QRect m_near{20, 140, 280, 30};
    const QRect m_far{20, 72, 280, 16};

    QImage refined(Shot shot, int samples)
    {
        QImage picture;
        for (; shot.request.sample < samples; ++shot.request.sample)
            picture = m_studio.render(shot);
        return picture;
    }

private slots:
    void refiningComesCloserToAFinePictureAndRepeats()
    {
        const Shot shot = backlit().with({{"sun_shadows", 0}});
        Shot fine = shot;
        fine.request.antialias = true;
        const QImage smooth = m_studio.render(fine);
        const QImage rough = m_studio.render(shot);
        const QImage begun = refined(shot, 2);
        QCOMPARE_LT(meanDifference(refined(shot, 8), smooth), 0.6 * meanDifference(rough, smooth));
        QCOMPARE(m_studio.render(shot), rough);
        QCOMPARE(refined(shot, 2), begun);
    }

    void refiningSoftensAShadow()
    {
        Shot shot = backlit().with({{"blade_density", 0},
                                    {"card_mode", "off"},
                                    {"tree_count", 1},
                                    {"tree_spread", 10},
                                    {"tree_clearing", 2},
                                    {"terrain_roll", 0}});
        shot.request.camera = {.pitch = 80, .distance = 100};
        shot.request.size = {160, 90};
        // Of the pixels that the shadow darkens, the share that it darkens only in part.
        const auto softness = [&](int samples) {
            const QImage shadow = differencePicture(refined(shot, samples),
                                                    refined(shot.with({{"sun_shadows", 0}}), samples), 0);
            return shareOf(shadow, [](QColor depth) { return depth.red() > 5 && depth.red() < 30; }) /
                   shareOf(shadow, [](QColor depth) { return depth.red() > 5; });
        };
        QCOMPARE_GT(softness(6), 1.2 * softness(1));
    }

    void aTransparentPictureHasOnlyWhatStandsOnTheGround()
    {
        Shot shot = backlit();
        shot.request.antialias = true;
        const QImage whole = m_studio.render(shot);
        shot.request.isTransparent = true;
        const QImage cut = m_studio.render(shot);
        QCOMPARE(cut.pixelColor(100, 5).alpha(), 0);
        QCOMPARE_GT(shareOf(
                        cut, [](QColor color) { return color.alpha() == 255; }, m_near),
                    0.8);
        int edges = 0;
        for (int y = 0; y < cut.height(); ++y) {
            for (int x = 0; x < cut.width(); ++x) {
                const QColor color = cut.pixelColor(x, y);
                if (color.alpha() == 255)
                    QCOMPARE(color, whole.pixelColor(x, y));
                if (color.alpha() == 0 || color.alpha() == 255 || y > m_far.top() - 20)
                    continue;
                // A leaf's edge has a leaf's color, with neither the sky nor black in it.
                QVERIFY(color.green() > color.blue() && color.green() > 60);
                ++edges;
            }
        }
        QCOMPARE_GT(edges, 20);

        shot.request.camera.pitch = 60;
        const QImage bare =
            m_studio.render(shot.with({{"blade_density", 0}, {"card_mode", "off"}, {"tree_count", 0}}));
        QCOMPARE_GT(shareOf(bare, [](QColor color) { return color.alpha() == 0; }), 0.9);
    }

    void aHillHidesTreesInATransparentPicture()
    {
        Shot shot = backlit().with(
            {{"blade_density", 0}, {"card_mode", "off"}, {"tree_count", 40}, {"tree_spread", 120}});
        shot.request.camera.target.y = 0;
        shot.request.camera.pitch = 0;
        shot.request.isTransparent = true;
        const auto cover = [&] {
            return shareOf(m_studio.render(shot), [](QColor color) { return color.alpha() > 0; });
        };
        const double behindHills = cover();
        shot.request.hiddenLevels = 1U << (detailLevels - 1);
        QCOMPARE_GT(cover(), behindHills);
    }

    void bloomLightsWhatIsBesideBrightThingsAndFogsNothing()
    {
        const QImage plain = m_studio.render(backlit().with({{"lens_bloom", 0.001}}));
        const QImage bloomed = m_studio.render(backlit().with({{"lens_bloom", 1}}));
        const QImage added = differencePicture(plain, bloomed, 0);
        QCOMPARE_GT(shareOf(added, [](QColor level) { return level.red() > 6; }), 0.005);
        QCOMPARE_GT(shareOf(added, [](QColor level) { return level.red() < 2; }, {200, 0, 120, 25}), 0.99);
        QCOMPARE_LT(meanDifference(plain, bloomed), 3);
        QCOMPARE_LT(blockDifference(plain, m_studio.render(backlit())), 1);
    }

    void theFocusIsSharpAndTheRestIsNot()
    {
        const Shot shot = backlit().with(wholeLens);
        const QImage close = m_studio.render(shot.with({{"lens_blur", 1}, {"lens_focus", 3.5}}));
        const QImage distant = m_studio.render(shot.with({{"lens_blur", 1}, {"lens_focus", 40}}));
        QCOMPARE_GT(crispness(close, m_near), 2 * crispness(distant, m_near));
        const QRect tree(160, 35, 80, 50);
        QCOMPARE_GT(crispness(distant, tree), 1.3 * crispness(close, tree));
    }

    void shaftsComeOnlyFromASunThatIsInSight()
    {
        const auto gain = [&](const Shot &shot) {
            const Shot lensed = shot.with(wholeLens);
            return brightness(m_studio.render(lensed), m_far) -
                   brightness(m_studio.render(lensed.with({{"lens_shafts", 0.001}})), m_far);
        };
        QCOMPARE_GT(gain(backlit()), 3);
        QCOMPARE(gain(backlit().with({{"sun_direction", 280}})), 0);
    }

    void itLooksTheSameAtAnySizeAndQuality()
    {
        const auto effectOf = [&](Shot shot) {
            const auto reduced = [&](const Shot &seen) {
                return m_studio.render(seen).scaled(320, 180, Qt::IgnoreAspectRatio,
                                                    Qt::SmoothTransformation);
            };
            const QImage lensed = reduced(shot.with(wholeLens));
            return differencePicture(blocksOf(lensed), blocksOf(reduced(shot)), 0);
        };
        const QImage effect = effectOf(backlit());
        QCOMPARE_GT(brightness(effect, effect.rect()), 4);
        Shot large = backlit();
        large.request.size *= 2;
        QCOMPARE_LT(meanDifference(effectOf(large), effect), 2);
        Shot fine = backlit();
        fine.request.antialias = true;
        fine.request.quality = Quality::High;
        QCOMPARE_LT(meanDifference(effectOf(fine), effect), 2);
    }

    void itIsInTheLightThatAnExrKeeps()
    {
        Shot shot = backlit();
        shot.request.keepsLight = true;
        const QImage lensed = m_studio.render(shot.with(wholeLens));
        QCOMPARE(lensed.format(), QImage::Format_RGBA32FPx4);
        const auto shown = [](QImage light) {
            light.reinterpretAsFormat(QImage::Format_RGBX32FPx4);
            return light.convertToFormat(QImage::Format_RGB32);
        };
        QCOMPARE_GT(brightness(shown(lensed), m_far), brightness(shown(m_studio.render(shot)), m_far) + 3);
    }

    void fromAboveThereIsOnlyBloom()
    {
        const Shot shot = backlit("topdown").with(wholeLens).with({{"lens_threshold", 0.3}});
        const QImage picture = m_studio.render(shot);
        QCOMPARE(m_studio.render(shot.with({{"lens_blur", 1}, {"lens_shafts", 2}})), picture);
        QCOMPARE_GT(meanDifference(m_studio.render(shot.with({{"lens_bloom", 0.001}})), picture), 0.3);
    }

    void anExportSaysThatItLeavesTheLens()
    {
        const auto omissions = [&](const Shot &shot) {
            return checkExport(m_studio.snapshot(shot), {findTarget("glsl")}).omissions.join(u' ');
        };
        QVERIFY(omissions(backlit().with(wholeLens)).contains("lens"));
        QVERIFY(!omissions(backlit()).contains("lens"));
    }

    void pixelArtHasTheLensAndCanBeTransparent()
    {
        Shot shot = backlit().with({{"pixel_art", true}, {"pixel_rows", 90}});
        const QImage plain = m_studio.render(shot);
        QCOMPARE_GT(blockDifference(m_studio.render(shot.with(wholeLens)), plain), 2);
        shot.request.isTransparent = true;
        const QImage cut = m_studio.render(shot);
        QCOMPARE(cut.pixelColor(100, 5).alpha(), 0);
        QCOMPARE(shareOf(cut, [](QColor color) { return color.alpha() % 255 != 0; }), 0);
        QCOMPARE_GT(shareOf(
                        cut, [](QColor color) { return color.alpha() == 255; }, m_near),
                    0.8);
    }
};

QTEST_GUILESS_MAIN(LensTest)
#include "lens_test.moc"
