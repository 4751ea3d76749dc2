// The `three` export in three.js: against Sward's picture, in a scene of its own, and as a demo page.
#include "core/export/export_folder.h"
#include "core/look/layer_edits.h"
#include "core/look/look_file.h"
#include "core/look/preset_store.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/shaders.h"
#include "tests/engines/support/browser.h"
#include "tests/engines/support/web_proof.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace sward;
using namespace sward::test;

namespace {

/// With few blades, which is quick.
SnapshotPtr sparseMeadow(QJsonObject values = {})
{
    values.insert("blade_density", 40);
    values.insert("detail_far", 20);
    values.insert("card_reach", 40);
    return wholeSnapshot("plain", values);
}

/// A square of the ground, in a picture of three_level.js from above `middle`.
QImage around(const QImage &picture, QPointF middle, QPointF place, int pixels)
{
    const QPoint corner =
        picture.rect().center() + (16 * (place - middle)).toPoint() - QPoint(pixels, pixels) / 2;
    return picture.copy({corner, QSize(pixels, pixels)});
}

QColor meanOf(const QImage &picture)
{
    return picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

} // namespace

class ThreeTest : public QObject {
    Q_OBJECT

    Prover m_prover;
    Browser m_browser;
    std::optional<QTemporaryDir> m_folder;

    void exportLook(const Snapshot &snapshot)
    {
        FolderExport(m_prover.files(snapshot, "three"), m_folder->path()).write();
    }

    void load(const QString &page = "three_look.js", QSize size = proofSize)
    {
        m_browser.open(m_folder->path(), "pages/blank.html", size);
        m_browser.call(page, "load", {size.width(), size.height()});
    }

    QImage draw(double seconds = proofSeconds, const QString &camera = "default")
    {
        return m_browser.picture("three_look.js", "draw", {seconds, camera});
    }

    QString tell(const QJsonArray &call) { return m_browser.call("three_look.js", "tell", call).toString(); }
    double differenceFrom(const Snapshot &snapshot)
    {
        return loggedDifference(draw(), m_prover.reference(snapshot));
    }
    QImage level(const QJsonObject &options)
    {
        return m_browser.picture("three_level.js", "draw", {options});
    }

    QImage levelFromAbove(QPointF middle, QJsonObject options = {})
    {
        options["above"] = QJsonArray{middle.x(), middle.y()};
        return level(options);
    }

private slots:
    void init() { m_folder.emplace(); }
    void cleanup() { QCOMPARE(m_browser.errors(), QString()); }

    void looksTheSame_data()
    {
        addProofLookRows();
        if (!isLong)
            QTest::newRow("riverside") << "riverside";
    }

    void looksTheSame()
    {
        QFETCH(QString, look);
        const SnapshotPtr snapshot = wholeSnapshot(look);
        exportLook(*snapshot);
        load();
        QCOMPARE_LT(differenceFrom(*snapshot), proofTolerance);
    }

    void eachStageLooksTheSameAndIsMissed()
    {
        exportLook(*stageSnapshot());
        const QString path = m_folder->filePath("sward/look/look.json");
        const QByteArray manifest = readFile(path);
        load();
        const QImage whole = draw();
        keepPicture(whole, "stages");
        for (const QString &stage : provenStages()) {
            QCOMPARE_LT(m_prover.stageDifference(whole, stage), stageTolerance);
            writeFile(path, withoutStage(manifest, stage));
            load();
            QCOMPARE_GT(m_prover.stageDifference(draw(), stage), stageTolerance);
        }
    }

    void eachLayerLooksTheSameAndIsMissed()
    {
        exportLook(*layersSnapshot());
        const QString path = m_folder->filePath("sward/look/look.json");
        const QByteArray manifest = readFile(path);
        load();
        QCOMPARE(m_prover.layerFaults(draw()), "");

        const QJsonObject tweaks{
            {"stones1_patch_share", 0.6}, {"heads1_density", 18}, {"tufts1_tip_color", "#ffff00"}};
        for (const QString &name : tweaks.keys())
            QCOMPARE(tell({"set", name, tweaks[name]}), "");
        QCOMPARE_LT(differenceFrom(*layersSnapshot(tweaks)), proofTolerance);
        QCOMPARE_GT(differenceFrom(*layersSnapshot()), proofTolerance);

        for (const QString &layer : isLong ? provenLayers() : QStringList()) {
            writeFile(path, withoutStage(manifest, layer));
            load();
            QCOMPARE_GT(m_prover.layerDifference(draw(), layer), stageTolerance);
        }
    }

