// `sward export`, and the checks for a target, in the real program with no display.
#include "tests/app/support/program.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/shaders.h"
#include "tests/viewport/support/picture_difference.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace sward;
using namespace sward::test;

class ExportCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }

    [[nodiscard]] Outcome sward(const QString &line) const
    {
        return runSward(line, m_folder.path(), {{"XDG_DATA_HOME", path("data")}});
    }

private slots:
    void anExportKeepsTheOneThatItReplaces_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("file");
        QTest::newRow("presets") << "gale"
                                 << "calm"
                                 << "sward_wind.glsl";
        QTest::newRow("looks") << "meadow"
                               << "storm"
                               << "image.glsl";
    }

    void anExportKeepsTheOneThatItReplaces()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, file);
        const QString line = "export --target shadertoy -o one-" + first + ' ';
        const QDir folder(path("one-" + first));
        SUCCEEDS(line + first);
        const QByteArray bytes = readFile(folder.filePath(file));
        const Outcome outcome = sward(line + second);
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.errors, file + ".bak");
        VERIFY_CONTAINS(outcome.errors.toLower(), "holds the export of “" + first);
        QVERIFY(!sward(line + second + " --set wind_speed=6.5").errors.contains(".bak"));
        QCOMPARE(folder.entryList(QDir::Files), (QStringList{file, file + ".bak"}));
        QCOMPARE(readFile(folder.filePath(file + ".bak")), bytes);
    }

    void exportsWhatTheLookSaysAndSparesOtherFiles()
    {
        SUCCEEDS("new ported.sward --shaders");
        const QString wind = path("ported.shaders/wind.glsl");
        writeFile(wind, readFile(wind)
                            .replace("// @node Gusts", "// Says \"hi\" */\nuniform float wind_whim; // "
                                                       "@range(0, 3) @default(1.5)\n// @node Gusts")
                            .replace("wind.bend = strength", "wind.bend = wind_whim * strength"));
        writeFile(path("port/README.md"), "mine");
        const Outcome refused = sward("export ported.sward --target glsl -o port");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "port/README.md");
        VERIFY_CONTAINS(refused.errors, "not carried: Changing images, wires");
        QCOMPARE(QDir(path("port")).entryList(QDir::Files), QStringList("README.md"));

        SUCCEEDS("export ported.sward --target GLSL -o port --force");
        QCOMPARE(readFile(path("port/README.md.bak")), "mine");
        VERIFY_CONTAINS(readFile(path("port/stages/blades.vert")), "wind_whim * strength");
        VERIFY_CONTAINS(readFile(path("port/look.json")), R"(Says \"hi\" */)");

        writeFile(wind, readFile(wind) + "\nfloat broken() { return nothing; }\n");
        const Outcome broken = sward("export ported.sward --target glsl -o port");
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.errors, QStringLiteral("wind.glsl:%1: error").arg(readFile(wind).count('\n')));
        QCOMPARE(sward("export meadow --target flash -o port").status, 2);
        QCOMPARE(sward("export meadow -o port").status, 2);
    }

    void aBudgetReachesTheExportTheRenderAndTheBench()
    {
        SUCCEEDS("export meadow --target glsl -o web --budget Web");
        QCOMPARE(QJsonDocument::fromJson(readFile(path("web/look.json")))["budget"], 300'000);
        SUCCEEDS("render meadow -o full.png --size 160x90");
        SUCCEEDS("render meadow -o thin.png --size 160x90 --budget 50000");
        QVERIFY(meanDifference(QImage(path("thin.png")), QImage(path("full.png"))) > 2);
        const int triangles =
            sward("bench --json --size 64x36 --frames 1 --set blade_density=40 --budget 30000")
                .json()["triangles"]
                .toInt();
        QVERIFY2(triangles > 20'000 && triangles < 50'000,
                 qPrintable(QString::number(triangles))); // With the ground's.
    }

    void theArtistChoosesWhichPresetsShip()
    {
        writeFile(path("data/Sward/presets/wind/mine.sward"),
                  "{\"format\": 1, \"kind\": \"wind\", \"values\": {\"wind_speed\": 7}}");
        const auto shipped = [&](const QString &option, bool namesOwn = false) {
            const Outcome outcome = sward("export meadow --target glsl -o shipped " + option);
            QStringList names;
            for (const QJsonValue preset :
                 QJsonDocument::fromJson(readFile(path("shipped/look.json")))["presets"].toArray())
                names.append(preset["name"].toString().toLower());
            names.removeAll("");
            return outcome.status == 0 && outcome.errors.contains("wind/mine") == namesOwn
                       ? names
                       : QStringList{outcome.errors};
        };
        QStringList all = shipped("", true);
        QCOMPARE(shipped("--presets all"), all);
        QVERIFY(all.removeOne("mine") && all.contains("gale"));
        QCOMPARE(shipped("--presets built-in"), all);
        QCOMPARE(shipped("--presets none"), QStringList());
        QCOMPARE(shipped("--presets mine,Gale,wind/gale"), QStringList({"mine", "gale"}));
    }

    void codeThatNoVertexCanRunIsNamedForEachEngine()
    {
        SUCCEEDS("new sharp.sward");
        writeFile(path("sharp.shaders/edge.glsl"),
                  windEffect("wind.gust += fwidth(place.x);").first().toUtf8());
        SUCCEEDS("check sharp.sward");
        const auto refuses = [&](const QString &target, const QString &place) {
            const Outcome checked = sward("check sharp.sward --target " + target);
            return checked.status == 1 && checked.output.contains(place);
        };
        QVERIFY(refuses("unreal", "edge.glsl:4: error") && refuses("glsl", "edge.glsl:4: error"));
        // The others work out the wind for each texel of a map, but a canopy for each vertex.
        const QStringList mapped{"godot", "godot2d", "unity", "three"};
        for (const QString &target : mapped)
            SUCCEEDS("check sharp.sward --target " + target);
        writeFile(path("sharp.shaders/trees.glsl"),
                  readFile(":/shaders/look/trees.glsl").replace("0.27 - min", "fwidth(cell.x) - min"));
        SUCCEEDS("check sharp.sward");
        for (const QString &target : mapped)
            QVERIFY2(refuses(target, "trees.glsl:"), qPrintable(target));
    }

    void exportsAreTheSameBytesInAnyLocale()
    {
        for (const char *target :
             {"godot", "godot2d", "unity", "three", "unreal", "shadertoy", "glsl", "gltf"}) {
            const QString line = QStringLiteral("export alpine --target %1 -o %1-").arg(target);
            SUCCEEDS(line + "plain");
            qputenv("LC_ALL", "de_DE.UTF-8");
            qputenv("LANGUAGE", "de");
            const auto restore = qScopeGuard([] {
                qunsetenv("LC_ALL");
                qunsetenv("LANGUAGE");
            });
            SUCCEEDS(line + "german");
            // The record holds a digest of every file.
            QCOMPARE(readFile(path(target) + "-german/.sward-export.json"),
                     readFile(path(target) + "-plain/.sward-export.json"));
        }
    }

    void exportsOnePresetAndNamesOutsideFiles()
    {
        SUCCEEDS("export gale --target glsl -o gale");
        VERIFY_CONTAINS(readFile(path("gale/sward_wind.glsl")), "const float sward_wind_speed = 9.5;");
        writeImage(path("elsewhere/soil.png"), Qt::red);
        SUCCEEDS("new inner/own.sward");
        const Outcome packed = sward("export inner/own.sward --set ground_texture=elsewhere/soil.png --only "
                                     "color --target glsl -o tint");
        QCOMPARE(packed.status, 0);
        VERIFY_CONTAINS(packed.errors, "elsewhere/soil.png");
        QVERIFY(QFile::exists(path("tint/textures/sward_color_ground_texture.bin")));
    }
};

QTEST_GUILESS_MAIN(ExportCommandTest)
#include "export_command_test.moc"
