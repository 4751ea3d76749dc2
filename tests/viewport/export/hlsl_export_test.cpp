// What the `unity` and `unreal` exports promise apart from their pictures, which tests/engines proves.
#include "core/export/export_folder.h"
#include "core/targets/exporter.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/systems.h"
#include "tests/viewport/support/export_proof.h"
#include "tests/viewport/support/hlsl_player.h"

#include <QTemporaryDir>

using namespace sward;
using namespace sward::test;

namespace {

const QString lastWindLine = "    return wind;\n}";

/// The meadow, with a line added at the end of its wind, and declarations before that function.
SnapshotPtr withWindLine(const QString &line, const QString &declarations = {})
{
    Look look = proofSnapshot("plain")->look;
    QString wind = builtInModule("wind.glsl").value();
    const qsizetype function = wind.indexOf("Wind wind_blow(");
    look.modules["wind.glsl"] =
        wind.insert(wind.indexOf(lastWindLine, function), line + u'\n').insert(function, declarations);
    return SnapshotBuilder().build(look);
}

QSet<QByteArray> guidsOf(const ExportFiles &files)
{
    QSet<QByteArray> guids;
    for (const auto &[path, file] : files.asKeyValueRange()) {
        if (path.endsWith(u".meta"))
            guids.insert(file.bytes.split('\n').at(1));
    }
    return guids;
}

} // namespace

class HlslExportTest : public QObject {
    Q_OBJECT

    Prover m_prover;
    HlslPlayer m_player;

private slots:
    void presetsAloneGiveSwardsNumbers_data()
    {
        QTest::addColumn<SnapshotPtr>("snapshot");
        QTest::newRow("looping") << proofSnapshot("autumn", {{"loop_length", 3}});
        QTest::newRow("edited and wired") << proofSnapshot(proofLooks().last());
        // Each is a keyword of HLSL, or means something else there.
        QTest::newRow("false friends") << withWindLine(
            "float line = mod(place.x, -7.0), matrix = atan(place.y, place.x);\n"
            "wind.bend += mat2(0.6, 0.8, -0.8, 0.6) * vec2(0.1 * line, saturate(matrix)) * "
            "float(int(place.x) / 4) * frac[1];",
            "const float frac[2] = float[2](1.0, 0.05);\nfloat saturate(float x) { return -x; }\n");
    }

    // glsl_export_test holds the GLSL presets against Sward's own numbers.
    void presetsAloneGiveSwardsNumbers()
    {
        NEEDS_PROGRAM("glslangValidator");
        QFETCH(SnapshotPtr, snapshot);
        const auto presets = [&](const QString &target) {
            QByteArray text;
            for (const QString &kind : presetKinds())
                text += exportPreset(*snapshot, findTarget(target), kind, "</script>\"*/\n#error \\")
                            .first()
                            .bytes;
            return text;
        };
        const QByteArray glsl =
            "#version 330 core\n" + presets("glsl") + readFile(fixturePath("export/preset_probe.frag"));
        for (const QString target : {"unity", "unreal"}) {
            const QByteArray hlsl = m_player.glslOf("#define " + target + u'\n' + presets(target) +
                                                        readFile(fixturePath("export/preset_probe.hlsl")),
                                                    "fragment");
            for (int shown = 0; shown < 3; ++shown) {
                Numbers uniforms{{"shown", {float(shown), float(proofSeconds)}}};
                uniforms["sward_" + presetKinds().at(shown) + "_time"] = {float(proofSeconds)};
                const std::vector<glm::vec4> given = m_player.host().shade(hlsl, {16, 16}, uniforms);
                const std::vector<glm::vec4> own = m_player.host().shade(glsl, {16, 16}, uniforms);
                QVERIFY(own.front() != own.back() || own.front() != own[100] || own.front() != own[200]);
                for (size_t pixel = 0; pixel < own.size(); ++pixel)
                    QCOMPARE_LT(glm::distance(given[pixel], own[pixel]), 0.001F);
            }
        }
    }

    void aDrawnTopDownStyleIsValidHlsl()
    {
        NEEDS_PROGRAM("glslangValidator");
        const SnapshotPtr snapshot = proofSnapshot("plain", {{"topdown_style", "pixel"}});
        QVERIFY(exportFaults(*snapshot, findTarget("unity")).isEmpty());
    }

    void errorsStandAtTheArtistsLine_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QStringList>("targets");
        QTest::newRow("no such function") << "wind.gust = asinh(place.x);"
                                          << "HLSL has no asinh" << QStringList{"unity", "unreal"};
        // Unity works out the wind for each pixel of a map.
        QTest::newRow("derivative") << "wind.gust = fwidth(place.x);"
                                    << "for each vertex" << QStringList{"unreal"};
    }

    void errorsStandAtTheArtistsLine()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        QFETCH(QStringList, targets);
        const SnapshotPtr snapshot = withWindLine(line);
        for (const QString &target : targets) {
            const Diagnostics faults = exportFaults(*snapshot, findTarget(target));
            if (faults.isEmpty() && line.contains("asinh")) { // A later SPIRV-Cross writes it out itself.
                for (const auto &[path, file] : m_prover.files(*snapshot, target).toStdMap())
                    QVERIFY2(!path.endsWith(".hlsl") || !file.bytes.contains("asinh("), qPrintable(path));
                continue;
            }
            QCOMPARE(faults.size(), 1);
            VERIFY_CONTAINS(faults.first().message, cause);
            VERIFY_CONTAINS(faults.first().place.file, "wind.glsl");
            QCOMPARE(faults.first().place.line,
                     snapshot->look.modules["wind.glsl"].split(u'\n').indexOf(line) + 1);
        }
    }

    void exportingAgainKeepsUnitysIdsAndTheArtistsMaterial()
    {
        const QTemporaryDir folder;
        const ExportFiles first = m_prover.files(*proofSnapshot("plain"), "unity");
        FolderExport(first, folder.path()).write();
        const QString material = folder.filePath("Materials/Blades.mat");
        const QByteArray tinted = readFile(material).replace("g: 1,", "g: 0.5,");
        QVERIFY(tinted != readFile(material));
        writeFile(material, tinted);

        const ExportFiles second = m_prover.files(*withWindLine("wind.gust *= 0.4375;"), "unity");
        QCOMPARE(FolderExport(second, folder.path()).foreignFiles(), QStringList());
        FolderExport(second, folder.path()).write();
        QVERIFY(readFile(folder.filePath("Shaders/Weather.hlsl")).contains("0.4375"));
        QCOMPARE(readFile(material), tinted);
        QCOMPARE(guidsOf(second), guidsOf(first));
        for (const QString &path : second.keys())
            QVERIFY2(path.endsWith(u".meta") || second.contains(path + ".meta"), qPrintable(path));
    }

    void looksNamedInAnotherAlphabetShareNoUnityIds()
    {
        QList<QSet<QByteArray>> guids;
        Look look = proofSnapshot("plain")->look;
        for (const char *name : {"草原", "嵐"}) {
            look.name = name;
            guids.append(guidsOf(m_prover.files(*SnapshotBuilder().build(look), "unity")));
        }
        QVERIFY(!guids[0].isEmpty() && !guids[0].intersects(guids[1]));
    }
};

QTEST_GUILESS_MAIN(HlslExportTest)
#include "hlsl_export_test.moc"