    void sixteenLayersLookTheSame()
    {
        if (!isLong)
            QSKIP("One of the long proofs.");
        const QFileInfoList species = QDir(":/presets/species").entryInfoList();
        Look look = sparseMeadow()->look;
        for (int number = 0; number < mostAddedLayers; ++number) {
            const QString id = addLayer(look, openPreset(species[number % species.size()].filePath())).id;
            look = withValues(look,
                              {{id + "_patch_share", 0.2}, {id + "_patch_seed", number}, {id + "_far", 25}});
        }
        const SnapshotPtr snapshot = SnapshotBuilder().build(look);
        exportLook(*snapshot);
        load();
        QCOMPARE_LT(differenceFrom(*snapshot), proofTolerance);
    }

    void pixelArtHasSwardsPixelsAndOnlyItsColors()
    {
        const SnapshotPtr snapshot =
            wholeSnapshot("pixel", {{"pixel_rows", 88}, {"pixel_lock", true}, {"walker_count", 0}});
        exportLook(*snapshot);
        load();
        const QImage drawn = draw();
        keepPicture(drawn, "pixel");
        const QJsonArray palette = snapshot->values["pixel_palette"].toArray();
        std::array<int, 2> changes{}; // Before even columns, and before odd ones.
        for (int y = 0; y < drawn.height(); ++y) {
            for (int x = 1; x < drawn.width(); ++x) {
                QVERIFY(palette.contains(drawn.pixelColor(x, y).name()));
                changes.at(x % 2) += int(drawn.pixel(x, y) != drawn.pixel(x - 1, y));
            }
        }
        QCOMPARE(std::ranges::min(changes), 0);
        QCOMPARE_LT(loggedDifference(drawn, m_prover.reference(*snapshot)), proofTolerance);
    }

    void aMobileBudgetStillReadsAsTheLook()
    {
        const SnapshotPtr snapshot = wholeSnapshot("plain");
        exportLook(*snapshot);
        load();
        m_browser.call("three_look.js", "limit", {"mobile"});
        QCOMPARE_LT(differenceFrom(*snapshot), 2 * proofTolerance);
    }

    void itsScriptsFollowTheSharedTable()
    {
        exportLook(*sparseMeadow());
        m_browser.open(m_folder->path(), "pages/blank.html", proofSize);
        QCOMPARE(m_browser.call("three_cases.js", "faults", {runtimeCases()}), "");
        const QJsonObject wrong{
            {"terms", QJsonArray{QJsonObject{
                          {"value", 2}, {"factor", 3}, {"perMeter", 0}, {"altitude", 0}, {"result", 5}}}}};
        QCOMPARE(m_browser.call("three_cases.js", "faults", {wrong}), "terms.0.result is 6, not 5");
    }

    void carriesImagesABladeMeshAndRenamedRoles()
    {
        QJsonObject values{{"wind_source", "flow"},
                           {"card_keep_color", 1},
                           {"terrain_map_height", 9},
                           {"blade_mesh", fixturePath("export/broad_blade.gltf")}};
        const QString picture = writePattern(m_folder->path(), 16);
        for (const char *name : {"ground_texture", "card_texture", "wind_map", "terrain_heightmap"})
            values[name] = picture;
        const SnapshotPtr snapshot = SnapshotBuilder().build(withRolesRenamed(sparseMeadow(values)->look));
        exportLook(*snapshot);
        load();
        QCOMPARE_LT(differenceFrom(*snapshot), proofTolerance);
    }

    void aBrokenExportFails()
    {
        const SnapshotPtr snapshot = sparseMeadow();
        exportLook(*snapshot);
        const QString manifest = m_folder->filePath("sward/look/look.json");
        writeFile(manifest, readFile(manifest).replace("\"speed\": \"", "\"speed\": \"lost_"));
        load();
        QCOMPARE_GT(differenceFrom(*snapshot), proofTolerance);
    }

    void theArtistsSettingsSurviveANewExport()
    {
        QJsonObject values{{"color_blade", QJsonArray{QJsonArray{0, "#401030"}, QJsonArray{1, "#f0a040"}}},
                           {"color_palette", QJsonArray{"#ffffff", "#8080ff"}},
                           {"light_style", "cel"},
                           {"haze_color", "#ffc0c0"},
                           {"wind_direction", 250},
                           {"loop_length", 4}};
        exportLook(*sparseMeadow());
        writeFile(m_folder->filePath("settings.js"), "export default " + QJsonDocument(values).toJson());

        exportLook(*sparseMeadow({{"sun_color", "#80a0ff"}}));
        load();
        values["sun_color"] = "#80a0ff";
        QCOMPARE_LT(differenceFrom(*sparseMeadow(values)), proofTolerance);

        VERIFY_CONTAINS(tell({"set", "wind_sped", 1}), "no parameter \"wind_sped\"");
        VERIFY_CONTAINS(tell({"set", "haze_color", "green"}), "\"green\" does not fit haze_color");
        VERIFY_CONTAINS(tell({"set", "color_blade", QJsonArray{1, 2}}), "[1,2] does not fit color_blade");
        VERIFY_CONTAINS(tell({"blendTo", "wind", "Typhoon"}), "It has: Breeze, Calm");
    }

