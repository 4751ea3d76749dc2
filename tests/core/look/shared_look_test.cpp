// Looks that come from other people: through git, past the limits, or holding what nobody meant to put there.
#include "core/files/file_io.h"
#include "core/look/collect_files.h"
#include "core/look/document.h"
#include "core/look/look_file.h"
#include "core/programs/build_library.h"
#include "core/targets/exporter.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/parser_trials.h"
#include "tests/core/support/shaders.h"
#include "tests/core/support/systems.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QUndoStack>

using namespace sward;
using namespace sward::test;

namespace {

const QByteArray lfsPointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
const QByteArray conflict = "\n<<<<<<< HEAD\n102030\n=======\n405060\n>>>>>>> theirs\n";

QByteArray meshWithBuffer(const QString &uri)
{
    return R"({"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": ")" +
           uri.toUtf8() + R"("}]})";
}

// Changes every line that the card has in the file.
void editCard(Look &look, const Card &card)
{
    for (const QString &parameter : card.parameters)
        look.values[parameter] = 123;
    look.layout[card.id] = {QPoint(7, 7), true};
}

} // namespace

class SharedLookTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString &name) const { return m_folder->filePath(name); }

    [[nodiscard]] QString lookWithValues(const QJsonObject &values) const
    {
        writeFile(path("home/hill.sward"),
                  QJsonDocument(QJsonObject{{"format", 1}, {"values", values}}).toJson());
        return path("home/hill.sward");
    }

    /// All that the artist is told on opening it.
    [[nodiscard]] static QString faultsOf(const QString &look)
    {
        QString faults;
        const QString refusal = refusalOf([&] {
            const SnapshotPtr snapshot = SnapshotBuilder().build(openLook(look));
            faults = listed(snapshot->diagnostics + snapshot->library->diagnostics);
        });
        return refusal + faults;
    }

