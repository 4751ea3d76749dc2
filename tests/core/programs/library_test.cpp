// Modules put together: includes, hooks, effects, programs and their keys, and broken text of every kind.
#include "core/glsl/built_ins.h"
#include "core/glsl/glslang_check.h"
#include "core/glsl/linker.h"
#include "core/glsl/rewriting.h"
#include "core/glsl/stage_names.h"
#include "core/glsl/tokens.h"
#include "core/look/values.h"
#include "core/modules/declarations_file.h"
#include "core/modules/parameter_reader.h"
#include "core/programs/assembly.h"
#include "core/programs/build_library.h"
#include "core/programs/level_code.h"
#include "core/scene/forms.h"
#include "tests/core/support/shaders.h"

#include <QRandomGenerator>
#include <QTest>

using namespace sward;
using namespace sward::test;

namespace {

ModuleTexts edited(const QString &module, const QString &before, const QString &after)
{
    return {{module, builtInModule(module)->replace(before, after)}};
}

QString doubling(const QString &first, const QString &each, int count)
{
    QString text = first + u'\n';
    for (int i = 1; i <= count; ++i)
        text += each.arg(i).arg(i - 1) + u'\n';
    return text;
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void builtInsAreFlawless()
    {
        const LibraryPtr library = buildLibrary({}, {});
        QCOMPARE(faultsOfEveryProgram(*library), "");
        QVERIFY(!assemblePrograms(*library).isEmpty());
        QCOMPARE(library->parameter("wind_speed")->group, "wind");
        QCOMPARE(library->parameter("blade_height")->group, "");
        QVERIFY(library->modules.indexOf("wind.glsl") < library->modules.indexOf("topdown.glsl"));
    }

    void copiesOfTheBuiltInsAreFlawlessToo()
    {
        ModuleTexts copies;
        for (const QString &module : QStringList(buildLibrary({}, {})->modules))
            copies.insert(module, *builtInModule(module));
        QCOMPARE(faultsOfEveryProgram(*buildLibrary(copies, {})), "");
    }

    void commentsAndSpacingChangeNoProgram()
    {
        const auto before = programKeys(*buildLibrary({}, {}));
        QString text = "// 草 and é\n\n" + *builtInModule("wind.glsl");
        text.replace("    ", "\t")
            .replace("return ", "return /* why */\n ")
            .replace("@default(", "@default( ");
        QCOMPARE(
            programKeys(*buildLibrary({{"wind.glsl", text + "\nfloat unreached() { return 1.0; }"}}, {})),
            before);
    }

    void anEditChangesOnlyTheProgramsThatReachIt()
    {
        const LibraryPtr library = buildLibrary(edited("trees.glsl", "return ", "return (true) ? "), {});
        const auto before = programKeys(*buildLibrary({}, {}));
        int changed = 0;
        for (const AssembledProgram &program : assemblePrograms(*library)) {
            const bool reachesIt = (program.vertex.text + program.fragment.text).contains("(true) ?");
            QCOMPARE(program.key != before[program.name], reachesIt);
            changed += reachesIt;
        }
        QVERIFY(changed > 0 && changed < before.size());
    }

    void includesEachFileOnce()
    {
        ModuleTexts modules =
            windEffect("wind.gust *= twice(HALF);",
                       "#include \"lib/b.glsl\"\n#include \"lib/a.glsl\"\n#include \"shared/noise.glsl\"\n");
        modules.insert("lib/a.glsl", "#define HALF \\\n  0.5\nuniform float lib_gain;");
        modules.insert("lib/b.glsl",
                       "#include \"a.glsl\"\nfloat twice(float x) { return lib_gain * x / HALF; }");
        modules.insert("scraps.glsl", "not included, so never compiled {");
        const LibraryPtr library = buildLibrary(modules, {});
        QCOMPARE(faultsOfEveryProgram(*library), "");
        QVERIFY(library->parameter("lib_gain"));
        QVERIFY(library->modules.contains("scraps.glsl"));
    }

    void reportsAFaultAtTheArtistsLine_data()
    {
        QTest::addColumn<ModuleTexts>("modules");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const ModuleTexts &modules, int line, const char *words) {
            QTest::newRow(name) << modules << QString("%1:%2: error").arg(modules.lastKey()).arg(line)
                                << QString(words);
        };
        row("typo", windEffect("/* é\n草 */ wind.gust = gusst;"), 5, "gusst");
        row("int for float", windEffect("float x = 1;"), 4, "convert");
        row("stray character", windEffect("wind.gust = 1.0 − 2.0;"), 4, "U+2212");
        row("open brace", windEffect("if (true) {"), 3, "never closed");
        row("extra brace", windEffect({}, "\n}\n"), 2, "closes nothing");
        row("open comment", {{"wind.glsl", "\n/* never"}}, 2, "comment");
        row("missing include", windEffect({}, "\n#include \"gone.glsl\"\n"), 2, "gone.glsl");
        row("include above the folder", windEffect({}, "#include \"../../etc/passwd\"\n"), 1, "no file");
        row("angle include", windEffect({}, "#include <a.glsl>\n"), 1, "\"name.glsl\"");
        row("include cycle", {{"wind.glsl", "#include \"x.glsl\""}, {"x.glsl", "\n#include \"wind.glsl\""}},
            2, "wind.glsl → x.glsl → wind.glsl");
        row("binary", {{"wind.glsl", QString::fromLatin1("\x89PNG\r\n\x1a\n\0\0", 10)}}, 1, "binary");
        row("too long", {{"wind.glsl", QString(longestSource + 1, u' ')}}, 1, "too long");
        row("missing hook", {{"clouds.glsl", ""}}, 1, "float cloud_shade(vec2 place, float time)");
        row("hook's signature", {{"ground.glsl", "\nvec3 ground_color(vec3 p) { return p; }"}}, 2,
            "vec3 ground_color(vec2 place)");
        row("effect's signature", {{"e.glsl", "// @effect(wind)\nfloat e(float x) { return x; }"}}, 2,
            "Wind e(Wind wind,");
        row("unknown chain", {{"e.glsl", "// @effect(rain)\nfloat e(float x) { return x; }"}}, 1,
            "@effect(color)");
        row("main", {{"ground.glsl", "void main() {}"}}, 1, "no main");
        row("gl_", windEffect("\nwind.gust = gl_FragCoord.x;"), 5, "gl_FragCoord");
        row("mutable global", windEffect({}, "\nfloat total = 0.0;\n"), 2, "const or uniform");
        row("version", windEffect({}, "#version 330\n"), 1, "#version");
        row("a later module's name", windEffect({}, "\nuniform float blade_height;\n"), 2, "“blade_height”");
        row("a uniform of the passes", windEffect({}, "\nuniform vec3 view_eye;\n"), 2, "“view_eye”");
        row("a uniform's initializer", windEffect({}, "\nuniform float gain = 0.5;\n"), 2, "@default(0.5)");
        row("a respelled name", windEffect("wind.gust = wave();", "float wave(float x) { return x; }\n"), 5,
            "'wave'");
        row("open brace above an effect", windEffect({}, "\nfloat half_typed() {\n"), 2, "never closed");
        row("a name that others read", edited("shared/math.glsl", "heading(", "bearing("), 1,
            "must declare “heading”");
        row("missing semicolon", windEffect("wind.gust = 1.0"), 5,
            "syntax error at 'return', expecting ',' or ';'");
        row("macro bomb",
            windEffect("float x = M40;", doubling("#define M0 1.0", "#define M%1 M%2 + M%2", 40)), 43,
            "macros");
        row("argument bomb",
            windEffect("float x = M9(1.0);",
                       doubling("#define M0(x) x + x", "#define M%1(x) M%2(M%2(x))", 9)),
            12, "macros");
        row("self-made macro", windEffect("float x = A;", "#define A B\n#define B A\n"), 6, "undeclared");
        row("call bomb",
            windEffect({},
                       doubling("float f0() { return 1.0; }", "float f%1() { return f%2() + f%2(); }", 40)),
            41, "too large");
        const QString sines = "float f%1(float x) { return f%2(x) + f%2(x * 1.7); }";
        row("a deep tree of calls",
            windEffect("wind.gust = f16(time);", doubling("float f0(float x) { return sin(x); }", sines, 16)),
            17, "“f16” makes a shader too large");
        row("many calls of a shared helper",
            windEffect(QString("wind.gust += fractal_noise(place += 1.0, 1u);").repeated(120)), 2,
            "“mine” makes");
        const QString heavy = QString("h += fractal_noise(place += 1.0, 1u);").repeated(30);
        row("a hook that the passes call often",
            {{"terrain.glsl", "uniform float field_size;\nvec2 field_uv(vec2 place) { return place; }\n"
                              "float terrain_height(vec2 place) { float h = 0.0;" +
                                  heavy + "return h; }"}},
            3, "“terrain_height” makes");
        row("a loop that is unrolled",
            windEffect("float a[8]; for (int i = 0; i < 8; i++) { float h = 0.0;" + heavy + "a[i] = h; }"), 2,
            "“mine” makes");
        row("recursion", windEffect("wind.gust = f(time);", "float f(float x) {\nreturn f(x - 1.0); }\n"), 2,
            "“f” calls itself");
        row("recursion among overloads",
            windEffect("wind.gust = f(place);",
                       "float f(float x) {\nreturn f(x - 1.0); }\nfloat f(vec2 p) { return f(p.x); }\n"),
            2, "“f” calls itself");
        row("mutual recursion",
            windEffect("wind.gust = odd(3);", "float odd(int n);\nfloat even(int n) {\nreturn odd(n - 1); }\n"
                                              "float odd(int n) { return even(n - 1); }\n"),
            3, "leads back to “even”");
    }