    void blendsPresetsWithoutAJump()
    {
        const SnapshotPtr snapshot = sparseMeadow();
        exportLook(*snapshot);
        load();
        const QImage own = draw();
        // With no loop, only the offsets keep the wind and the clouds in their places.
        tell({"set", "wind_speed", 11});
        tell({"set", "cloud_speed", 15});
        tell({"blendTo", "color", "harvest", 2});
        QCOMPARE_LT(meanDifference(draw(), own), 0.1);

        load();
        (void)draw(proofSeconds - 2);
        tell({"blendTo", "color", "harvest", 4});
        const int halfway = meanOf(draw()).red();
        (void)draw(proofSeconds + 2);
        Look harvest = snapshot->look;
        applyPreset(harvest, *snapshot->library, openPreset(":/presets/color/harvest.sward"));
        const QImage reference = m_prover.reference(*SnapshotBuilder().build(harvest));
        QCOMPARE_LT(loggedDifference(draw(), reference), proofTolerance);
        QCOMPARE_GT(halfway, meanOf(own).red() + 5);
        QCOMPARE_LT(halfway, meanOf(reference).red() - 5);

        tell({"blendTo", "color", "", 0});
        QCOMPARE_LT(meanDifference(draw(), own), 0.1);
    }

    void growsInALevelUnderItsLight()
    {
        exportLook(*wholeSnapshot("plain", {{"cloud_cover", 0}}));
        if (qEnvironmentVariableIsSet("SWARD_PICTURES")) {
            load("three_level.js", {1280, 720}); // For docs/images/three-level.jpg.
            const QJsonArray trees{QJsonArray{-15, -27}, QJsonArray{-20, -20}, QJsonArray{-9, -36},
                                   QJsonArray{24, -38}};
            keepPicture(level({{"trees", trees}}), "level");
        }
        load("three_level.js");

        // It covers the mesh, but not the path, the pond or what lies beyond its edge.
        const auto change = [&](QPointF middle, QPointF place, int pixels) {
            return meanDifference(
                around(levelFromAbove(middle), middle, place, pixels),
                around(levelFromAbove(middle, {{"hasGrass", false}}), middle, place, pixels));
        };
        QCOMPARE_GT(change({0, 0}, {-5, 3}, 32), 8);
        QCOMPARE_LT(change({0, 0}, {0, 0}, 4), 1);
        QCOMPARE_LT(change({-9, -13}, {-9, -13}, 32), 0.1);
        QCOMPARE_GT(change({80, 0}, {77, 0}, 32), 8);
        QCOMPARE_LT(change({80, 0}, {83, 0}, 32), 0.1);

        (void)levelFromAbove({0, 0});
        QCOMPARE(m_browser.call("three_level.js", "cutBesidePath", {0}), 0);
        QCOMPARE_GT(m_browser.call("three_level.js", "cutBesidePath", {1.6}).toDouble(), 0.2);

        // Blades alone, on black.
        m_browser.call("three_level.js", "scatter", {QJsonObject{{"carpet", false}}});
        const auto blades = [&](QPointF place, QJsonObject options = {}) {
            options["hasProps"] = false;
            return meanOf(around(levelFromAbove(place, options), place, place, 16));
        };
        const QPointF shaded(16.5, -19.2);
        const QPointF west(-5, 3);
        const QPointF east(9, 3);
        QCOMPARE_LT(blades(shaded).green(), 0.8 * blades(shaded, {{"stonesCast", false}}).green());
        QCOMPARE_LT(blades(west, {{"sunColor", "#0000ff"}}).green(), 0.8 * blades(west).green());
        QCOMPARE_GT(blades(west, {{"fogFar", 20}}).red(), blades(west).red() + 30);
        QCOMPARE_LT(meanOf(levelFromAbove(west, {{"grassCasts", true}})).green(),
                    meanOf(levelFromAbove(west)).green() - 5);
        QCOMPARE_LT(blades(east, {{"trees", QJsonArray{QJsonValue(QJsonArray{1, -0.4})}}}).green(),
                    0.8 * blades(east).green());

        m_browser.call("three_level.js", "set", {"color_mode", "ground"});
        QCOMPARE_GT(blades(west).green(), blades(west).red());
        QCOMPARE_GT(blades(east).red(), blades(east).green());
    }

