#include "core/faults/failure.h"
#include "core/files/file_io.h"
#include "core/look/code_fault.h"
#include "core/look/collect_files.h"
#include "core/look/document.h"
#include "core/look/layer_edits.h"
#include "core/look/look_file.h"
#include "core/look/preset_code.h"
#include "core/look/preset_store.h"
#include "core/programs/build_library.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"

#include <QDir>
#include <QJsonArray>
#include <QRandomGenerator>

#include <QTemporaryDir>

using namespace sward;
using namespace sward::test;

class LookFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString &name) const { return m_folder->filePath(name); }

    static SnapshotPtr snapshotOf(const Look &look) { return SnapshotBuilder().build(look); }

    // A look that uses every part of the format.
    Look richLook()
    {
        Look look = trialLook();
        writeImage(path("art/map.png"), Qt::red);
        look.values = {
            {"trial_float", 0.1 + 0.2}, {"trial_image", path("art/map.png")}, {"later", QJsonArray{1, "a"}}};
        look.graph = {{{"noise1", {"noise", true}}}, {{"trial_float", "noise1"}}};
        look.layout["Wind"] = {QPoint(-3, 40), true};
        look.cameras["Über \"草\""] = {.target = {1, 2, 3}, .orthographic = true};
        look.cameraKeys = {{0, {}}, {2.07, {.yaw = 10}}, {3599.99, {.distance = 2}}};
        look.modules["lib/extra.glsl"] = "// café\n";
        look.paintedMaps["paint_color"] = plainImage(QColor(200, 100, 50, 3));
        look.unknownKeys = {{"exports", QJsonObject{{"target", "godot"}}}};
        return look;
    }

