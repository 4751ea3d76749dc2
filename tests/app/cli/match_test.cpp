// A matched look renders the picture's tones, and no other hues.
#include "core/look/look_file.h"
#include "tests/app/support/program.h"
#include "tests/core/support/looks.h"
#include "viewport/match/color_matcher.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <glm/geometric.hpp>

using namespace sward;
using namespace sward::test;

namespace {

/// Rust at the bottom to straw at the top, under a sky that its region leaves out.
MatchedPicture rustyConcept()
{
    QImage picture(64, 100, QImage::Format_RGB32);
    picture.fill(Qt::blue);
    for (int i = 0; i < 64 * 64; ++i)
        picture.setPixel(i % 64, 99 - i / 64, qRgb(110 + i / 40, 55 + i / 34, 30 + i / 60));
    return {picture, {0, 36, 64, 64}};
}

QImage lowerHalfOf(const QImage &picture)
{
    return picture.copy(picture.rect().adjusted(0, picture.height() / 2, 0, 0));
}

/// Judges these pixels, whatever the matcher took for grass.
void verifyMatch(const Colors &rendered, const MatchedPicture &picture)
{
    const Colors wanted = colorsOf(picture.image.copy(picture.grass));
    const Tones tones = tonesOf(rendered);
    const Tones target = tonesOf(wanted);
    float distance = 0;
    for (size_t tone = 0; tone < tones.size(); ++tone)
        distance = std::max(distance, glm::distance(tones[tone], target[tone]));
    const double foreign = Hues(wanted).foreignShareOf(rendered);
    qInfo("%.3f in Oklab, %.1f%% foreign", distance, 100 * foreign);
    QCOMPARE_LT(distance, 0.04F);
    QCOMPARE_LT(foreign, 0.05);
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

    StillRenderer m_renderer;

    static FrameRequest shotOf(const Look &look, QSize size)
    {
        return {.size = size, .camera = look.cameras["default"], .quality = Quality::Low};
    }

    QImage render(const Look &look, const FrameRequest &shot)
    {
        return m_renderer.render(*SnapshotBuilder().build(look), shot);
    }

private slots:
    void aHueIsForeignIfThePictureLacksIt()
    {
        const MatchedPicture picture = rustyConcept();
        const Hues hues(colorsOf(picture.image.copy(picture.grass)));
        for (const char *own : {"#a06030", "#403020", "#909090"})
            QCOMPARE(hues.foreignShareOf(colorsOf(plainImage(QColor(own)))), 0);
        for (const char *foreign : {"#70803a", "#a04070", "#0000ff"})
            QCOMPARE(hues.foreignShareOf(colorsOf(plainImage(QColor(foreign)))), 1);
    }

    void aMatchedLookRendersThePicturesTones()
    {
        const QTemporaryDir folder;
        const auto sward = [&](const QString &line) {
            return runSward(line + " --size 256x144 --quality low", folder.path());
        };
        QVERIFY(rustyConcept().image.save(folder.filePath("concept.png")));
        SUCCEEDS("match meadow concept.png -o matched.sward --region 0,36,64,64");
        SUCCEEDS("render matched.sward -o matched.png");
        verifyMatch(colorsOf(lowerHalfOf(QImage(folder.filePath("matched.png")))), rustyConcept());
    }

    void aLockedPaletteIsTakenFromThePicture()
    {
        const Look look = withValues(lookNamed("plain"), {{"pixel_art", true}, {"pixel_lock", true}});
        const MatchedPicture picture = rustyConcept();
        const FrameRequest shot = shotOf(look, {128, 72});
        const ColorMatch match = ColorMatcher(m_renderer).match(look, shot, picture);
        QVERIFY(match.otherCards.contains("Pixel art"));
        QVERIFY(match.values["pixel_palette"].toArray().contains("#0000ff"));

        const QImage matched = render(withValues(look, match.values), shot);
        const auto distinctOf = [](const QImage &image) {
            const auto *first = reinterpret_cast<const QRgb *>(image.constBits());
            return QSet<QRgb>(first, first + qsizetype(image.width()) * image.height());
        };
        QVERIFY(distinctOf(picture.image).contains(distinctOf(matched)));
        verifyMatch(colorsOf(lowerHalfOf(matched)), picture);
    }

    void realReferencePicturesAreMatched_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QRect>("grass");
        const QList<std::pair<QString, QRect>> pictures{
            {"chunky-autumn-coloured-shadows", {0, 200, 300, 240}},
            {"flower-drifts-under-big-sky", {0, 300, 1280, 260}},
            {"lush-windswept-blades", {0, 300, 1280, 300}},
            {"painterly-golden-cards", {0, 300, 1280, 300}},
            {"sunset-haze-soft-field", {480, 440, 480, 100}}};
        for (const QString &name :
             qEnvironmentVariableIsSet("SWARD_EXHAUSTIVE") ? builtInLooks() : QStringList{"meadow"}) {
            for (const auto &[file, grass] : pictures)
                QTest::newRow(qPrintable(name + '-' + file.section('-', 0, 0))) << name << file << grass;
        }
    }

    void realReferencePicturesAreMatched()
    {
        const QDir folder(SWARD_SOURCE_DIR "/../shared/reference");
        if (!folder.exists())
            QSKIP("Other people's pictures are not part of the repository.");
        QFETCH(QString, name);
        QFETCH(QString, file);
        QFETCH(QRect, grass);
        const MatchedPicture picture{QImage(folder.filePath(file + ".png")), grass};
        const Look look = lookNamed(name);
        // The flattest of them, which the small shot at low quality can miss.
        const FrameRequest shot = file.startsWith("sunset")
                                      ? FrameRequest{.size = {480, 270}, .camera = look.cameras["default"]}
                                      : shotOf(look, {256, 144});
        const ColorMatch match = ColorMatcher(m_renderer).match(look, shot, picture);
        const QImage matched = render(withValues(look, match.values), shot);
        qInfo("The matcher has %.3f in Oklab, %.1f%% foreign. %s", match.distance, 100 * match.foreignShare,
              qPrintable(match.describeOtherCards()));
        if (const QString pictures = qEnvironmentVariable("SWARD_PICTURES"); !pictures.isEmpty())
            matched.save(QString("%1/%2.png").arg(pictures, QTest::currentDataTag()));

        // Water, paths, soil or trees fill much of the lower half of these.
        if (!QStringList{"valley", "riverside", "overworld", "farmland", "pixel"}.contains(name))
            verifyMatch(colorsOf(lowerHalfOf(matched)), picture);
        QVERIFY(match.isClose());
    }
};

QTEST_GUILESS_MAIN(MatchTest)
#include "match_test.moc"
