// Added layers, by the pictures that they make and the files that hold them.
#include "core/look/graph_edits.h"
#include "core/look/layer_edits.h"
#include "core/look/look_file.h"
#include "core/look/preset_store.h"
#include "core/programs/assembly.h"
#include "core/targets/gltf/gltf_model.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/viewport/support/picture_difference.h"
#include "tests/viewport/support/studio.h"

#include <QBuffer>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace sward;
using test::meanDifference;
using test::shareOf;
using test::Shot;

namespace {

const QStringList shippedSpecies{"clover", "daisy",   "dandelion", "fern",  "heather", "lavender",
                                 "lawn",   "pebbles", "poppy",     "reeds", "tussock", "wheat"};

bool isWhite(QColor color)
{
    return color.red() > 200 && color.blue() > 200;
}

bool isRed(QColor color)
{
    return color.red() > 2 * color.green() && color.red() > 2 * color.blue();
}

bool isBlue(QColor color)
{
    return color.blue() > 2 * color.green() && color.blue() > 2 * color.red();
}

/// An upright square with a texture that is of that color on its left half, and clear on its right.
MeshPart signboard(const QString &name, const QColor &color)
{
    QImage texture = test::plainImage(Qt::transparent, 2);
    texture.setPixelColor(0, 0, color);
    texture.setPixelColor(0, 1, color);
    MeshPart part{.name = name,
                  .material = {.name = name},
                  .positions = {{-1, 0, 0}, {1, 0, 0}, {-1, 2, 0}, {1, 2, 0}},
                  .normals = {4, {0, 0, 1}},
                  .uvs = {{0, 1}, {1, 1}, {0, 0}, {1, 0}},
                  .colors = {{{4, glm::vec4(1)}, {4, glm::vec4(1)}}},
                  .indices = {0, 1, 2, 2, 1, 3}};
    QBuffer buffer(&part.material.texture);
    texture.save(&buffer, "PNG");
    return part;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    PresetStore m_store{m_folder.filePath("presets")};
    test::Studio m_studio;

    static Shot field(const QString &camera = "default")
    {
        Shot shot("plain", camera,
                  {{"blade_density", 40},
                   {"card_density", 2},
                   {"tree_count", 0},
                   {"flower_density", 0},
                   {"plume_density", 0},
                   {"cloud_cover", 0}});
        shot.request.size = {160, 90};
        return shot;
    }

    /// With that species everywhere.
    Shot adding(const QString &species, Shot shot = field())
    {
        const Sown sown = addLayer(shot.look, m_store.openSpecies(species));
        QTest::qVerify(sown.misfits.isEmpty(), "it fits", qPrintable(sown.misfits.join(u' ')), __FILE__,
                       __LINE__);
        return shot.with({{sown.id + "_patch_share", 1}});
    }

    /// 64 m of ground from above: white where that layer grows.
    QImage growthOf(Shot shot, const QString &layer)
    {
        shot.request.view = ViewKind::TopDown;
        shot.request.camera = {.distance = 44};
        shot.request.studiedLayer = layer;
        return m_studio.render(shot.debugging(DebugView::Growth));
    }

    double grownShare(const Shot &shot, const QString &layer)
    {
        return shareOf(growthOf(shot, layer), isWhite);
    }

private slots:
    void growthIsShownOnlyInsideTheField()
    {
        const Shot shot = adding("clover").with({{"field_size", 20}});
        for (const char *layer : {"", "clover1"}) {
            const QImage growth = growthOf(shot, layer);
            QVERIFY(isWhite(growth.pixelColor(growth.rect().center())));
            QCOMPARE(growth.pixelColor(2, growth.height() / 2), Qt::black);
            QCOMPARE(growth.pixelColor(growth.width() / 2, 2), Qt::black);
        }
    }

    void eachSpeciesShowsInBothViewsAndIsUnlikeTheOthers()
    {
        QStringList listed;
        for (const PresetEntry &entry : m_store.entries()) {
            if (entry.kind == speciesKind)
                listed.append(entry.name);
        }
        QCOMPARE(listed, shippedSpecies);
        for (const char *camera : {"closeup", "topdown"}) {
            Shot plain = field(camera);
            plain.request.camera.distance = 2;
            QList<QImage> pictures{m_studio.render(plain)};
            for (const QString &species : shippedSpecies) {
                const Shot shot = adding(species, plain);
                const QImage picture = m_studio.render(shot);
                for (const QImage &other : std::as_const(pictures))
                    QVERIFY2(meanDifference(picture, other) > 1.5, qPrintable(species));
                pictures.append(picture);
                QCOMPARE(m_studio.render(shot.with({{species + "1_density", 0}})), pictures.first());
            }
        }
    }

    void everyParameterOfALayerShows()
    {
        Shot base = adding("daisy", field().with({{"terrain_roll", 6},
                                                  {"terrain_scale", 14},
                                                  {"water_level", -0.8},
                                                  {"color_season", 1},
                                                  {"water_on", true}}))
                        .with({{"daisy1_patch_share", 0.6},
                               {"daisy1_globes", 0.3},
                               {"daisy1_rows", 1},
                               {"daisy1_density", 3},
                               {"daisy1_width", 0.06},
                               {"daisy1_far", 20}});
        base.request.camera = {.pitch = 25, .distance = 7};
        const QHash<QString, QJsonObject> needs{{"daisy1_head_length", {{"daisy1_head", "ear"}}},
                                                {"daisy1_slope_edge", {{"daisy1_slope_to", 5}}},
                                                {"daisy1_altitude_edge", {{"daisy1_altitude_to", 0}}},
                                                {"daisy1_water_edge", {{"daisy1_water_to", 1}}}};
        const LibraryPtr library = m_studio.snapshot(base).library;
        for (const Parameter &parameter : library->parameters) {
            if (parameter.group != u"daisy1" || parameter.kind == ValueKind::Image)
                continue;
            QVERIFY(!parameter.tooltip.isEmpty());
            const QJsonArray values =
                parameter.kind == ValueKind::Choice  ? QJsonArray::fromStringList(parameter.choices)
                : parameter.kind == ValueKind::Color ? QJsonArray{"#000000", "#ffffff"}
                : parameter.kind == ValueKind::Toggle
                    ? QJsonArray{false, true}
                    : QJsonArray{*parameter.minimum, *parameter.maximum * (parameter.isAngle ? 0.25 : 1)};
            const Shot shot = base.with(needs.value(parameter.name));
            QList<QImage> pictures;
            for (const QJsonValue value : values) {
                const QImage picture = m_studio.render(shot.with({{parameter.name, value}}));
                QVERIFY2(!pictures.contains(picture), qPrintable(parameter.name));
                pictures.append(picture);
            }
        }
    }

    void hidingAndSolo()
    {
        Shot both = adding("poppy", adding("lavender"));
        both.look.graph.layers[0].hidden = true;
        QCOMPARE(m_studio.render(both), m_studio.render(adding("poppy")));
        const qint64 withGrass = m_studio.lastReport().blades;

        both.look.graph.layers[0] = {"lavender1", "Lavender", false, true};
        const QImage alone = m_studio.render(both);
        QVERIFY(m_studio.lastReport().blades < withGrass);
        QCOMPARE(alone, m_studio.render(both.with({{"poppy1_density", 50}})));
    }

    void aLayerOutOfViewDrawsNothing()
    {
        // Sown along the field's edge that lies behind the camera.
        QImage edge = test::plainImage(Qt::black, 8);
        for (int x = 0; x < edge.width(); ++x)
            edge.setPixelColor(x, edge.height() - 1, Qt::white);
        for (const char *camera : {"default", "topdown"}) {
            const QImage without = m_studio.render(field(camera));
            QCOMPARE(m_studio.render(field(camera)), without);
            const int calls = m_studio.lastReport().drawCalls;
            Shot shot = adding("lavender", field(camera));
            shot.images.insert("lavender1_paint", edge);
            QCOMPARE(m_studio.render(shot), without);
            QCOMPARE(m_studio.render(shot), without); // Now with its maps cached.
            QCOMPARE(m_studio.lastReport().drawCalls, calls);
        }
    }

    void pebblesStandStillWhileWheatSways()
    {
        const auto movement = [&](const QString &species) {
            Shot shot = adding(species, field("closeup"))
                            .with({{"blade_density", 0}, {"card_mode", "off"}, {species + "1_afar", 0}});
            shot.request.camera.pitch = 60;
            return meanDifference(m_studio.render(shot), m_studio.render(shot.at(1.7)));
        };
        QCOMPARE(movement("pebbles"), 0);
        QVERIFY(movement("wheat") > 5);
    }

    void rulesSayWhereItGrows()
    {
        const Shot shot =
            adding("fern", field().with({{"terrain_roll", 10}, {"terrain_scale", 20}}))
                .with({{"fern1_slope_to", 90}, {"fern1_slope_edge", 0}, {"fern1_altitude_edge", 0}});
        const auto share = [&](const QJsonObject &values) { return grownShare(shot.with(values), "fern1"); };
        QCOMPARE(share({}), 1);
        QCOMPARE(share({{"fern1_patch_share", 0}}), 0);
        QVERIFY(std::abs(share({{"fern1_patch_share", 0.5}}) - 0.5) < 0.12);
        QVERIFY(
            std::abs(
                share({{"fern1_patch_share", 0.25}, {"fern1_patches", "strips"}, {"fern1_patch_size", 16}}) -
                0.25) < 0.05);
        for (const auto &[rule, limit] : {std::pair{QString("fern1_slope"), 18.0}, {"fern1_altitude", 0.0}}) {
            const double below = share({{rule + "_to", limit}});
            QVERIFY2(below > 0.15 && below < 0.85, qPrintable(rule));
            QVERIFY2(std::abs(below + share({{rule + "_from", limit}}) - 1) < 0.12, qPrintable(rule));
        }
    }

    void paintAndWiresOverruleThem()
    {
        Shot shot = adding("fern").with({{"fern1_patch_share", 0}});
        QImage left = test::plainImage(Qt::transparent, 256);
        for (int texel = 0; texel < 256 * 128; ++texel)
            left.setPixelColor(texel % 128, texel / 128, Qt::white);
        shot.look.paintedMaps["fern1_paint"] = left;
        const QImage painted = growthOf(shot, "fern1");
        QCOMPARE(shareOf(painted, isWhite, {0, 0, 75, 90}), 1);
        QCOMPARE(shareOf(painted, isWhite, {85, 0, 75, 90}), 0);

        const QString noise = addNode(shot.look, *m_studio.snapshot(shot).library, "noise");
        connectWire(shot.look, *m_studio.snapshot(shot).library, noise, "fern1_density");
        QVERIFY(grownShare(shot, "fern1") < 0.4);
    }

    void aLayerCrowdsOutThoseBeforeIt()
    {
        Shot shot = adding("wheat", adding("poppy")).with({{"poppy1_crowding", 0}});
        QCOMPARE(grownShare(shot, "blades"), 0);
        QCOMPARE(grownShare(shot, "poppy1"), 0);
        QCOMPARE(grownShare(shot, {}), 1);
        QCOMPARE(grownShare(shot.with({{"wheat1_crowding", 0}}), "blades"), 1);
        QCOMPARE(shareOf(m_studio.render(shot), isRed), 0);

        shot.look.graph.layers.swapItemsAt(0, 1);
        QCOMPARE(grownShare(shot, "poppy1"), 1);
        QVERIFY(shareOf(m_studio.render(shot), isRed) > 0);
    }

    void farAwayItLeavesItsColorInTheGround()
    {
        const Shot shot = adding("poppy", field("overview"))
                              .with({{"poppy1_far", 8}, {"poppy1_afar", 1}, {"haze_distance", 1000}});
        QVERIFY(shareOf(m_studio.render(shot), isRed) > 0.2);
        QCOMPARE(shareOf(m_studio.render(shot.with({{"poppy1_afar", 0}})), isRed), 0);
    }

    void bothPathsDrawTheSame()
    {
        Shot shot = adding("pebbles", adding("fern", adding("lavender")))
                        .with({{"pebbles1_patch_share", 0.3}, {"lavender1_rows", 2.5}});
        const QImage culled = m_studio.render(shot);
        shot.request.path = GlPath::Baseline;
        QCOMPARE(m_studio.render(shot), culled);
        shot.request.cull = false;
        QCOMPARE(m_studio.render(shot), culled);
    }

    void aCutMowsLayersToo()
    {
        Shot shot = adding("poppy", field("closeup")).with({{"poppy1_afar", 0}, {"poppy1_far", 10}});
        QVERIFY(shareOf(m_studio.render(shot), isRed) > 0.005);
        Play play(std::make_shared<Snapshot>(m_studio.snapshot(shot)), {0, 20});
        play.cut({0, 0}, {0, 0}, 14, 60);
        shot.request.play = std::make_shared<PlayFrame>(play.takeFrame());
        QCOMPARE(shareOf(m_studio.render(shot), isRed), 0);
    }

    void aCardShowsItsPicture()
    {
        Shot shot = adding("fern").with({{"fern1_form", "crossed"}});
        QCOMPARE(shareOf(m_studio.render(shot), isBlue), 0);
        shot.images["fern1_picture"] = test::plainImage(Qt::blue);
        QVERIFY(shareOf(m_studio.render(shot), isBlue) > 0.1);
    }

    void aMeshShowsItsTexturesAndItsLevels()
    {
        const QString path = m_folder.filePath("sign.glb");
        test::writeFile(
            path, encodeGlb("sign", {{signboard("Sign_LOD1", Qt::blue), signboard("Sign_LOD0", Qt::red)}}));
        Shot shot = adding("fern").with(
            {{"fern1_form", "mesh"}, {"fern1_mesh", path}, {"fern1_density", 0.6}, {"fern1_height", 0.6}});
        shot.request.camera = {.pitch = 22, .distance = 4};
        const QImage picture = m_studio.render(shot);
        const QRect close(0, 62, 160, 28); // A corner of the nearest coarse one lies on the edge of row 60.
        const QRect distant(0, 0, 160, 20);
        QVERIFY(shareOf(picture, isRed, close) > 0.01 && shareOf(picture, isBlue, close) == 0);
        QVERIFY(shareOf(picture, isBlue, distant) > shareOf(picture, isRed, distant));

        MeshPart heavy = signboard("Sign", Qt::red);
        heavy.indices.resize(3 * size_t(5000));
        test::writeFile(m_folder.filePath("heavy.glb"), encodeGlb("heavy", {{heavy}}));
        const Look look = withValues(shot.look, {{"fern1_mesh", m_folder.filePath("heavy.glb")}});
        VERIFY_CONTAINS(SnapshotBuilder().build(look)->diagnostics.value(0).message,
                        "detail levels of 4096, ");
    }

    void layersShareTheirProgramsUntilOneHasItsOwnCode()
    {
        Renderer renderer;
        std::unique_ptr<ProgramSet> programs;
        const auto compiledFor = [&](const Shot &shot) {
            const Snapshot snapshot = m_studio.snapshot(shot);
            programs = std::make_unique<ProgramSet>(snapshot.library, programs.get());
            renderer.render(snapshot, *programs, shot.request);
            return programs->takeCompiledCount();
        };
        QVERIFY(compiledFor(adding("poppy")) > 0);
        Shot shot = adding("reeds", adding("daisy", adding("poppy")));
        QCOMPARE(compiledFor(shot), 0);
        QCOMPARE(shareOf(renderer.image(), isBlue), 0);

        shot.look.modules["reeds1.layer.glsl"] =
            builtInModule("reeds1.layer.glsl")
                ->replace("return mix(reeds1_tinted(own",
                          "return vec3(0.0, 0.0, 1.0) + 0.0 * mix(reeds1_tinted(own");
        QCOMPARE(compiledFor(shot), 2); // Its colors, and its maps.
        QVERIFY(shareOf(renderer.image(), isBlue) > 0.1);
    }

    void aMissingHookIsNamed()
    {
        Look look = adding("reeds").look;
        look.modules["reeds1.layer.glsl"] =
            builtInModule("reeds1.layer.glsl")->replace("reeds1_root(", "reeds1_foot(");
        const Diagnostic fault = validate(*SnapshotBuilder().build(look)->library).value(0);
        QCOMPARE(fault.place.file, "reeds1.layer.glsl");
        VERIFY_CONTAINS(fault.message, "must define the hook vec2 reeds1_root(vec2 place)");
    }

    void aLayerTravelsAsALookAndAsASpecies()
    {
        Shot shot = adding("reeds", adding("poppy")).with({{"reeds1_height", 2.5}, {"reeds1_crowding", 0}});
        shot.look.graph.layers[0] = {"poppy1", "Mohn “rot”", true};
        shot.look.modules["reeds1.layer.glsl"] =
            builtInModule("reeds1.layer.glsl")->replace("herb.splay = reeds1_splay", "herb.splay = 1.0");
        const QString noise = addNode(shot.look, *m_studio.snapshot(shot).library, "noise");
        connectWire(shot.look, *m_studio.snapshot(shot).library, noise, "reeds1_height");
        const QImage picture = m_studio.render(shot);

        saveLook(m_studio.snapshot(shot), m_folder.filePath("pond.sward"));
        Shot opened = shot;
        opened.look = openLook(m_folder.filePath("pond.sward"));
        QCOMPARE(opened.look.graph, shot.look.graph);
        QCOMPARE(m_studio.render(opened), picture);

        m_store.save(captureSpecies(m_studio.snapshot(shot), "reeds1", "Reeds"));
        QCOMPARE(m_studio.render(adding("reeds")), picture);
        m_store.remove(*m_store.userEntry(speciesKind, "Reeds"));

        const Look before = shot.look;
        QCOMPARE(duplicateLayer(shot.look, m_studio.snapshot(shot), "reeds1"), "reeds2");
        QCOMPARE(shot.look.values["reeds2_height"], 2.5);
        QVERIFY(m_studio.render(shot) != picture);
        removeLayer(shot.look, *m_studio.snapshot(shot).library, "reeds2");
        QVERIFY(haveSameContent(shot.look, before));
    }

    void namesAndLimits()
    {
        Look look;
        Preset species = m_store.openSpecies("FERN");
        species.name = "3 Fougères royales 2";
        QCOMPARE(addLayer(look, species).id, "fougeresroyales1");
        species.name = "シダ";
        QCOMPARE(addLayer(look, species).id, "plant1");
        while (look.graph.layers.size() < mostAddedLayers)
            addLayer(look, species);
        QVERIFY(validate(*SnapshotBuilder().build(look)->library).isEmpty());
        VERIFY_REFUSED(addLayer(look, species), "at most 16");

        VERIFY_REFUSED(m_store.openSpecies("rose"), "clover, daisy");
        VERIFY_REFUSED(m_store.openSpecies("gale"), "--apply");
        VERIFY_REFUSED(m_store.open("reeds"), "--add");
        test::writeFile(m_folder.filePath("bad.sward"), "{\"format\": 1,\n\"layers\": {\"a b\": {}}}");
        VERIFY_REFUSED(openLook(m_folder.filePath("bad.sward")), "bad.sward:2");
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