private slots:
    void init() { m_folder.emplace(); }

    void editsToAnyTwoCardsMergeCleanly()
    {
        NEEDS_PROGRAM("git");
        SnapshotBuilder builder;
        const SnapshotPtr base = builder.build(openLook(fixturePath("format1/hill.sward")));
        const auto savedWith = [&](const QString &branch, const QList<Card> &cards) {
            Snapshot snapshot = *base;
            snapshot.look.modules.clear();
            snapshot.look.paintedMaps.clear();
            for (const Card &card : cards)
                editCard(snapshot.look, card);
            saveLook(snapshot, path(branch + "/hill.sward"));
            return path(branch + "/hill.sward");
        };
        const QString ancestor = savedWith("base", {});
        const QList<Card> &cards = base->library->cards;
        // One card against all the others meets every neighbor that it has.
        for (qsizetype i = 0; i < cards.size(); ++i) {
            QList<Card> others = cards;
            const QString ours = savedWith("ours", {others.takeAt(i)});
            const QString theirs = savedWith("theirs", others);
            QVERIFY2(QProcess::execute("git", {"merge-file", ours, ancestor, theirs}) == 0,
                     qPrintable(cards[i].id));
            QCOMPARE(readFile(ours), readFile(savedWith("both", cards)));
        }
    }

    void takingOverAnyTwoModulesMergesCleanly()
    {
        NEEDS_PROGRAM("git");
        const SnapshotPtr base = SnapshotBuilder().build(openLook("meadow"));
        const auto savedWith = [&](const QString &branch, const QStringList &modules) {
            Snapshot snapshot = *base;
            for (const QString &module : modules)
                snapshot.look.modules[module] = "// mine";
            saveLook(snapshot, path(branch + "/hill.sward"));
            return path(branch + "/hill.sward");
        };
        QStringList others = base->library->modules;
        const QString both = savedWith("both", others);
        const QString ours = savedWith("ours", {others.takeAt(others.indexOf("color.glsl"))});
        QCOMPARE(QProcess::execute("git",
                                   {"merge-file", ours, savedWith("base", {}), savedWith("theirs", others)}),
                 0);
        QCOMPARE(readFile(ours), readFile(both));
    }

    void namesWhatGitLeavesInAFile_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("parameter");
        QTest::addColumn<bool>("isText");
        QTest::newRow("look") << "hill.sward"
                              << "" << true;
        QTest::newRow("module") << "hill.shaders/wind.glsl"
                                << "" << true;
        QTest::newRow("palette") << "tints.hex"
                                 << "color_palette" << true;
        QTest::newRow("gradient") << "dusk.ggr"
                                  << "color_blade" << true;
        QTest::newRow("mesh") << "blade.gltf"
                              << "blade_mesh" << true;
        QTest::newRow("heightmap") << "hill.r16"
                                   << "terrain_heightmap" << false;
        QTest::newRow("painted map") << "hill.paint/paint_color.png"
                                     << "paint_color" << false;
    }

    void namesWhatGitLeavesInAFile()
    {
        QFETCH(QString, file);
        QFETCH(QString, parameter);
        QFETCH(bool, isText);
        const QString look = lookWithValues({{parameter, file}});
        const QString name = QFileInfo(file).fileName();
        writeFile(path("home/" + file), lfsPointer);
        VERIFY_CONTAINS(faultsOf(look), name + ": This is a Git LFS pointer");
        if (!isText)
            return;
        writeFile(path("home/" + file), conflict);
        VERIFY_CONTAINS(
            faultsOf(look),
            QRegularExpression(name + ":2: (error: )?The file holds an unresolved merge conflict"));
    }

    void aMeshsOwnFilesAreCheckedAndTheirNamesStayText()
    {
        const QString look = lookWithValues({{"blade_mesh", "blade.gltf"}});
        writeFile(path("home/blade.gltf"), meshWithBuffer("blade.bin"));
        writeFile(path("home/blade.bin"), lfsPointer);
        VERIFY_CONTAINS(faultsOf(look), "This is a Git LFS pointer");

        writeFile(path("home/blade.gltf"), meshWithBuffer("`touch " + path("ran") + "`"));
        VERIFY_CONTAINS(faultsOf(look), "`touch ");
        QVERIFY(!QFile::exists(path("ran")));
    }

    void anIncludeReachesOnlyTheLooksOwnShaders()
    {
        writeFile(path("home/private.glsl"), "uniform float private_value;\n");
        for (const QString &name : {QString("../private.glsl"), path("home/private.glsl")}) {
            writeFile(path("home/hill.shaders/wind.glsl"), "#include \"" + name.toUtf8() + "\"\n");
            VERIFY_CONTAINS(faultsOf(lookWithValues({})), "among the look's shaders");
        }
    }

    void anExportNamesEveryFileFromOutside()
    {
        const QStringList outside{path("away/a.paint/paint_color.png"), path("away/blade.bin"),
                                  path("away/soil.png")};
        writeImage(outside[0], Qt::red);
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
        writeFile(outside[1], {reinterpret_cast<const char *>(corners.data()), sizeof corners});
        writeImage(outside[2], Qt::red);
        writeImage(path("home/hill.paint/paint_height.png"), Qt::red);
        writeFile(path("home/blade.gltf"), meshWithBuffer("../away/blade.bin"));
        const Look look = openLook(lookWithValues({{"blade_mesh", "blade.gltf"},
                                                   {"ground_texture", "../away/soil.png"},
                                                   {"paint_color", "../away/a.paint/paint_color.png"},
                                                   {"paint_height", "hill.paint/paint_height.png"}}));
        QStringList named = packedOutsideFiles(*SnapshotBuilder().build(look));
        named.sort();
        QCOMPARE(named, outside);
    }

    void savingWritesOnlyInsideTheChosenFolder_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("target");
        QTest::newRow("module") << "hill.shaders/wind.glsl"
                                << "kept.txt";
        QTest::newRow("new file") << "hill.shaders/wind.glsl"
                                  << "new.txt";
        QTest::newRow("painted maps") << "hill.paint"
                                      << "";
        QTest::newRow("assets") << "hill.assets"
                                << "";
    }

    void savingWritesOnlyInsideTheChosenFolder()
    {
        SKIP_ON_WINDOWS("Qt makes only shortcuts there, and no links.");
        QFETCH(QString, link);
        QFETCH(QString, target);
        writeFile(path("away/kept.txt"), "// kept");
        writeImage(path("art/map.png"), Qt::red);
        writeFile(path("home/hill.shaders/old.glsl"), "// old");
        QVERIFY(QFile::link(path("away/" + target), path("home/" + link)));
        Document document(openLook(lookWithValues({{"color_map", "../art/map.png"}})));
        document.edit("Everything", [](Look &look) {
            look.modules = {{"wind.glsl", trialModule()}};
            look.paintedMaps["paint_color"] = plainImage(Qt::red);
        });
        VERIFY_REFUSED((std::ignore = collectFiles(document.look()), document.save(document.look().path)),
                       "writes only inside the chosen folder");
        QCOMPARE(QDir(path("away")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"kept.txt"});
        QCOMPARE(readFile(path("away/kept.txt")), "// kept");
        QVERIFY(document.isModified());
    }

    void aBackupFollowsNoLink()
    {
        SKIP_ON_WINDOWS("Qt makes only shortcuts there, and no links.");
        writeFile(path("away/kept.txt"), "// kept");
        writeFile(path("home/hill.shaders/old.glsl"), "// old");
        QVERIFY(QFile::link(path("away/kept.txt"), path("home/hill.shaders/old.glsl.bak")));
        QVERIFY(QFile::link(path("away/new.txt"), path("home/hill.shaders/old.glsl.2.bak")));
        Document document(openLook(lookWithValues({})));
        document.setModuleText("old.glsl", std::nullopt);
        document.save(document.look().path);
        QCOMPARE(readFile(path("home/hill.shaders/old.glsl.3.bak")), "// old");
        QCOMPARE(QDir(path("away")).entryList(QDir::Files), QStringList{"kept.txt"});
        QCOMPARE(readFile(path("away/kept.txt")), "// kept");
    }

    void refusesWhatIsPastALimit()
    {
        QJsonObject many;
        for (int i = 0; i <= 10'000; ++i)
            many.insert(QString::asprintf("v%05d", i), i);
        VERIFY_CONTAINS(faultsOf(lookWithValues(many)), "at most 10000 entries");

        const QString look = lookWithValues({{"terrain_heightmap", "vast.r16"}});
        writeFile(path("home/vast.r16"), {});
        QVERIFY(QFile::resize(path("home/vast.r16"), 3000 * megabyte)); // A hole, which takes no room.
        VERIFY_CONTAINS(faultsOf(look), "vast.r16: The file is larger than the limit of 512 MB");

        for (int i = 0; i < 5; ++i)
            writeFile(path("home/hill.shaders/%1.glsl").arg(i), QByteArray(900'000, ' '));
        VERIFY_CONTAINS(faultsOf(look), "characters of GLSL");
    }

    void refusesCodeThatWouldCrashACompiler()
    {
        const auto faultsOfCode = [](const QString &code) {
            return faultsOfEveryProgram(*buildLibrary(windEffect(code), {}));
        };
        VERIFY_CONTAINS(faultsOfCode("wind.gust = " + QString("time + ").repeated(100'000) + "1.0;"),
                        "A statement here is longer");
        VERIFY_CONTAINS(faultsOfCode("float vast[200000000];"), "An array here is longer");
        VERIFY_CONTAINS(
            listed(buildLibrary({{"wind.glsl", QString("a;").repeated(20'000)}}, {})->diagnostics),
            "declarations");
    }

    void redoBringsAModuleBackWithWhatWasTypedInIt()
    {
        Document document(Look{});
        document.edit("New Effect", [](Look &look) { look.modules["whirl.glsl"] = "// New.\n"; });
        document.setModuleText("whirl.glsl", "// An hour's work.\n");
        document.undoStack()->undo();
        QVERIFY(document.look().modules.isEmpty());
        document.undoStack()->redo();
        QCOMPARE(document.look().modules["whirl.glsl"], "// An hour's work.\n");
    }

    // The fuzzer's first inputs and the cases that it found, each also with a few seeded bytes changed.
    void parsersHoldUnderTheFuzzersInputs()
    {
        QRandomGenerator random(1);
        for (const QString &parser : parserNames()) {
            const QFileInfoList files = QDir(fixturePath("fuzz/" + parser)).entryInfoList(QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const QFileInfo &file : files) {
                QByteArray input = readFile(file.filePath());
                for (int changes = 0; changes < 8; ++changes) {
                    const QString fault = tryParser(parser, input);
                    QVERIFY2(fault.isEmpty(), qPrintable(file.fileName() + ": " + fault + '\n' + input));
                    input[random.bounded(input.size())] = input[random.bounded(input.size())];
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(SharedLookTest)
#include "shared_look_test.moc"