    void reportsAFaultAtTheArtistsLine()
    {
        QFETCH(ModuleTexts, modules);
        QFETCH(QString, place);
        QFETCH(QString, words);
        const QString found = listed(validate(*buildLibrary(modules, {})));
        const QString first = found.section(u'\n', 0, 0);
        QVERIFY2(first.startsWith(place) && first.contains(words), qPrintable(found));
    }

    void marksTheFaultyToken()
    {
        const Diagnostics found = validate(*buildLibrary(windEffect("\t/* 草 */ wind.gust = gusst;"), {}));
        QCOMPARE(found.first().place, (SourcePlace{"mine.glsl", 4, 22}));
        QCOMPARE(found.first().length, 5);
    }

    void marksTheTokenOfASyntaxError()
    {
        const Diagnostics found = validate(*buildLibrary(windEffect("wind.gust = (1.0) * (2.0 + );"), {}));
        QCOMPARE(found.first().place, (SourcePlace{"mine.glsl", 4, 28}));
    }

    void reportsEachFaultyLineOnce()
    {
        const Diagnostics found =
            validate(*buildLibrary(windEffect("wind.bend = one.xy + two;\nwind.gust = three();"), {}));
        QVERIFY2(found.size() == 2 && found[0].place.line == 4 && found[1].place.line == 5,
                 qPrintable(listed(found)));
    }

