// Runs the real program, with no display.
#include "app/bench/sample_edits.h"
#include "core/assets/image_file.h"
#include "core/look/snapshot.h"
#include "core/match/tones.h"
#include "core/programs/assembly.h"
#include "tests/app/support/program.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/systems.h"
#include "tests/viewport/support/picture_difference.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <csignal>
#include <span>

using namespace sward;
using namespace sward::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }

    [[nodiscard]] Outcome sward(const QString &line, const QString &folder = {}, quint64 mostBytes = 0) const
    {
        return runSward(line, folder.isEmpty() ? m_folder.path() : folder, {{"XDG_DATA_HOME", path("data")}},
                        mostBytes);
    }

    [[nodiscard]] QJsonObject parameter(const QString &look, const QString &name) const
    {
        for (const QJsonValue entry : sward("params --json " + look).json().array()) {
            if (entry["name"] == name)
                return entry.toObject();
        }
        return {};
    }

private slots:
    void initTestCase()
    {
        writeFile(path("empty.sward"), "");
        writeFile(path("wrong.sward"), "{\"format\": 1,\n\"values\": {\"wind_speed\": \"fast\"}}");
        writeFile(path("broken.png"), "no picture");
        writeFile(path("moss.hex"), "12300a\n9cc43c\n");
        writeFile(
            path("data/Sward/presets/wind/mine.sward"),
            "{\"format\": 1, \"kind\": \"wind\", \"values\": {\"wind_speed\": 7, \"wind_strength\": 0.25}}");
        writeImage(path("red.png"), Qt::red);
    }

    void helpAndVersionNeedNoDisplay()
    {
        QCOMPARE(sward("--version").output, "sward " SWARD_VERSION "\n");
        const QString overview = sward("--help").output;
        for (const QString command :
             {"new", "render", "check", "params", "presets", "inspect", "sheet", "match"}) {
            VERIFY_CONTAINS(overview, "\n  " + command);
            VERIFY_CONTAINS(sward(command + " --help").output, "Usage: sward " + command);
        }
    }

    void rendersAFlyThroughToItsLastKey()
    {
        writeFile(path("flight.sward"), R"({"format": 1, "camera_keys": {"0": {}, "1": {"pitch": 60}},)"
                                        R"( "cameras": {"steep": {"pitch": 60}}})");
        const QString shot = " --size 64x36 --transparent --samples 2";
        SUCCEEDS("render flight.sward -o flight/%d.png --fps 2" + shot);
        QCOMPARE(QDir(path("flight")).entryList(QDir::Files), QStringList({"0.png", "1.png", "2.png"}));
        QCOMPARE(QImage(path("flight/0.png")).pixelColor(32, 0).alpha(), 0);
        SUCCEEDS("render flight.sward -o steep.png --camera steep --time 1" + shot);
        QCOMPARE(QImage(path("flight/2.png")), QImage(path("steep.png")));

        SUCCEEDS("render flight.sward -o flight.exr" + shot);
        const QImage light = readPicture(path("flight.exr"));
        QCOMPARE(light.pixelColor(32, 0).alpha(), 0);
        QCOMPARE_GT(light.pixelColor(32, 25).alpha(), 200);
    }

    void aValueThatIsSwitchedOffGetsAWarning()
    {
        VERIFY_CONTAINS(sward("new dusk.sward --set day_hour=18").errors, "until day_on=true");
        QCOMPARE(sward("new night.sward --set day_hour=22 --set day_on=true").errors, "");
    }

    void mistakesGetOneMessageAndWriteNothing_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        if (!isWindows) // There it would open the editor.
            QTest::newRow("meadow") << 1 << "sward render";
        QTest::newRow("rendr meadow") << 2 << "neither a command nor a look";
        QTest::newRow("render meadow") << 2 << "--output";
        QTest::newRow("render meadow -o out.png --bogus") << 2 << "bogus";
        QTest::newRow("render meadow -o out.png --size 0x9") << 2 << "--size takes WxH";
        QTest::newRow("render meadow -o out.png --time nan") << 2 << "--time takes a number";
        QTest::newRow("render meadow -o out.png --frames 2") << 2 << "%04d";
        QTest::newRow("render meadow -o out.png --loop 2") << 2 << "%04d";
        QTest::newRow("render meadow -o out.gif --fps 60") << 2 << "--fps takes a number from 0.01 to 50";
        QTest::newRow("render meadow -o out.mp4 --loop 0") << 2 << "needs --frames";
        QTest::newRow("render meadow -o out.png --samples 0") << 2 << "--samples takes";
        QTest::newRow("render meadow -o out.jpg --transparent") << 1 << "cannot be transparent";
        QTest::newRow("render meadow -o out.mp4 --transparent") << 1 << "cannot be transparent";
        QTest::newRow("render meadow -o out.png --transparent --view topdown") << 1 << "Only the field view";
        QTest::newRow("render meadow -o out.png --transparent --debug wind") << 2 << "--debug";
        QTest::newRow("render meadow -o out.png --gl 5") << 2 << "--gl takes";
        QTest::newRow("render meadow -o out.png --budget 0") << 2 << "desktop, web, mobile";
        QTest::newRow("render meadow -o out.png --budget 17000") << 1 << "The trees alone";
        QTest::newRow("render meadow -o out.png --add rose") << 1 << "clover, daisy";
        QTest::newRow("render meadow -o out.png --apply reeds") << 1 << "--add";
        QTest::newRow("render meadow -o out.png --layer blades") << 2 << "--debug growth";
        QTest::newRow("render riverside -o out.png --debug growth --layer reeds") << 1 << "reeds1";
        QTest::newRow("bench --budget phone") << 2 << "--budget takes";
        QTest::newRow("export meadow --target glsl -o out.d --budget 17000") << 1 << "The trees alone";
        QTest::newRow("export meadow --target gltf -o out.d --budget web") << 2 << "cannot take --budget";
        QTest::newRow("export gale --target glsl -o out.d --budget web") << 2 << "for a whole look";
        QTest::newRow("export meadow --target gltf -o out.d --presets all") << 2 << "cannot take --presets";
        QTest::newRow("export meadow --target glsl -o out.d --presets gale,gal") << 1 << "preset \"gal\"";
        QTest::newRow("bench --parts frames") << 2 << "--parts takes";
        if (!isWindows) // It always has one.
            QTest::newRow("bench --parts input") << 1 << "no display";
        QTest::newRow("bench --yardstick gone") << 1 << "gone failed";
        QTest::newRow("render meadow -o out.doc") << 1 << "image format";
        QTest::newRow("render meadow -o out.png --camera drone") << 1 << "closeup";
        QTest::newRow("render medow -o out.png") << 1 << "meadow";
        QTest::newRow("render gone.sward -o out.png") << 1 << "gone.sward: There is no such file";
        QTest::newRow("render empty.sward -o out.png") << 1 << "empty.sward: The file is empty";
        QTest::newRow("render wrong.sward -o out.png") << 1 << "wrong.sward:2: error: wind_speed takes";
        QTest::newRow("new out.sward --set wind_sped=1") << 1 << "Did you mean wind_speed?";
        QTest::newRow("new out.sward --set wind_speed=fast") << 1 << "takes a number";
        QTest::newRow("new out.sward --set wind_speed") << 2 << "NAME=VALUE";
        QTest::newRow("new out.sward --set card_texture=broken.png")
            << 1 << "broken.png: The image is damaged";
        QTest::newRow("new out.sward --apply nothing") << 1 << "no wind, color or clouds preset";
        QTest::newRow("new wrong.sward") << 1 << "--force";
        QTest::newRow("sheet meadow -o out.png --sweep color_blade") << 1 << "no range";
        QTest::newRow("match meadow red.png -o out.sward --region 4,4,9,9") << 1 << "outside the picture";
    }

    void mistakesGetOneMessageAndWriteNothing()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Outcome outcome = sward(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(outcome.status, status);
        QCOMPARE(QDir(m_folder.path()).entryList({"out.*"}), QStringList());
    }

    void theComputersFailuresDoNotBlameTheFiles()
    {
        const QString verdict = "sward: A problem with this computer, not with your files: ";
        QVERIFY(!sward("render wrong.sward -o out.png").errors.contains("your files"));
        NEEDS_MESAS_VARIABLES();
        VERIFY_CONTAINS(sward("meadow").errors, verdict + "There is no display");

        const auto restore = qScopeGuard([] { qunsetenv("MESA_GL_VERSION_OVERRIDE"); });
        for (const auto &[driver, cause] :
             {std::pair("3.3", "OpenGL 4.3 was asked for"), {"2.1", "Sward needs OpenGL 3.3"}}) {
            qputenv("MESA_GL_VERSION_OVERRIDE", driver);
            const Outcome outcome = sward("render meadow -o out.png --size 32x18 --gl 4.3");
            VERIFY_CONTAINS(outcome.errors, verdict + cause);
            QCOMPARE(outcome.status, 1);
        }
    }

    void newTakesPresetsThenValuesAndFiles()
    {
        SUCCEEDS(
            "new looks/hill.sward --set wind_speed=3,5 --apply MINE --set color_blade=moss.hex --collect");
        const QJsonObject speed = parameter("looks/hill.sward", "wind_speed");
        QCOMPARE(speed["value"], 3.5);
        QCOMPARE(speed["type"], "float");
        QCOMPARE(speed["min"], 0);
        QCOMPARE(parameter("looks/hill.sward", "wind_strength").value("value"), 0.25);
        QCOMPARE(parameter("looks/hill.sward", "color_blade").value("value")[1][1], "#9cc43c");
        VERIFY_CONTAINS(readFile(path("looks/hill.sward")), "\"color_blade\": \"hill.assets/moss.hex\"");
    }

    void speciesAreListedAndAddedBeforeValuesAreSet()
    {
        VERIFY_CONTAINS(sward("presets").output.simplified(), "species reeds built-in");
        SUCCEEDS("new pond.sward --set reeds2_height=2,5 --add Reeds --add reeds");
        QCOMPARE(parameter("pond.sward", "reeds2_height").value("value"), 2.5);
        QCOMPARE(parameter("pond.sward", "reeds1_height").value("value"), 1.7);
    }

    void theBenchmarksEditsCompile()
    {
        Look look;
        look.modules["wind.glsl"] = bench::windModuleTimes(3);
        look.modules["wind.glsl"] = bench::rewritten(look, bench::windSite);
        QVERIFY(validate(*SnapshotBuilder().build(look)->library).isEmpty());
    }

    void checkNamesTheArtistsOwnFileAndLine()
    {
        SUCCEEDS("new edited.sward --shaders");
        QCOMPARE(sward("check edited.sward data/Sward/presets/wind/mine.sward").output, "");
        const QString module = path("edited.shaders/wind.glsl");
        const QByteArray text = readFile(module);
        writeFile(module, text + "uniform float wind_unread;\n");
        const Outcome warned = sward("check edited.sward");
        QCOMPARE(warned.status, 0);
        VERIFY_CONTAINS(warned.output, QStringLiteral("%1:%2: warning: Nothing reads wind_unread")
                                           .arg(QDir::toNativeSeparators(module))
                                           .arg(text.count('\n') + 1));
        QCOMPARE(sward("render edited.sward --node noise1 -o mask.png").status, 1);
        writeFile(module, text + "float mine() { return nonsense; }\n");
        const Outcome outcome = sward("check edited.sward empty.sward");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(
            outcome.output,
            QStringLiteral("%1:%2: error: ").arg(QDir::toNativeSeparators(module)).arg(text.count('\n') + 1));
        VERIFY_CONTAINS(outcome.output, "empty.sward:1: error: The file is empty");
    }

    void presetsAndInspectPrintJson()
    {
        QStringList names;
        for (const QJsonValue entry : sward("presets --json").json().array())
            names.append(entry["kind"].toString() + '/' + entry["name"].toString());
        QVERIFY(names.contains("look/meadow") && names.contains("wind/mine"));
        QCOMPARE(sward("inspect red.png --json").json().object(),
                 (QJsonObject{{"kind", "image"},
                              {"width", 8},
                              {"height", 8},
                              {"bits", 8},
                              {"min", 255},
                              {"max", 255},
                              {"choices", QJsonObject{{"channel", "red"}}}}));
        writeFile(path("blade.gltf"), readFile(fixturePath("export/broad_blade.gltf")));
        QCOMPARE(
            sward("inspect blade.gltf --json").json().object(),
            (QJsonObject{
                {"kind", "mesh"}, {"triangles", 2}, {"levels", QJsonArray{2}}, {"materials", QJsonArray()}}));
        QCOMPARE(sward("inspect red.png --as palette --json").json()["colors"], QJsonArray{"#ff0000"});
        QCOMPARE(sward("inspect moss.hex --as gradient --json").json()["samples"][2], "#9cc43c");
    }

    void decisionsAboutAFileAreSetAndSaved()
    {
        writeFile(path("wide.raw"), readFile(fixturePath("fuzz/raw/oblong.raw")));
        VERIFY_CONTAINS(sward("inspect wide.raw --as heightmap").output, "16x8 of uint16 is a guess");
        QCOMPARE(sward("inspect wide.raw --set depth=uint8 --set size=16x16 --json").json()["bits"], 8);
        SUCCEEDS("new wide.sward --set terrain_heightmap.size=16x8 --set terrain_heightmap=wide.raw");
        VERIFY_CONTAINS(readFile(path("wide.sward")), R"("terrain_heightmap.size": "16x8")");
        QCOMPARE(sward("check wide.sward").output, "");
        VERIFY_CONTAINS(sward("check wide.sward --set terrain_heightmap.size=9x9").output, "takes one of");
    }

    void framesAreThePicturesAtTheirTimes()
    {
        SUCCEEDS("render meadow -o frames/%04d.png --size 96x54 --time 1 --frames 2 --fps 2");
        SUCCEEDS("new saved.sward");
        SUCCEEDS("render saved.sward -o still.png --size 96x54 --time 1.5");
        const QImage still(path("still.png"));
        QCOMPARE(still.size(), QSize(96, 54));
        QCOMPARE(QImage(path("frames/0001.png")), still);
        QVERIFY(QImage(path("frames/0000.png")) != still);
    }

    void anExrHoldsLightBeyondWhite()
    {
        SUCCEEDS("render meadow -o light.exr --size 96x54 --set sun_strength=3");
        const QImage light = readImage(path("light.exr")).pixels;
        QCOMPARE(light.size(), QSize(96, 54));
        const auto rowOf = [&](int y) {
            return std::span(reinterpret_cast<const float *>(light.constScanLine(y)), 96 * 4);
        };
        QVERIFY(rowOf(0)[2] > rowOf(0)[0]); // The sky is on top, and blue.
        QVERIFY(std::ranges::max(rowOf(45)) > 1.1F);
    }

    void aLoopRunsOnIntoItsFirstFrame()
    {
        const QString shot = " --view topdown --size 96x54";
        SUCCEEDS("render meadow -o loop/%d.png --loop 4 --fps 0.7" + shot);
        QCOMPARE(QDir(path("loop")).entryList(QDir::Files), (QStringList{"0.png", "1.png", "2.png"}));
        SUCCEEDS("render meadow -o end/%d.png --loop 4 --frames 1 --time 3.999" + shot);
        const QImage first(path("loop/0.png"));
        QVERIFY(meanDifference(first, QImage(path("end/0.png"))) < 0.5);
        QVERIFY(meanDifference(first, QImage(path("loop/2.png"))) > 3);
    }

    void aLoopThatWouldJumpIsWrittenWithAWarning()
    {
        writeFile(path("pulse.frag"), "void mainImage(out vec4 color, vec2 pixel)\n"
                                      "{ color = vec4(0.5 + 0.5 * sin(iTime * 6.283 / 4.0)); }\n");
        const QString line = "render pulse.frag -o pulse/%d.png --size 32x32 --frames 2 --loop ";
        const Outcome jumping = sward(line + '3');
        QCOMPARE(jumping.status, 0);
        VERIFY_CONTAINS(jumping.errors, "warning: The picture will jump at the seam");
        QVERIFY(QDir(path("pulse")).removeRecursively());
        QCOMPARE(sward(line + '4').errors, "");
    }

    void moviesHoldTheLoopsFramesUnderAnyName()
    {
        NEEDS_PROGRAM("ffmpeg");
        const QString shot = " --view topdown --size 96x54 --loop 4 --frames 2";
        SUCCEEDS("render meadow -o wanted/%d.png" + shot);
        for (const QString name : {"-y tall:%d grass.gif", "-y tall:%d grass.mp4"}) {
            SUCCEEDS("render meadow \"--output=" + name + '"' + shot);
            const QTemporaryDir decoded;
            QCOMPARE(QProcess::execute("ffmpeg",
                                       {"-loglevel", "error", "-i", "file:" + path(name), "-start_number",
                                        "0", "-fps_mode", "passthrough", decoded.filePath("%d.png")}),
                     0);
            QCOMPARE(QDir(decoded.path()).entryList(QDir::Files), (QStringList{"0.png", "1.png"}));
            for (const QString frame : {"0.png", "1.png"}) {
                const QImage shown = QImage(decoded.filePath(frame)).convertToFormat(QImage::Format_RGB32);
                const double difference = meanDifference(shown, QImage(path("wanted/" + frame)));
                QVERIFY2(difference < 3, qPrintable(name + ": " + QString::number(difference)));
            }
        }
    }

    void aMovieThatFailsLeavesTheOldOne()
    {
        SKIP_ON_WINDOWS("Its stand-in for ffmpeg is a shell script.");
        const QByteArray searchPath = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", searchPath); });
        qputenv("PATH", QFile::encodeName(path("tools")));
        writeFile(path("failed/old.mp4"), "old");
        const QString line = "render meadow -o failed/old.mp4 --view topdown --size 96x54";
        VERIFY_CONTAINS(sward(line).errors, "not with your files: GIF and MP4 need the ffmpeg program");

        writeFile(path("tools/ffmpeg"), "#!/bin/sh\necho half >0; echo no such encoder >&2; exit 1\n");
        QFile::setPermissions(path("tools/ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        const Outcome outcome = sward(line);
        VERIFY_CONTAINS(outcome.errors, "old.mp4: ffmpeg failed: no such encoder");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(readFile(path("failed/old.mp4")), "old");
        QCOMPARE(QDir(path("failed")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"old.mp4"});
    }

    void canceledFramesLeaveTheOldOnes()
    {
        SKIP_ON_WINDOWS("No signal can be sent to one console program.");
        writeFile(path("canceled/0.png"), "old");
        const auto files = [&] {
            int count = 0;
            for (QDirIterator each(path("canceled"), QDir::Files | QDir::Hidden,
                                   QDirIterator::Subdirectories);
                 each.hasNext(); each.next())
                ++count;
            return count;
        };
        QProcess process;
        process.start(SWARD_PROGRAM, {"render", "meadow", "-o", path("canceled/%d.png"), "--view", "topdown",
                                      "--size", "96x54", "--frames", "90000"});
        QTRY_VERIFY_WITH_TIMEOUT(files() > 2, 120'000);
        process.terminate();
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(files(), 1);
        QCOMPARE(readFile(path("canceled/0.png")), "old");
    }

    void aKilledRendersFolderGoesAndALivingOnesStays()
    {
        writeFile(path("killed/.sward-backup/mine"), "mine");
        const auto folders = [&] {
            return QDir(path("killed")).entryList({".sward-*"}, QDir::Dirs | QDir::Hidden);
        };
        const QString still = "render meadow -o killed/later/still.png --view topdown --size 16x16";
        QProcess process;
        process.start(SWARD_PROGRAM, {"render", "meadow", "-o", path("killed/%d.png"), "--view", "topdown",
                                      "--size", "16x16", "--frames", "90000"});
        QTRY_COMPARE_WITH_TIMEOUT(folders().size(), 2, 120'000);
#ifdef Q_OS_UNIX // It would only slow the next one.
        kill(pid_t(process.processId()), SIGSTOP);
#endif
        SUCCEEDS(still);
        QCOMPARE(folders().size(), 2);

        process.kill();
        QVERIFY(process.waitForFinished(120'000));
        SUCCEEDS(still);
        QCOMPARE(QDir(path("killed")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{".sward-backup", "later"}));
    }

    void aPictureKeepsWhatSwardDidNotRender_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("render meadow -o over/still.png") << "over/still.png";
        QTest::newRow("render meadow --frames 2 -o over/%d.png") << "over/1.png";
        QTest::newRow("render meadow --frames 2 -o over/loop.mp4") << "over/loop.mp4";
        QTest::newRow("sheet meadow -o over/sheet.png") << "over/sheet.png";
    }

    void aPictureKeepsWhatSwardDidNotRender()
    {
        QFETCH(QString, file);
        if (file.endsWith(".mp4")) {
            NEEDS_PROGRAM("ffmpeg");
        }
        const QString line = QTest::currentDataTag() + QString(" --view topdown --size 16x16");
        writeFile(path(file), "a painting");
        const Outcome first = sward(line);
        QCOMPARE(first.status, 0);
        VERIFY_CONTAINS(first.errors, QDir::toNativeSeparators(file) + " held other work");
        const QByteArray rendered = readFile(path(file));
        QVERIFY(!sward(line + " --set color_season=2").errors.contains("other work"));
        QVERIFY(readFile(path(file)) != rendered);
        QCOMPARE(readFile(path(file + ".bak")), "a painting");
        QVERIFY(!QFile::exists(path(file + ".2.bak")));
    }

    void aMatchKeepsTheLookThatItReplaces()
    {
        SUCCEEDS("new b.sward --set wind_speed=7");
        const QByteArray look = readFile(path("b.sward"));
        writeFile(path("b.shaders/mine.glsl"), "// mine");
        writeFile(path("b.shaders/mine.glsl.bak"), "// older");
        const Outcome outcome = sward("match meadow red.png -o b.sward --view topdown --size 16x16");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.errors, "b.sward.bak");
        VERIFY_CONTAINS(outcome.errors, "mine.glsl.2.bak");
        QCOMPARE(readFile(path("b.sward.bak")), look);
        QCOMPARE(readFile(path("b.shaders/mine.glsl.2.bak")), "// mine");
        QCOMPARE(readFile(path("b.shaders/mine.glsl.bak")), "// older");
        QCOMPARE(sward("new b.sward --from b.sward --set wind_speed=1").errors, "");
    }

    void aRenamedLooksModulesAreKeptAndMissed()
    {
        SUCCEEDS("new renamed/hill.sward --shaders");
        writeFile(path("renamed/hill.shaders/wind.glsl"), "// mine");
        QVERIFY(QFile::rename(path("renamed/hill.sward"), path("renamed/dale.sward")));
        const Outcome made = sward("new renamed/hill.sward --shaders");
        QCOMPARE(made.status, 0);
        VERIFY_CONTAINS(made.errors, "wind.glsl.bak");
        QCOMPARE(QDir(path("renamed/hill.shaders")).entryList({"*.bak"}), QStringList("wind.glsl.bak"));
        QCOMPARE(readFile(path("renamed/hill.shaders/wind.glsl.bak")), "// mine");
        for (const QString command : {"check", "render -o dale.png --view topdown --size 16x16"}) {
            const Outcome outcome = sward(command + " renamed/dale.sward");
            QCOMPARE(outcome.status, 0);
            VERIFY_CONTAINS(outcome.output + outcome.errors,
                            QRegularExpression("dale.shaders lacks .*wind.glsl"));
        }
    }

    void benchReportsAFrameAndItsPasses()
    {
        const QJsonDocument figures =
            sward("bench --json --gl 3.3 --frames 1 --size 96x54 --set blade_density=10").json();
        QCOMPARE(figures["gl"], "3.3");
        for (const QString key :
             {"frame_ms", "brute_force_ms", "topdown_ms", "antialiased_ms", "shimmer_levels", "blades_drawn"})
            QVERIFY2(figures[key].toDouble() > 0, qPrintable(key));
        QVERIFY(figures["pass_ms"]["blades"].toDouble() > 0);
        QCOMPARE(figures["blades_in_field"].toInteger(), 10 * 256 * 256);
        QCOMPARE_GT(figures["brute_force_blades"].toInteger(), 5 * figures["blades_drawn"].toInteger());
    }

    void aSheetShowsEachValueAboveItsLabel()
    {
        writeFile(path("tint.frag"), readFile(fixturePath("plain_tint.frag")));
        SUCCEEDS("sheet tint.frag --sweep brightness --steps 3 --size 120x60 -o sheet.png");
        const QImage sheet(path("sheet.png"));
        for (const int cell : {0, 1, 2}) {
            const int middle = sheet.width() * (2 * cell + 1) / 6;
            QVERIFY(std::abs(qRed(sheet.pixel(middle, 40)) - 127.5 * cell) <= 1);
            const Tones label = tonesOf(sheet.copy(middle - 50, 74, 60, 16));
            QVERIFY(label[2].x > label[0].x + 0.1);
        }
    }

    void formatOneStillOpensWhole()
    {
        const QString folder = fixturePath("format1");
        const Outcome checked = sward("check hill.sward squally.sward rust.sward brooding.sward", folder);
        QCOMPARE(checked.output, "");
        QCOMPARE(checked.status, 0);
        SUCCEEDS(QStringLiteral("new copy/hill.sward --from \"%1/hill.sward\" --collect").arg(folder));
        const QJsonDocument original = QJsonDocument::fromJson(readFile(folder + "/hill.sward"));
        const QJsonDocument copy = QJsonDocument::fromJson(readFile(path("copy/hill.sward")));
        for (const QString key : {"cameras", "nodes", "wires"})
            QCOMPARE(copy[key], original[key]);
        // The copy also has an empty entry for every other card.
        for (const QString &card : copy["layout"].toObject().keys() + original["layout"].toObject().keys())
            QCOMPARE(copy["layout"][card].toObject(), original["layout"][card].toObject());
        for (const QString &name : original["values"].toObject().keys())
            QCOMPARE(copy["values"][name], original["values"][name]);
        for (const QString file : {"hill.shaders/wind.glsl", "hill.shaders/frost.glsl"})
            QCOMPARE(readFile(path("copy/" + file)), readFile(folder + '/' + file));
        const QImage painted(folder + "/hill.paint/paint_density.png");
        QVERIFY(!painted.isNull());
        QCOMPARE(QImage(path("copy/hill.paint/paint_density.png")), painted);
        SUCCEEDS("render copy/hill.sward -o hill.png --size 96x54");
    }

    void drawsOrRefusesUnderAMemoryCap()
    {
        SKIP_ON_WINDOWS("It caps the memory with setrlimit.");
        const auto capped = [&](const QString &options) {
            return sward("render meadow -o capped.png --quality low " + options, {}, quint64(2) << 30);
        };
        for (const int side : {4097, 8193}) {
            writeFile(path("%1.r16").arg(side), {});
            QVERIFY(QFile::resize(path("%1.r16").arg(side), qint64(2) * side * side));
        }
        QCOMPARE(capped("--size 64x36 --set terrain_heightmap=4097.r16").status, 0);
        const Outcome crowded =
            capped("--size 64x36 --set terrain_heightmap=8193.r16 --set color_map=8193.r16");
        QCOMPARE(crowded.status, 1);
        VERIFY_CONTAINS(crowded.errors, "not enough memory");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
