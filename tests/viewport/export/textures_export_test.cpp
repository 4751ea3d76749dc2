// The textures target: its pictures tile and loop, and they are the look's own.
#include "tests/core/support/files.h"
#include "tests/core/support/shaders.h"
#include "tests/viewport/support/export_proof.h"
#include "tests/viewport/support/picture_difference.h"

#include "core/look/look_file.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>
#include <QtMath>

using namespace sward;
using namespace sward::test;

namespace {

/// Of `worstJump`.
constexpr double seamless = 1.4;

/// Around a ring of pictures, how many times the largest step exceeds the steps beside it.
double worstJump(const QList<QImage> &ring)
{
    // In levels of 255. A seam runs the whole way, so a few white petals or one cloud's hard edge that
    // happen to line up must not outweigh the rest.
    constexpr int steepest = 32;
    constexpr double unseen = 1;
    const qsizetype count = ring.size();
    QList<double> steps;
    for (qsizetype index = 0; index < count; ++index)
        steps.append(meanDifference(ring[index], ring[(index + 1) % count], steepest));
    double worst = 0;
    for (qsizetype index = 0; index < count; ++index) {
        const double beside = std::max(steps[(index + 1) % count], steps[(index + count - 1) % count]);
        worst = std::max(worst, steps[index] / (beside + unseen));
    }
    return worst;
}

QList<QImage> cellsOf(const QImage &picture, QSize cell)
{
    QList<QImage> cells;
    for (int y = 0; y < picture.height(); y += cell.height())
        for (int x = 0; x < picture.width(); x += cell.width())
            cells.append(picture.copy({{x, y}, cell}));
    return cells;
}

double worstSeam(const QImage &tile)
{
    const QImage turned = tile.transformed(QTransform().rotate(90));
    return std::max(worstJump(cellsOf(tile, {tile.width(), 1})),
                    worstJump(cellsOf(turned, {turned.width(), 1})));
}

QImage pictureOf(const ExportFiles &files, const QString &name)
{
    return QImage::fromData(files.value(name + ".png").bytes);
}

QList<QImage> framesOf(const ExportFiles &files, const QString &map)
{
    const QImage sheet = pictureOf(files, map + "_loop");
    return cellsOf(sheet, sheet.size() / 8);
}

} // namespace

class TexturesExportTest : public QObject {
    Q_OBJECT

    Prover m_prover;
    StillRenderer m_renderer;

private slots:
    void everyLookTilesAndLoops_data() { addProofLookRows(); }

    void everyLookTilesAndLoops()
    {
        QFETCH(QString, look);
        const ExportFiles files = m_prover.files(*proofSnapshot(look), "textures");
        QMap<QString, double> jumps;
        QMap<QString, double> jumpsWhenCutShort;
        for (const QString name : {"ground", "ground_albedo", "wind", "clouds"}) {
            const QImage tile = pictureOf(files, name);
            jumps[name] = worstSeam(tile);
            jumpsWhenCutShort[name] = worstSeam(tile.copy(0, 0, tile.width() * 7 / 8, tile.height()));
        }
        for (const QString map : {"wind", "clouds"}) {
            const QList<QImage> frames = framesOf(files, map);
            QCOMPARE(frames.size(), 64);
            jumps[map + " in time"] = worstJump(frames);
            jumpsWhenCutShort[map + " in time"] = worstJump(frames.first(56));
            for (const QImage &frame : frames)
                jumps[map + " frames"] = std::max(jumps[map + " frames"], worstSeam(frame));
        }
        qInfo() << "the worst jump is" << std::ranges::max(jumps) << "and the least when cut short is"
                << std::ranges::min(jumpsWhenCutShort);
        for (const auto &[name, jump] : jumps.asKeyValueRange())
            QVERIFY2(jump < seamless, qPrintable(name + ": " + QString::number(jump)));
        for (const auto &[name, jump] : jumpsWhenCutShort.asKeyValueRange())
            QVERIFY2(jump > seamless, qPrintable(name + ", cut short: " + QString::number(jump)));
    }