    void everyFormHasItsFileAndCompilesInEveryStage()
    {
        const LibraryPtr library = buildLibrary({}, {.layers = {{"any1"}}});
        const Linker linker(withPrefix(library->code, "any1", anyLayer));
        const auto faultsOf = [&](const QString &header, const Code &stage, StageKind kind,
                                  const QStringList &entries = {}) {
            const Diagnostics found =
                checkWithGlslang(writeStage(fillTemplate(header), linker.link(stage, entries)), kind);
            return hasErrors(found) ? listed(found) : QString();
        };
        const auto programs = programKeys(*library);
        QStringList files;
        for (const Form &form : formTable()) {
            files.append("forms/" + form.name + ".glsl");
            for (const QString &pass : {form.name, sowingProgram(form.name)})
                QVERIFY2(programs.contains(pass) != programs.contains(layerProgram(pass, "any1")),
                         qPrintable(pass));
            const Code exported = builtInStage(
                form.cutsOut ? "export/plants/cutout.glsl" : "export/plants/solid.glsl", form.name);
            QCOMPARE(faultsOf("portable header", exported, StageKind::Vertex, {"sward_vertex"}), "");
            QCOMPARE(faultsOf("portable header", exported, StageKind::Fragment, {"sward_pixel"}), "");
            const auto bakeFaults = [&](const QString &stage) {
                return faultsOf("desktop header", builtInStage(stage, form.name), StageKind::Fragment);
            };
            QCOMPARE(bakeFaults("export/gltf/plant.frag"), "");
            QCOMPARE(bakeFaults("export/gltf/cutout.frag").isEmpty(), form.cutsOut);
        }
        files.sort();
        QCOMPARE(files, builtInFolder("forms"));
        QCOMPARE(faultsOfEveryProgram(*library), "");
    }