private slots:
    void init() { m_folder.emplace(); }

    void aSavedLookMovesWithItsFolder()
    {
        const Look look = richLook();
        saveLook(*snapshotOf(look), path("art/hill.sward"));
        QVERIFY(QDir().rename(path("art"), path("möved 草")));
        const SnapshotPtr opened = snapshotOf(openLook(path("möved 草/hill.sward")));
        QCOMPARE(opened->diagnostics, Diagnostics());
        QCOMPARE(opened->look.modules, look.modules);
        QCOMPARE(opened->look.graph, look.graph);
        QCOMPARE(opened->look.layout, look.layout);
        QCOMPARE(opened->look.cameras, look.cameras);
        QCOMPARE(opened->look.cameraKeys, look.cameraKeys);
        QCOMPARE(opened->look.unknownKeys, look.unknownKeys);
        QCOMPARE(opened->look.values["later"], look.values["later"]);
        QCOMPARE(opened->images["paint_color"], look.paintedMaps["paint_color"]);
        QCOMPARE(opened->images["trial_image"], plainImage(Qt::red));
        for (const Parameter &parameter : opened->library->parameters)
            QVERIFY(opened->look.values.contains(parameter.name));

        const QByteArray bytes = readFile(opened->look.path);
        VERIFY_CONTAINS(bytes, "\n    \"trial_float\": 0.3,\n"
                               "    \"trial_gradient\": [[0, \"#000000\"], [1, \"#ffffff\"]],\n"
                               "    \"trial_image\": \"map.png\",\n");
        QFile::remove(opened->look.path);
        saveLook(*opened, opened->look.path);
        QCOMPARE(readFile(opened->look.path), bytes);
    }

    void badFilesNameTheirLineAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString start = "{\n\"format\": 1,\n";
        QTest::newRow("empty") << "\n"
                               << ": The file is empty";
        QTest::newRow("truncated") << start + "\"values\": {\n\"wind_sp"
                                   << ":4: The file ends too early";
        QTest::newRow("comma") << start + "\"name\": \"a\"\n\"kind\": \"look\"}"
                               << ":4: This is not valid JSON";
        QTest::newRow("newer") << "{\n\"format\": 2}"
                               << ":2: The file has format 2, from a newer Sward";
        QTest::newRow("foreign") << "{\"version\": 3}"
                                 << ":1: This is not a look";
        QTest::newRow("preset") << start + "\"kind\": \"wind\"}"
                                << ": This is a wind preset";
        QTest::newRow("values") << start + "\"values\": []}"
                                << ":3: \"values\" must be an object";
        QTest::newRow("camera") << start + "\"cameras\": {\"a\":\n{\"fov\": 0}}}"
                                << ":4: \"cameras.a.fov\" must be";
        QTest::newRow("key's time") << start + "\"camera_keys\": {\n\"soon\": {}}}"
                                    << ":4: \"camera_keys.soon\" must be named by its time";
        QTest::newRow("key's camera") << start + "\"camera_keys\": {\"2\": 5}}"
                                      << ":3: \"camera_keys.2\" must be an object";
        QTest::newRow("keys at one time") << start + "\"camera_keys\": {\"2\": {},\n\"2.0\": {}}}"
                                          << ":4: \"camera_keys.2.0\" must be at least 0.01 seconds";
        QTest::newRow("node") << start + "\"nodes\": {\"a;b\": {\"operator\": \"noise\"}}}"
                              << ":3: \"nodes.a;b\"";
        QTest::newRow("twice") << start + "\"values\": {\"a\": 1,\n\"a\": 2}}"
                               << ":4: \"a\" is already given on line 3";
        QTest::newRow("merge") << start + "<<<<<<< HEAD\n}"
                               << ":3: The file holds an unresolved merge conflict";
    }

    void badFilesNameTheirLineAndCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        writeFile(path("bad.sward"), text.toUtf8());
        VERIFY_REFUSED(openLook(path("bad.sward")), "bad.sward" + cause);
    }

    void mangledLooksOpenOrAreRefusedByName()
    {
        Look look = richLook();
        look.modules.clear();
        saveLook(*snapshotOf(look), path("hill.sward"));
        const QByteArray original = readFile(path("hill.sward"));
        QRandomGenerator random(5);
        SnapshotBuilder builder;
        for (int round = 0; round < 200; ++round) {
            QByteArray bytes = original;
            bytes[random.bounded(bytes.size())] = "\"\\{}[]:,-9e "[round % 12];
            writeFile(path("hill.sward"), bytes);
            SnapshotPtr snapshot;
            const QString message =
                refusalOf([&] { snapshot = builder.build(openLook(path("hill.sward"))); });
            QVERIFY(snapshot ? snapshot->values.size() == snapshot->library->parameters.size()
                             : message.contains("hill.sward:"));
        }
    }

    void wrongValuesAndMissingFilesAreNamedAndKept()
    {
        writeFile(path("hill.sward"),
                  "\xef\xbb\xbf{\"format\": 1, \"values\": {\r\n\"wind_speed\": \"fast\",\r\n"
                  "\"terrain_heightmap\": \"maps\\\\gone.png\"}}");
        Document document(openLook(path("hill.sward")));
        const Diagnostics faults = document.snapshot()->diagnostics;
        QCOMPARE(faults.size(), 2);
        VERIFY_CONTAINS(describe(faults[0]), "hill.sward:3: error: terrain_heightmap: " +
                                                 QDir::toNativeSeparators(path("maps/gone.png")));
        VERIFY_CONTAINS(describe(faults[1]), "hill.sward:2: error: wind_speed takes a number from 0 to");
        document.save(path("hill.sward"));
        VERIFY_CONTAINS(readFile(path("hill.sward")), "\"wind_speed\": \"fast\",\r\n");

        writeImage(path("found.png"), Qt::gray);
        document.setValue("terrain_heightmap", path("found.png"));
        QCOMPARE(document.snapshot()->diagnostics.size(), 1);
    }

    void savingKeepsEachModulesBomAndLineEnds()
    {
        writeFile(path("hill.sward"), "{\"format\": 1}");
        writeFile(path("hill.shaders/a.glsl"), "\xef\xbb\xbf// 草\r\n// two\r\n");
        Document document(openLook(path("hill.sward")));
        QCOMPARE(document.look().modules["a.glsl"], "// 草\n// two\n");
        document.setModuleText("a.glsl", "// é\n");
        for (const QString name : {"hill", "other/dale"}) {
            document.save(path(name + ".sward"));
            QCOMPARE(readFile(path(name + ".shaders/a.glsl")), "\xef\xbb\xbf// é\r\n");
            QVERIFY(!document.isModified());
        }

        document.setModuleText("a.glsl", std::nullopt);
        document.save(document.look().path);
        QVERIFY(openLook(document.look().path).modules.isEmpty());
        QVERIFY(QFile::exists(path("other/dale.shaders/a.glsl.bak")));

        writeFile(path("hill.shaders/a.glsl"), QByteArray("\x7f\0\0", 3));
        VERIFY_REFUSED(openLook(path("hill.sward")), "a.glsl: This is a binary file");
    }

    void savingOverAnotherLookAsksOnceAndKeepsAllOfIt()
    {
        Look other = richLook();
        other.paintedMaps["paint_height"] = plainImage(Qt::blue);
        saveLook(*snapshotOf(other), path("b.sward"));
        QMap<QString, QByteArray> before;
        for (const char *name : {"b.sward", "b.shaders/wind.glsl", "b.shaders/lib/extra.glsl",
                                 "b.paint/paint_color.png", "b.paint/paint_height.png"})
            before[path(name)] = readFile(path(name));

        Document document({.modules = {{"wind.glsl", "// mine\n"}, {"new/more.glsl", "// more\n"}},
                           .paintedMaps = {{"paint_color", plainImage(Qt::red)}}});
        QStringList asked;
        QVERIFY(!document.save(path("b.sward"),
                               [&](const QStringList &files) { return (asked += files).isEmpty(); }));
        asked.sort();
        QCOMPARE(asked, before.keys());
        QVERIFY(document.look().path.isEmpty() && !QFile::exists(path("b.shaders/new")));
        for (const auto [file, bytes] : before.asKeyValueRange())
            QVERIFY(readFile(file) == bytes && !QFile::exists(file + ".bak"));

        QCOMPARE(document.save(path("b.sward"))->keys(), before.keys());
        for (const auto [file, bytes] : before.asKeyValueRange())
            QCOMPARE(readFile(file + ".bak"), bytes);
        QCOMPARE(openLook(path("b.sward")).modules, document.look().modules);
        QCOMPARE(QDir(path("b.paint")).entryList({"*.png"}), QStringList{"paint_color.png"});

        document.setModuleText("wind.glsl", "// later\n");
        document.edit("Paint", [](Look &look) { look.paintedMaps["paint_color"] = plainImage(Qt::green); });
        QCOMPARE(document.save(path("b.sward"), [](const QStringList &) { return false; }), Backups());
    }

    void noBackupIsReplacedOrMadeTwice()
    {
        // Longer than a piece that is read at a time, and with a line end across the cut.
        const QByteArray vast = QByteArray(megabyte - 1, 'x') + "\r\n" + QByteArray(17 * megabyte, 'y');
        const auto replace = [&](const QByteArray &present, const QByteArray &fresh) {
            writeFile(path("a.bin"), present);
            FileBatch batch;
            batch.add(path("a.bin"), fresh);
            return QFileInfo(batch.commit().value(path("a.bin"))).fileName();
        };
        QCOMPARE(replace("first", "new"), "a.bin.bak");
        QCOMPARE(replace(vast, "new"), "a.bin.2.bak");
        QCOMPARE(replace("first", "new"), "a.bin.bak");
        QCOMPARE(replace(vast, vast), "");
        QCOMPARE(readFile(path("a.bin.bak")), "first");
        QVERIFY(readFile(path("a.bin.2.bak")) == vast);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 3);
    }

    void aRenamedLookSaysWhatItLostAndKeepsItsPaint()
    {
        const Look look = richLook();
        saveLook(*snapshotOf(look), path("hill.sward"));
        QVERIFY(QFile::rename(path("hill.sward"), path("dale.sward")));
        Document document(openLook(path("dale.sward")));
        const Diagnostics faults = document.snapshot()->diagnostics;
        QCOMPARE(faults.size(), 1);
        VERIFY_CONTAINS(describe(faults[0]), "warning: The look has lost");
        VERIFY_CONTAINS(describe(faults[0]), "dale.shaders lacks lib/extra.glsl, wind.glsl.");

        // It has read the map in hill.paint, which is still dale.sward's if it is saved as hill.sward.
        document.edit("Paint", [](Look &look) { look.paintedMaps["paint_color"] = plainImage(Qt::green); });
        QStringList asked;
        document.save(path("hill.sward"),
                      [&](const QStringList &files) { return (asked = files).isEmpty(); });
        QVERIFY(asked.contains(path("hill.paint/paint_color.png")));

        QVERIFY(QDir().rename(path("hill.shaders"), path("dale.shaders")));
        saveLook(*snapshotOf({}), path("hill.sward"));
        QCOMPARE(openLook(path("hill.sward")).paintedMaps.size(), 0);
        document.replace(openLook(path("dale.sward")));
        QCOMPARE(document.snapshot()->diagnostics, Diagnostics());
        QCOMPARE(document.look().paintedMaps, look.paintedMaps);

        document.setModuleText("lib/extra.glsl", std::nullopt);
        QCOMPARE(document.snapshot()->diagnostics, Diagnostics());
        document.save(path("dale.sward"));
        QCOMPARE(snapshotOf(openLook(path("dale.sward")))->diagnostics, Diagnostics());
    }

    void aReplacedPresetIsKept()
    {
        savePreset({"Gust", "wind", {{"wind_speed", 3}}}, path("gust.sward"));
        const QByteArray first = readFile(path("gust.sward"));
        savePreset({"Gust", "wind", {{"wind_speed", 4}}}, path("gust.sward"));
        QCOMPARE(readFile(path("gust.sward.bak")), first);
    }

    void aFailedSaveReplacesNothing()
    {
        Document document(trialLook());
        document.save(path("hill.sward"));
        const QByteArray before = readFile(path("hill.sward"));
        document.setModuleText("wind.glsl", "// new\n");
        document.edit("Paint", [](Look &look) { look.paintedMaps["paint_color"] = plainImage(Qt::red); });
        writeFile(path("hill.paint"), "a file where the folder belongs");
        VERIFY_REFUSED(document.save(path("hill.sward")), "paint_color.png: The file cannot be written");
        QCOMPARE(readFile(path("hill.sward")), before);
        QCOMPARE(readFile(path("hill.shaders/wind.glsl")), trialModule().toUtf8());
        QVERIFY(document.isModified());
    }

    void aSingleFileShaderIsALook()
    {
        const QByteArray text = readFile(fixturePath("plain_tint.frag"));
        writeFile(path("sea.frag"), text);
        Document document(openLook(path("sea.frag")));
        QVERIFY(document.snapshot()->library->isStandalone);
        document.setModuleText(path("sea.frag"), text + "// more\n");
        document.save(path("sea.frag"));
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList{"sea.frag"});

        document.setValue("brightness", 0.25);
        for (const QString name : {"sea.frag", "copy.glsl", "wrapped.sward"}) {
            document.save(path(name));
            const SnapshotPtr opened = snapshotOf(openLook(path(name)));
            QVERIFY(opened->library->isStandalone);
            QCOMPARE(opened->diagnostics, Diagnostics());
            QCOMPARE(opened->look.modules, document.look().modules);
            QCOMPARE(opened->values["brightness"], 0.25);
        }
        QCOMPARE(readFile(path("sea.frag")), text + "// more\n");
    }

    void collectingCopiesOutsideFilesAndReplacesNone()
    {
        writeImage(path("a/map.png"), Qt::red);
        writeImage(path("b/map.png"), Qt::blue);
        writeImage(path("home/near.png"), Qt::green);
        Look look{
            .path = path("home/hill.sward"),
            .values = {{"a", path("a/map.png")}, {"b", path("b/map.png")}, {"c", path("home/near.png")}}};
        QCOMPARE(outsideFiles(look).size(), 2);
        const QJsonObject values = collectFiles(look);
        QCOMPARE(values["a"], path("home/hill.assets/map.png"));
        QCOMPARE(readFile(values["b"].toString()), readFile(path("b/map.png")));
        QCOMPARE(values["c"], look.values["c"]);
        QCOMPARE(collectFiles(look), values);
    }

    void aPresetResetsItsGroupAndNothingElse()
    {
        Look look = trialLook();
        look.values = {{"trial_int", 5}, {"cloud_cover", 0.9}};
        const Preset preset{
            "Odd", "wind", {{"wind_speed", 7}, {"trial_color", 3}, {"cloud_cover", 0}, {"gone", 1}}};
        const QStringList misfits = applyPreset(look, *snapshotOf(look)->library, preset);
        const QJsonObject values = snapshotOf(look)->values;
        QCOMPARE(values["wind_speed"], 7);
        QCOMPARE(values["trial_int"], 2);
        QCOMPARE(values["cloud_cover"], 0.9);
        QCOMPARE(misfits.size(), 3);
        for (const char *name : {"trial_color", "cloud_cover", "gone"})
            VERIFY_CONTAINS(misfits.join(' '), name);
    }

    void aPresetCarriesItsWiresAndImages()
    {
        writeImage(path("art/map.png"), Qt::red);
        Look source{.values = {{"color_map", path("art/map.png")}, {"noise1_scale", 7}},
                    .graph = {{{"noise1", {"noise"}}, {"noise2", {"noise"}}}, {{"color_tint", "noise1"}}}};
        savePreset(capturePreset(*snapshotOf(source), "color", "Patchy"), path("presets/patchy.sward"));
        QDir(path("art")).removeRecursively();

        // The look's own noise1 also drives its height, so it must stay as it is.
        Look look{
            .values = {{"noise1_scale", 3}},
            .graph = {{{"noise1", {"noise"}}}, {{"blade_height", "noise1"}, {"color_season", "noise1"}}}};
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(applyPreset(look, *snapshotOf(look)->library, openPreset(path("presets/patchy.sward"))),
                     QStringList());
            const SnapshotPtr snapshot = snapshotOf(look);
            QCOMPARE(look.graph.wires,
                     (QMap<QString, QString>{{"blade_height", "noise1"}, {"color_tint", "noise2"}}));
            QCOMPARE(look.graph.nodes.size(), 2);
            QCOMPARE(snapshot->values["noise1_scale"], 3);
            QCOMPARE(snapshot->values["noise2_scale"], 7);
            QCOMPARE(snapshot->images["color_map"], plainImage(Qt::red));
        }
    }

    void aPresetCarriesItsGroupsCode()
    {
        const QString frost = "#include \"lib/tips.glsl\"\n"
                              "uniform float frost_reach; // @range(0, 1) @default(0.4) @field\n"
                              "// @effect(color)\n"
                              "vec3 frost(vec3 color, Leaf leaf, float time)\n"
                              "{ return color + tips(frost_reach_at(leaf.place)); }\n";
        const ModuleTexts carried{{"color.glsl", *builtInModule("color.glsl") + "// mine\n"},
                                  {"frost.glsl", frost},
                                  {"lib/tips.glsl", "float tips(float x) { return x; }\n"}};
        Look source{.values = {{"frost_reach", 0.9}, {"color_map.alpha", "ignored"}},
                    .graph = {{{"noise1", {"noise"}}}, {{"frost_reach", "noise1"}}},
                    .modules = carried};
        source.modules["wind.glsl"] = *builtInModule("wind.glsl") + "// mine\n";
        savePreset(capturePreset(*snapshotOf(source), "color", "Frosty"), path("frosty.sward"));
        const Preset preset = openPreset(path("frosty.sward"));
        VERIFY_CONTAINS(contentsOf(preset).lines().join('|'),
                        "Effects: frost.glsl|Code: color.glsl, lib/tips.glsl|Wires: frost_reach");

        const auto applied = [&](Look &look) {
            return applyPreset(look, *snapshotOf(look)->library, preset).join(' ');
        };
        Look look{.values = {{"color_map.cells", "2x2"}}};
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(applied(look), QString());
            QCOMPARE(look.modules, carried);
            QCOMPARE(look.graph, source.graph);
            QCOMPARE(look.values.value("frost_reach"), 0.9);
            QCOMPARE(look.values.keys().filter("."), QStringList{"color_map.alpha"});
        }
        // One that has no code leaves the look's, with its values and wires.
        applyPreset(look, *snapshotOf(look)->library, {"Bare", "color"});
        QCOMPARE(look.modules, carried);
        QCOMPARE(look.graph, source.graph);
        QCOMPARE(look.values.value("frost_reach"), 0.9);

        look.modules["frost.glsl"] += "// edited\n";
        QCOMPARE(applied(look), "The preset's frost.glsl has replaced this look's own.");
        look.modules["ice.glsl"] = look.modules.take("frost.glsl");
        VERIFY_CONTAINS(applied(look), "declares frost_reach, and so does this look's ice.glsl");
        QVERIFY(!look.modules.contains("frost.glsl"));

        for (const QString name : {"../out.glsl", "/tmp/out.glsl", "wind.glsl", "run.sh"}) {
            writeFile(path("odd.sward"),
                      QString(R"({"format": 1, "kind": "color", "shaders": {"%1": []}})").arg(name).toUtf8());
            VERIFY_REFUSED(openPreset(path("odd.sward")), "cannot hold");
        }
    }

    void presetsBlend()
    {
        const LibraryPtr library = snapshotOf(trialLook())->library;
        const Preset a{"A", "wind", {{"wind_direction", 350}}};
        const Preset b{"B",
                       "wind",
                       {{"wind_direction", 30},
                        {"trial_float", 5},
                        {"trial_color", "#ffffff"},
                        {"trial_choice", "cel"},
                        {"trial_gradient", QJsonArray{"#ffffff"}}}};
        const QJsonObject half = blendPresets(a, b, 0.5, *library).values;
        QCOMPARE(half["wind_direction"], 10);
        QCOMPARE(half["trial_float"], 3);
        QCOMPARE(half["trial_color"], "#636363");
        QCOMPARE(half["trial_gradient"][0][1], "#636363");
        QCOMPARE(half["trial_choice"], "cel");
        QCOMPARE(blendPresets(a, b, 0, *library).values, a.values);
        QCOMPARE(blendPresets(a, b, 1, *library).values, b.values);
    }

    void theStoreSavesRenamesAndDeletes()
    {
        PresetStore store(path("user"));
        const qsizetype builtIns = store.entries().size();
        const PresetEntry saved = store.save({"../My Gale: 2", "wind", {{"wind_speed", 9}}});
        QCOMPARE(saved.path, path("user/wind/my-gale-2.sward"));
        QCOMPARE(store.open("MY-GALE-2").values["wind_speed"], 9);

        const PresetEntry twin = store.save({"Föhn", "clouds"});
        const PresetEntry renamed = store.rename(saved, "Föhn");
        QVERIFY(!QFile::exists(saved.path));
        VERIFY_REFUSED(store.open("föhn"), "clouds/föhn, wind/föhn");
        QCOMPARE(store.open("wind/föhn").values["wind_speed"], 9);
        VERIFY_REFUSED(store.rename(store.save({"Other", "wind"}), "FÖHN"), "already have");
        VERIFY_REFUSED(store.remove(store.entries().first()), "not one of your own");

        store.remove(renamed);
        store.remove(twin);
        QCOMPARE(store.entries().size(), builtIns + 1);
    }

    void theStoreFollowsTeamFolders()
    {
        PresetStore store(path("user"));
        QDir().mkpath(path("team"));
        store.setTeamFolders({path("team")});
        writeFile(path("team/shared.sward"), R"({"format": 1, "kind": "color", "name": "Ours"})");
        writeFile(path("team/broken.sward"), "{");
        QTRY_COMPARE_WITH_TIMEOUT(store.entries().last().title, "Ours", 20000);
        VERIFY_CONTAINS(store.faults().join(' '), "broken.sward");
        QCOMPARE(PresetStore(path("user")).open("shared").kind, "color");
    }

    void everyBuiltInFitsTheModules()
    {
        const PresetStore store(path("user"));
        QCOMPARE(store.faults(), QStringList());
        QVERIFY(builtInLooks().contains("meadow"));
        const LibraryPtr library = buildLibrary({}, {});
        for (const PresetEntry &entry : store.entries()) {
            Look look;
            if (entry.kind == speciesKind) {
                QCOMPARE(addLayer(look, store.openSpecies(entry.name)).misfits.join(' '), QString());
                continue;
            }
            if (entry.kind != "look") {
                QCOMPARE(applyPreset(look, *library, store.open(entry.name)).join(' '), QString());
                continue;
            }
            const SnapshotPtr snapshot = snapshotOf(openLook(entry.name.toUpper()));
            for (const Diagnostic &fault : snapshot->diagnostics + snapshot->library->diagnostics)
                QFAIL(qPrintable(describe(fault)));
            for (const QString &name : snapshot->look.values.keys())
                QVERIFY2(snapshot->library->parameter(name), qPrintable(entry.name + ": " + name));
        }
    }

    void onlyCodeOfTheLooksOwnIsTheArtistsFault()
    {
        const auto told = [](const Look &look) {
            return failureOf([&] { throwCodeFault(look, "a shader failed"); }).value();
        };
        QCOMPARE(told(trialLook()), "a shader failed");
        QCOMPARE(told(openLook("meadow")), "A fault in Sward itself, not in your files: a shader failed");
    }
};

QTEST_GUILESS_MAIN(LookFileTest)
#include "look_file_test.moc"