    void thinsCullsAndRecoversFromATrail()
    {
        exportLook(*wholeSnapshot("plain", {{"walker_recovery", 3}}));
        load("three_level.js");
        const auto runsWhen = [&](const QJsonObject &options) {
            (void)level(options);
            const QJsonArray runs = m_browser.call("three_level.js", "bladeRuns").toArray();
            return runs[0].toInt() + runs[1].toInt() + runs[2].toInt();
        };
        const int ahead = runsWhen({});
        // Culling drops nothing that shows, and all that cannot. The eye must rise out of the
        // plants' reach before the sky is empty.
        QCOMPARE_GT(runsWhen({{"culls", false}}), ahead);
        QCOMPARE(level({{"culls", false}}), level({}));
        QCOMPARE(runsWhen({{"turn", 1.6}, {"rise", 5}}), 0);
        QCOMPARE_GT(runsWhen({{"turn", 1.6}, {"rise", 5}, {"culls", false}}), ahead / 3);
        m_browser.call("three_level.js", "set", {"detail_near", 2});
        QCOMPARE_LT(runsWhen({}), 0.7 * ahead);

        m_browser.call("three_level.js", "set", {"detail_near", 12});
        const QPointF passed(-4, 3);
        const auto at = [&](double seconds) {
            return around(levelFromAbove(passed, {{"seconds", seconds}}), passed, passed, 16);
        };
        const QImage untrodden = at(2);
        const QImage untroddenLater = at(6);
        m_browser.call("three_level.js", "walk", {-7, -2, 3, 0});
        QCOMPARE_GT(meanDifference(at(2), untrodden), 5);
        (void)at(2.1);
        QCOMPARE_LT(meanDifference(at(6), untroddenLater), 0.1);
    }

    void theDemoRunsWithAnyWords()
    {
        Look look = sparseMeadow()->look;
        look.name = hostileName;
        // These names are three.js's too.
        look.modules =
            windEffect("wind.bend *= opacity * PI * rand(place);",
                       "// @node <b>\"Own\"</b>\n// It's \"quoted\"\n// </script> over two lines.\n"
                       "uniform float opacity; // @range(0, 2) @default(0.3) @label(<i>\"x\")\n"
                       "const float PI = 3.14; float rand(vec2 p) { return 1.0; }\n");
        exportLook(*SnapshotBuilder().build(look));
        m_browser.open(m_folder->path(), "index.html?time=5", {720, 420});
        const auto textOf = [&](const QJsonArray &query) {
            return m_browser.call("three_look.js", "textOf", query).toString();
        };
        const auto view = [&] {
            m_browser.call("three_look.js", "nextFrames");
            return m_browser.screenshot().copy(0, 0, 368, 416);
        };

        m_browser.click("summary:has-text('<b>\"Own\"</b>')");
        QCOMPARE(textOf({"h1"}), hostileName);
        QCOMPARE(textOf({"#set-opacity > span"}), "<i>\"x\"");
        VERIFY_CONTAINS(textOf({"#set-opacity", "title"}), "</script> over two lines.");
        QCOMPARE(textOf({"#set-opacity [type=range]", "max"}), "2");

        const QImage first = view();
        QCOMPARE_GT(meanOf(first).green(), 80);
        m_browser.type("#set-opacity [type=number]", "2");
        const QImage blown = view();
        QCOMPARE_GT(meanDifference(blown, first), 2);
        m_browser.click("summary:text-is('Color')");
        keepPicture(m_browser.screenshot(), "page");
        m_browser.drag({100, 200}, {220, 230});
        QCOMPARE_GT(meanDifference(view(), blown), 5);

        m_browser.call("three_look.js", "choose", {"#preset-wind select", "Gale"});
        const QJsonValue saved = m_browser.call("three_look.js", "savedSettings");
        QCOMPARE(saved[u"wind_speed"], openPreset(":/presets/wind/gale.sward").values["wind_speed"]);
        QCOMPARE(saved[u"opacity"], 2);
        QVERIFY(saved[u"blade_height"].isUndefined());

        m_browser.open(m_folder->path(), "index.html?time=5", {720, 420});
        m_browser.click("#walk");
        const QImage uncut = view();
        m_browser.drag({40, 330}, {200, 300});
        const QImage cut = view();
        keepPicture(cut, "cut");
        const QRect distant(0, 0, 368, 60);
        QCOMPARE_GT(meanDifference(cut, uncut), 1);
        QCOMPARE(cut.copy(distant), uncut.copy(distant));
        m_browser.hold("KeyD", true);
        m_browser.call("three_look.js", "nextFrames");
        m_browser.hold("KeyD", false);
        QCOMPARE_GT(meanDifference(view(), cut), 3);
    }
};

QTEST_GUILESS_MAIN(ThreeTest)
#include "three_test.moc"