    void largeCodeThatCompilesInSecondsPasses()
    {
        const auto faults = [](const QString &code, const QString &before = {}) {
            return listed(validate(*buildLibrary(windEffect(code, before), {}), true));
        };
        const QString noises = QString("wind.gust += fractal_noise(place += 1.0, 1u);").repeated(30);
        QCOMPARE(faults("for (int i = 0; i < 8; i++) {" + noises + "}"), "");
        QCOMPARE(faults("wind.gust = f(place);",
                        "float f(float x) { return x; }\nfloat f(vec2 p) { return f(p.x); }\n"),
                 "");
        // No program holds it, so a look that was saved with it still draws.
        QVERIFY(faults({}, "float f(float x) { return f(x); }\n").startsWith("mine.glsl:1: warning"));
    }

    void onlySoftwareGlRefusesManyLoopsInARow()
    {
        const auto looping = [](int turns) {
            const QString before =
                QString("float f(float x) { for (int i = 0; i < %1; i++) x *= x; return x; }\n");
            return buildLibrary(
                windEffect(QString("wind.gust = f(wind.gust);").repeated(20), before.arg(turns)), {});
        };
        QCOMPARE(listed(validate(*looping(40))), "");
        const QString found = listed(validate(*looping(40), true));
        QVERIFY2(found.startsWith("mine.glsl:3: error: “mine” gives a shader 20 loops"), qPrintable(found));
        QCOMPARE(listed(validate(*looping(4), true)), ""); // These are unrolled.
    }

    void aSingleFileShaderIsHeldToTheSameLimit()
    {
        const auto faults = [](int depth) {
            const QString text =
                doubling("float f0(float x) { return sin(x); }",
                         "float f%1(float x) { return f%2(x) + f%2(x * 1.7); }", depth) +
                QString("void mainImage(out vec4 c, vec2 p) { c = vec4(f%1(p.x)); }").arg(depth);
            return listed(validate(*buildLibrary({{"/toy.frag", text}}, {})));
        };
        QCOMPARE(faults(9), "");
        QVERIFY2(faults(12).startsWith("/toy.frag:13: error: “f12”"), qPrintable(faults(12)));
    }

    void aRespelledDeclarationHasItsNewName()
    {
        const Code code =
            withNames(parseSource("a.glsl", "float f() { return 1.0; }").declarations, {{"f", "g"}});
        QCOMPARE(code.first()->name, "g");
    }

    void letsAnArtistUseAnyNameOfAPass()
    {
        QSet<QString> names;
        for (const Pass &pass : builtInPasses()) {
            for (const DeclarationPtr &declaration : pass.vertex + pass.fragment) {
                if (!declaration->names.isEmpty() && canBeRenamed(*declaration))
                    names.insert(declaration->name);
            }
        }
        QVERIFY(names.contains("tint") && names.contains("position") && names.contains("Plant"));
        QVERIFY(names.contains("form_sow") && names.contains("card_point"));
        QString uniforms;
        QString reads;
        for (const QString &name : std::as_const(names)) {
            uniforms += QString("uniform float %1;\n").arg(name);
            reads += QString("wind.gust += %1;").arg(name);
        }
        QCOMPARE(faultsOfEveryProgram(*buildLibrary(windEffect(reads, uniforms), {})), QString());
    }