    void thePicturesAreTheLooksOwn()
    {
        // A wind that grows with the time itself, which no phase closes.
        Look look = withValues(openLook("autumn"), {{"color_blade", QJsonArray{"#ff0000", "#0000ff"}},
                                                    {"wind_strength", 0},
                                                    {"cloud_cover", 0},
                                                    {"terrain_roll", 0},
                                                    {"tree_count", 0},
                                                    {"sun_shadows", 0},
                                                    {"grade_vignette", 0}});
        look.name = "</script>\"*/";
        look.modules = windEffect("wind.bend = vec2(0.1, -0.05) * time;");
        const SnapshotPtr snapshot = SnapshotBuilder().build(look);
        const ExportFiles files = m_prover.files(*snapshot, "textures");
        QVERIFY(!files["README.md"].bytes.contains("</script>"));

        const QJsonValue wind = QJsonDocument::fromJson(files["textures.json"].bytes)["wind"];
        const QList<QImage> frames = framesOf(files, "wind");
        const QColor halfway = frames[32].pixelColor(5, 5);
        const double seconds = wind["seconds"].toDouble() / 2;
        QVERIFY(std::abs((halfway.redF() * 2 - 1) * wind["bend"].toDouble() - 0.1 * seconds) < 0.02);
        QVERIFY(std::abs((halfway.greenF() * 2 - 1) * wind["bend"].toDouble() + 0.05 * seconds) < 0.02);
        QVERIFY(worstJump(frames) < seamless);

        const QImage strip = pictureOf(files, "gradients/color_blade");
        QCOMPARE(strip.pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(strip.pixelColor(255, 15), QColor(Qt::blue));

        const QList<QImage> cards = cellsOf(pictureOf(files, "cards"), {256, 256});
        QCOMPARE(cards.size(), 8);
        for (const QImage &card : cards) {
            const QImage alpha = card.convertToFormat(QImage::Format_Alpha8);
            const double cover =
                double(std::count(alpha.constBits(), alpha.constBits() + 256 * 256, 255)) / 65536;
            QVERIFY2(cover > 0.02 && cover < 0.8, qPrintable(QString::number(cover)));
            QCOMPARE(card.pixelColor(0, 0).alpha(), 0);
        }

        // Beyond its overlap, the tile is the 6 m around the origin.
        const Camera above{.target = {0, 0, 0}, .distance = 3 / std::tan(qDegreesToRadians(22.5))};
        const QImage own = m_renderer.render(*snapshot, {ViewKind::TopDown, {768, 768}, above});
        const double difference = blockDifference(pictureOf(files, "ground").copy(256, 256, 768, 768), own);
        qInfo() << "the ground differs from the top-down view by" << difference;
        QVERIFY(difference < proofTolerance);
    }

    void layersAreInTheGroundAndHaveTheirMarks()
    {
        QJsonObject still{
            {"wind_strength", 0}, {"cloud_cover", 0}, {"terrain_roll", 0}, {"grade_vignette", 0}};
        for (const QString &layer : provenLayers()) {
            if (layer != u"heads1" && layer != u"cards1")
                still[layer + "_density"] = 0;
        }
        Look look = proofSnapshot(fixturePath("export/layers.sward"), still)->look;
        look.modules["swap.glsl"] =
            "// @effect(color)\nvec3 swap(vec3 color, Leaf leaf, float time) { return color.grb; }\n";
        const SnapshotPtr snapshot = SnapshotBuilder().build(look);
        const ExportFiles files = m_prover.files(*snapshot, "textures");
        const QImage ground = pictureOf(files, "ground").copy(256, 256, 768, 768);
        const auto difference = [&](const QJsonObject &values) {
            const Camera above{.target = {0, 0, 0}, .distance = 3 / std::tan(qDegreesToRadians(22.5))};
            const SnapshotPtr changed = SnapshotBuilder().build(withValues(snapshot->look, values));
            const double levels =
                blockDifference(ground, m_renderer.render(*changed, {ViewKind::TopDown, {768, 768}, above}));
            qInfo() << values << "differs by" << levels;
            return levels;
        };
        QCOMPARE_LT(difference({}), proofTolerance);
        QCOMPARE_GT(difference({{"heads1_density", 1e-3}}), proofTolerance);

        QCOMPARE(files.keys().filter("layers/").size(), 4);
        const QImage card = pictureOf(files, "layers/cards1_albedo");
        keepPicture(card, "card");
        const QColor pennant = card.pixelColor(card.width() / 2 + 30, card.height() / 2);
        QVERIFY(pennant.alpha() == 255 &&
                pennant.green() > pennant.red() + 60); // It is red, but for the effect.
        QCOMPARE(card.pixelColor(card.width() / 2 + 30, card.height() * 7 / 8).alpha(), 0);
    }
};

QTEST_GUILESS_MAIN(TexturesExportTest)
#include "textures_export_test.moc"