    void reportsANameThatCannotGiveWay()
    {
        for (const QString name : {"view_eye", "luminance", "sown"}) {
            const QString found =
                listed(validate(*buildLibrary(windEffect({}, "\nuniform float " + name + ";\n"), {})));
            QVERIFY2(found.startsWith("mine.glsl:2: error: Sward's own shaders use"), qPrintable(found));
        }
    }

    void helpersMayHaveAnyName_data()
    {
        QTest::addColumn<ModuleTexts>("modules");
        QTest::newRow("the shared helpers'") << windEffect(
            "wind.gust *= wave(square(luminance(vec3(time)))) * unit * Site(1.0).wave;",
            "float square(float x);\nfloat wave(float x) { return sin(x); }\nconst float unit = 1.0;\n"
            "struct Site { float wave; };\nfloat luminance(vec3 c) { return c.g; }\n"
            "float square(float x) { return x * x; }\n");
        QTest::newRow("macros over everyday words")
            << windEffect("wind.gust *= hash(t) * noise(site) * gust;",
                          "#define hash(p) fract(sin(p) * 4e4)\n#define noise(p) sin(p)\n#define t time\n"
                          "#ifndef site\n#define site 1.0\n#endif\n#define gust 2.0\n");
        QTest::newRow("uniforms named as the passes' variables") << windEffect(
            "wind.gust *= color.r * tint.g * value * position.x * normal;",
            "uniform vec3 color, tint;\nuniform float value, normal;\nuniform vec2 position;\n");

        const QString pasted =
            "#include \"lib.glsl\"\nconst float K = PI;\nfloat hash(float x) { return K * x; }\n";
        ModuleTexts modules = windEffect("wind.gust *= hash(square(time));", "#define PI 3.14\n" + pasted);
        modules.insert("lib.glsl", "float square(float x) { return x; }");
        modules.insert(
            "other.glsl",
            "#define PI 3.1416\n#define random 4\n" + pasted +
                "// @effect(color)\nvec3 other(vec3 c, Leaf leaf, float t) { return c * hash(square(t)); }");
        modules.insert("trees.glsl", *builtInModule("trees.glsl"));
        QTest::newRow("the same in two files") << modules;
    }

    void helpersMayHaveAnyName()
    {
        QFETCH(ModuleTexts, modules);
        QCOMPARE(faultsOfEveryProgram(*buildLibrary(modules, {})), "");
    }

    void aHelperHidesAnotherOnlyInItsOwnFile()
    {
        const LibraryPtr library =
            buildLibrary(windEffect("wind.gust *= wave(time);", "float wave(float x) { return x; }\n"), {});
        const auto wavesReachedBy = [&](const QString &function) {
            QStringList files;
            for (const DeclarationPtr &declaration : Linker(library->code).reach({function})) {
                if (asWritten(declaration->name) == u"wave")
                    files.append(declaration->place.file);
            }
            return files;
        };
        QCOMPARE(wavesReachedBy("mine"), QStringList{"mine.glsl"});
        QCOMPARE(wavesReachedBy("wind_flutter"), QStringList{"shared/math.glsl"});
    }

    void whatIsSwitchedOffGetsNoControl()
    {
        const LibraryPtr library = buildLibrary(
            windEffect("wind.gust *= gain_at(place);",
                       "#define MODE 2\n#if MODE == 1\nuniform float gain; // @default(0.2) @field\n"
                       "#elif defined(MODE)\nuniform float gain; // @default(0.9) @field\n#endif\n"
                       "#if 0\n#include \"gone.glsl\"\nuniform float unused;\nfloat total;\n"
                       "// @effect(wind)\nWind old(Wind w, vec2 p, float t) { return w; }\n#endif\n"),
            {});
        QCOMPARE(faultsOfEveryProgram(*library), "");
        QCOMPARE(library->parameter("gain")->defaultValue.toDouble(), 0.9);
        QVERIFY(!library->parameter("unused") && !library->parameter("old_bypass"));
    }

    void aMissingSemicolonDoesNotHideAnEffect()
    {
        const QString found = listed(validate(*buildLibrary(windEffect({}, "const float k = 1.0\n"), {})));
        QVERIFY2(found.contains("mine.glsl:3: error: syntax error"), qPrintable(found));
    }

    void warnsOfAnEffectThatMarksNothing()
    {
        const ModuleTexts modules{
            {"e.glsl", "// @effect(wind)\n\nWind e(Wind w, vec2 p, float t) { return w; }"}};
        const QString found = listed(validate(*buildLibrary(modules, {})));
        QVERIFY2(found.startsWith("e.glsl:1: warning: This @effect does nothing"), qPrintable(found));
    }

    void countsTextureUnits()
    {
        QString uniforms;
        QString reads;
        for (int i = 0; i < 17; ++i) {
            uniforms += QString("uniform sampler2D map%1;\n").arg(i);
            reads += QString("wind.gust += map%1_at(place).r;").arg(i);
        }
        QCOMPARE(listed(validate(*buildLibrary(windEffect({}, uniforms), {}))), "");
        const QString found = listed(validate(*buildLibrary(windEffect(reads, uniforms), {})));
        QVERIFY2(found.startsWith("mine.glsl:17: error") && found.contains("only 16"), qPrintable(found));
    }

    void guardsOnlyLoopsThatMightNotEnd_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isGuarded");
        for (const char *code :
             {"for (int i = 0; i < 8; i++) wind.gust += float(i);", "for (int i = STEPS; i >= -2; --i) {}",
              "for (float x = 0.0; x <= 1.0; x += 0.125) { for (int j = 0; j < COUNT; j++) {} }"})
            QTest::newRow(code) << QString(code) << false;
        for (const char *code :
             {"while (true) {}", "for (;;) {}", "do {} while (wind.gust < 1.0);",
              "for (int i = 0; i < 8; i--) {}", "for (int i = 0; i < 8; i += 0) {}",
              "for (int i = 0; i < 8; i++) i = 0;", "for (int i = 0; i < 8; i++) { reset(i); }",
              "for (int i = 0; i < 1000000; i++) {}", "int j = 0; for (int i = 0; i < 8; j++) {}",
              "for (float x = 1e9; x < 1000000010.0; x++) {}",
              "int COUNT = 99999; for (int i = 0; i < COUNT; i++) {}",
              "for (int i = 0; i < 99; i++) for (int j = 0; j < 99; j++) {}",
              "for (int i = 0; i < 99; i++) { spin(); }"})
            QTest::newRow(code) << QString(code) << true;
    }

    void guardsOnlyLoopsThatMightNotEnd()
    {
        QFETCH(QString, code);
        QFETCH(bool, isGuarded);
        const QString helpers = "#define STEPS 6\nconst int COUNT = 4;\nvoid reset(out int n) { n = 0; }\n"
                                "void spin() { for (int k = 0; k < 99; k++) {} }\n";
        const LibraryPtr library = buildLibrary(windEffect(code, helpers), {});
        QCOMPARE(faultsOfEveryProgram(*library), "");
        QCOMPARE(library->guardedLoops.isEmpty() ? 0 : library->guardedLoops.last().line, isGuarded ? 8 : 0);
        QCOMPARE(programKeys(*library).contains(loopCheckProgram), isGuarded);
        QVERIFY(std::ranges::none_of(library->code,
                                     [](const DeclarationPtr &d) { return d->text.contains("sward_turn"); }));
    }

    void aCopyOfEveryBuiltInModuleNeedsNoGuard()
    {
        ModuleTexts copies;
        const LibraryPtr plain = buildLibrary({}, {});
        for (const QString &module : plain->modules)
            copies[module] = *builtInModule(module);
        QVERIFY(buildLibrary(copies, {})->guardedLoops.isEmpty());
    }

    void theLoopCheckReachesEveryHook()
    {
        const LibraryPtr library = buildLibrary(windEffect("while (true) {}"), {});
        const QList<AssembledProgram> programs = assemblePrograms(*library);
        const QByteArray text =
            std::ranges::find(programs, QString(loopCheckProgram), &AssembledProgram::name)->fragment.text;
        for (const Hook &hook : library->hooks)
            QVERIFY2(text.contains(' ' + hook.prototype->name.toUtf8() + '('),
                     qPrintable(hook.prototype->name));
    }

    void tapsAnyType()
    {
        const QString code =
            "if (sward_tap(true)) wind.bend = sward_tap(place) * sward_tap(time) * float(sward_tap(2));";
        QCOMPARE(faultsOfEveryProgram(*buildLibrary(windEffect(code), {})), "");
    }

    void declarationsLetAnotherToolCheckAModule()
    {
        const QString module =
            "#version 330\n" + declarationsFile(*buildLibrary({}, {})) +
            windEffect(
                "wind = wind_blow(place * blade_height_at(place), sward_time * still_noise(place, 1u));")
                .first();
        QCOMPARE(listed(checkWithGlslang({module.toUtf8(), {}}, StageKind::Fragment)), "");
    }

    /// A seeded sample of them is read, which is where Sward's own code could crash, and a smaller one goes
    /// all the way to the compiler. With SWARD_EXHAUSTIVE set, all of them do.
    void survivesPrefixesOfEveryModule()
    {
        const bool isExhaustive = qEnvironmentVariableIsSet("SWARD_EXHAUSTIVE");
        QRandomGenerator random(4);
        for (const QString &module : buildLibrary({}, {})->modules + builtInFolder("operators")) {
            const QString text = *builtInModule(module);
            for (int length = 0; length < text.size(); length += isExhaustive ? 1 : random.bounded(1, 12)) {
                readLastDeclaration(parseSource(module, text.first(length)));
                if (isExhaustive || random.bounded(150) == 0)
                    checkSurvives({{module, text.first(length)}});
            }
        }
    }

    void survivesRandomEdits()
    {
        QRandomGenerator random(5);
        const QStringList modules = buildLibrary({}, {})->modules + builtInFolder("operators");
        const QStringList scraps = QString("( ) { } [ ; , # \\ \" /* // @ @node @operator @effect(wind) "
                                           "@phase( \n#define \n#include for( while( uniform struct")
                                       .split(u' ');
        const int rounds = qEnvironmentVariableIsSet("SWARD_EXHAUSTIVE") ? 2500 : 150;
        for (int round = 0; round < rounds; ++round) {
            const QString module = modules[random.bounded(modules.size())];
            QString text = *builtInModule(module);
            for (int edit = 0; edit < 4; ++edit)
                text.replace(random.bounded(text.size()), random.bounded(12),
                             scraps[random.bounded(scraps.size())]);
            checkSurvives({{round % 3 ? module : "/" + module, text}});
        }
    }

private:
    /// It is the only one that differs from the whole file's.
    static void readLastDeclaration(const SourceFile &file)
    {
        const DeclarationPtr last =
            file.declarations.value(file.declarations.size() - 1, std::make_shared<Declaration>());
        Diagnostics found = file.diagnostics;
        for (const Argument &variable :
             last->arguments + QList<Argument>{{{}, last->type, last->name, last->notes, last->place}}) {
            const auto parameter = readParameter(variable, found);
            QVERIFY2(!parameter || fits(*parameter, parameter->defaultValue),
                     qPrintable(file.text.right(100)));
            const auto phase = readPhase(variable, found);
            QVERIFY(!phase || !phase->speed.isEmpty());
        }
        for (const Diagnostic &diagnostic : found)
            QVERIFY(diagnostic.place.line <= file.text.count(u'\n') + 1);
    }

    static void checkSurvives(const ModuleTexts &modules)
    {
        const LibraryPtr library = buildLibrary(modules, {});
        for (const Diagnostic &diagnostic : validate(*library))
            QVERIFY2(!diagnostic.place.file.isEmpty() && !diagnostic.message.isEmpty(),
                     qPrintable(describe(diagnostic) + modules.first()));
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
