// The built-in programs on drivers that give no more than they must, and the logs of each maker's.
#include "core/glsl/built_ins.h"
#include "core/glsl/glslang_check.h"
#include "core/glsl/linker.h"
#include "core/glsl/rewriting.h"
#include "core/glsl/stage_names.h"
#include "core/glsl/tokens.h"
#include "core/programs/assembly.h"
#include "core/programs/build_library.h"
#include "core/programs/level_code.h"
#include "core/scene/forms.h"
#include "tests/core/support/shaders.h"

#include <QDirIterator>
#include <QTest>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

using namespace sward;
using namespace sward::test;

namespace {

/// Unspecialized, so each has every feature and style. Those of the bakes come last.
QList<AssembledProgram> everyBuiltInProgram()
{
    Graph graph = sumOf("noise", 5, "blade_height");
    graph.layers = {{"any1"}};
    const LibraryPtr library = buildLibrary(windEffect("while (sward_tap(time) < 0.0) {}"), graph);
    QList<AssembledProgram> programs = assemblePrograms(*onLevel(library));
    const Assembler assembler(*library, library->previewCode);
    for (const Operator &kind : library->operators)
        programs.append(assembler.program(thumbnailProgram(kind)));
    for (const QString &file : builtInFolder("compute").filter(".comp"))
        programs.append(assembleCompute(QFileInfo(file).baseName()));

    const Linker linker(withPrefix(library->previewCode, "any1", anyLayer));
    const auto addBake = [&](const QString &stage, const QString &form = {}) {
        const auto written = [&](const Code &code) {
            return writeStage(fillTemplate("desktop header"), linker.link(code));
        };
        programs.append({stage + u' ' + form, written(builtInStage("passes/fullscreen.vert")),
                         written(builtInStage(stage, form))});
    };
    for (const QString &stage : builtInFolder("export/textures").filter(".frag"))
        addBake(stage);
    addBake("export/layers/survey.frag");
    addBake("export/gltf/ground.frag");
    addBake("export/gltf/model.frag", "model");
    for (const Form &form : formTable()) {
        addBake("export/gltf/plant.frag", form.name);
        if (form.cutsOut)
            addBake("export/gltf/cutout.frag", form.name);
    }
    return programs;
}

/// The least that OpenGL 3.3 promises, and for compute stages 4.3.
TBuiltInResource leastLimits()
{
    TBuiltInResource least = *GetDefaultResources();
    least.maxVertexAttribs = least.maxVertexTextureImageUnits = least.maxTextureImageUnits = 16;
    least.maxCombinedTextureImageUnits = 48;
    least.maxVertexUniformComponents = least.maxFragmentUniformComponents = 1024;
    least.maxVaryingComponents = 60;
    least.maxTransformFeedbackInterleavedComponents = 64;
    least.maxDrawBuffers = 8;
    least.maxComputeUniformComponents = 512;
    return least;
}

struct StageUse {
    QString log;
    int uniformComponents = 0; ///< With a whole vector for each scalar, as a driver may lay them out.
    int textures = 0;
    int inputVectors = 0;
    int outputVectors = 0;
};

StageUse measureStage(const QByteArray &text, EShLanguage kind)
{
    const auto lock = lockGlslang();
    const TBuiltInResource limits = leastLimits();
    glslang::TShader shader(kind);
    const char *source = text.constData();
    shader.setStrings(&source, 1);
    glslang::TProgram program;
    program.addShader(&shader);
    const bool forwardCompatible = true;
    const bool isBuilt = shader.parse(&limits, 330, forwardCompatible, EShMsgDefault) &&
                         program.link(EShMsgDefault) &&
                         program.buildReflection(EShReflectionIntermediateIO | EShReflectionAllIOVariables);
    StageUse use{(QString::fromUtf8(shader.getInfoLog()) + program.getInfoLog()).trimmed()};
    if (!isBuilt)
        return use;

    // OpenGL's numbers for types, since core has no header of it.
    const QMap<int, int> matrixColumns{{0x8B5A, 2}, {0x8B5B, 3}, {0x8B5C, 4}};
    const QList<int> samplers{0x8B5E, 0x8B62, 0x8DC1};
    const auto vectorsOf = [&](const glslang::TObjectReflection &object) {
        return object.name.starts_with("gl_")
                   ? 0
                   : std::max(object.size, 1) * matrixColumns.value(object.glDefineType, 1);
    };
    for (int i = 0; i < program.getNumUniformVariables(); ++i) {
        const glslang::TObjectReflection &uniform = program.getUniform(i);
        if (samplers.contains(uniform.glDefineType))
            use.textures += vectorsOf(uniform);
        else if (uniform.index < 0) // in no block
            use.uniformComponents += 4 * vectorsOf(uniform);
    }
    for (int i = 0; i < program.getNumPipeInputs(); ++i)
        use.inputVectors += vectorsOf(program.getPipeInput(i));
    for (int i = 0; i < program.getNumPipeOutputs(); ++i)
        use.outputVectors += vectorsOf(program.getPipeOutput(i));
    return use;
}

/// What a driver that gives no more than OpenGL 3.3 or 4.1 promises could refuse a program for.
QStringList strictFaults(const AssembledProgram &program)
{
    const TBuiltInResource least = leastLimits();
    QStringList faults;
    const auto hold = [&](const char *what, int count, int most) {
        if (count > most)
            faults.append(QString("%1 %2").arg(count).arg(what));
    };
    const auto measure = [&](const AssembledStage &stage, EShLanguage kind) {
        if (stage.text.isEmpty())
            return StageUse();
        const StageUse use = measureStage(stage.text, kind);
        faults += use.log;
        if (kind != EShLangCompute)
            faults += measureStage(QByteArray(stage.text).replace("#version 330", "#version 410"), kind).log;
        hold("textures", use.textures, least.maxTextureImageUnits);
        return use;
    };
    const StageUse vertex = measure(program.vertex, EShLangVertex);
    const StageUse fragment = measure(program.fragment, EShLangFragment);
    const StageUse compute = measure(program.compute, EShLangCompute);
    hold("vertex uniform components", vertex.uniformComponents, least.maxVertexUniformComponents);
    hold("fragment uniform components", fragment.uniformComponents, least.maxFragmentUniformComponents);
    hold("compute uniform components", compute.uniformComponents, least.maxComputeUniformComponents);
    hold("attributes", vertex.inputVectors, least.maxVertexAttribs);
    hold("draw buffers", fragment.outputVectors, least.maxDrawBuffers);
    if (program.fragment.text.isEmpty())
        hold("feedback components", 4 * vertex.outputVectors,
             least.maxTransformFeedbackInterleavedComponents);
    else
        hold("varying components", 4 * vertex.outputVectors, least.maxVaryingComponents);

    // Mesa lets `centroid` differ between the stages, which GLSL 3.30 and 4.10 do not.
    static const QRegularExpression input(R"(^((?:\w+ )*)in (\w+ \w+;))",
                                          QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : input.globalMatch(QString::fromUtf8(program.fragment.text))) {
        if (!program.vertex.text.contains(('\n' + match.captured(1) + "out " + match.captured(2)).toUtf8()))
            faults.append("no output for " + match.captured());
    }
    faults.removeAll(QString());
    return faults;
}

/// Those of the call whose parenthesis is at `open`. NaN for any that is more than a number.
QList<double> literalArguments(const Tokens &tokens, int open)
{
    QStringList texts{QString()};
    for (int at = open + 1, end = closingBracket(tokens, open); at < end; ++at) {
        if (tokens[at].is(u','))
            texts.emplaceBack();
        else
            texts.last() += tokens[at].text;
        if (tokens[at].is(u'('))
            at = closingBracket(tokens, at);
    }
    QList<double> numbers;
    for (const QString &text : std::as_const(texts)) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        numbers.append(isNumber ? number : qQNaN());
    }
    return numbers;
}

/// The words at which the text alone shows that GLSL leaves the result to the driver, each with its line.
QStringList undefinedUses(const QString &text)
{
    // Keywords of later versions and of some drivers, which glslang takes for names in 3.30 and 4.10.
    static const QStringList reserved =
        QString("buffer coherent noise1 noise2 noise3 noise4 packed precise readonly resource restrict "
                "row_major shared writeonly")
            .split(u' ');
    static const QStringList derivatives{"texture", "dFdx", "dFdy", "fwidth"};
    static const QStringList branches{"if", "for", "while", "switch", "discard"};
    const Tokens tokens = tokenizeCode(text);
    QStringList found;
    int depth = 0;
    bool hasBranched = false;
    for (int at = 0; at + 1 < tokens.size(); ++at) {
        const Token &token = tokens[at];
        depth += int(token.is(u'{')) - int(token.is(u'}'));
        hasBranched = depth > 0 && (hasBranched || (branches.contains(token.text) && !token.inDirective));
        const bool isCall = token.kind == Token::Kind::Word && tokens[at + 1].is(u'(');
        const QList<double> given = isCall ? literalArguments(tokens, at + 1) : QList<double>();
        const bool isName = tokens[at + 1].kind != Token::Kind::Word;
        if ((isName && reserved.contains(token.text)) ||
            (isCall && hasBranched && derivatives.contains(token.text)) ||
            (token.is(u"smoothstep") && given.size() == 3 && given[0] >= given[1]) ||
            (token.is(u"clamp") && given.size() == 3 && given[1] > given[2]))
            found.append(QString("%1:%2").arg(token.text).arg(token.line));
    }
    return found;
}

} // namespace

class StrictDriverTest : public QObject {
    Q_OBJECT

private slots:
    void builtInsFitTheStrictestDriver()
    {
        QStringList faults;
        for (const AssembledProgram &program : everyBuiltInProgram()) {
            for (const QString &fault : strictFaults(program))
                faults.append(program.name + ": " + fault);
        }
        // These name more than is promised. Of the first two, a driver keeps only what feeds their one
        // result. The last is over only for a look that has every feature, or every image.
        faults.removeIf([](const QString &fault) {
            static const QRegularExpression known(
                R"(^(probe|loop_check|export/gltf/plant.frag \w+): 17 textures$|)"
                R"(^(probe|loop_check): 1[0-7]\d\d fragment uniform components$|)"
                R"(^export/gltf/plant.frag stem: 10\d\d fragment uniform components$)");
            return known.match(fault).hasMatch();
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theStrictestDriverRefuses_data()
    {
        QTest::addColumn<QByteArray>("vertex");
        QTest::addColumn<QByteArray>("fragment");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char *fault, const char *vertex, const char *fragment) {
            QTest::newRow(fault) << QByteArray(vertex) << QByteArray(fragment) << QString(fault);
        };
        const char *plain = "void main() {}";
        row("'fma'", "void main() { fma(1.0, 1.0, 1.0); }", plain);
        row("unexpected SAMPLE", plain, "void main() { float sample; }");
        row("WARNING", plain, "#extension GL_none : enable\nvoid main() {}");
        row("1028 vertex uniform components",
            "uniform float a[253]; uniform mat4 b; void main() { gl_Position = b[0] * a[gl_VertexID]; }",
            plain);
        row("1028 fragment uniform components", plain,
            "uniform float a[256], b; void main() { gl_FragDepth = a[int(b)]; }");
        row("17 textures", plain, "uniform sampler2D a[17]; void main() { texture(a[16], vec2(0.0)); }");
        row("17 attributes", "in float a[17]; void main() {}", plain);
        row("64 varying components", "out float a[16]; void main() {}", plain);
        row("68 feedback components", "out vec4 sown[17]; void main() {}", "");
        row("9 draw buffers", plain, "out vec4 a[9]; void main() {}");
        row("no output for in float a", "centroid out float a; void main() {}", "in float a; void main() {}");
    }

    void theStrictestDriverRefuses()
    {
        QFETCH(QByteArray, vertex);
        QFETCH(QByteArray, fragment);
        QFETCH(QString, fault);
        const QByteArray header = "#version 330 core\n";
        const QString found =
            strictFaults({{}, {header + vertex}, {fragment.isEmpty() ? fragment : header + fragment}})
                .join(u'\n');
        QVERIFY2(found.contains(fault), qPrintable(found));
    }

    void builtInsLeaveNothingToTheDriver()
    {
        QCOMPARE(undefinedUses(
                     "float f(float x) { return smoothstep(0.5, -0.5, x) + smoothstep(1.0, 1.0, x); }\n"
                     "float g(float x) { return clamp(min(x, 2.0), 1.0, 0.0) + smoothstep(0.0, x, 1.0); }\n"
                     "float h(float x) { if (x < 0.0) discard; return fwidth(x); }\n"
                     "float i(float packed) { return dFdx(1.0); }"),
                 QStringList({"smoothstep:1", "smoothstep:1", "clamp:2", "fwidth:3", "packed:4"}));
        QDirIterator files(":/shaders", {"*.glsl*", "*.vert", "*.frag", "*.comp", "*.gdshader*"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QStringList found = undefinedUses(QString::fromUtf8(file.readAll()));
            QVERIFY2(found.isEmpty(), qPrintable(file.fileName() + ": " + found.join(u' ')));
        }
    }

    void readsEveryDriversLog()
    {
        const AssembledStage stage{"#version 330\n  x = oops;\n", {{}, {"wind.glsl", 40}}};
        for (const char *log :
             {"0:2(7): error: `oops' undeclared\n", "0(2) : error C1008: undefined variable \"oops\"",
              "ERROR: 0:2: 'oops' : undeclared identifier\nERROR: 1 compilation errors.",
              // NVIDIA's linker, AMD, Intel on Windows, and Apple.
              "Vertex info\n-----------\n0(2) : fatal error C9999: cannot read \"oops\"\n",
              ("Fragment shader failed to compile with the following errors:\nERROR: 0:2: error(#143) "
               "Undeclared identifier: oops\nERROR: error(#273) 1 compilation errors.  No code generated\n"),
              "ERROR: 1:2: 'oops' : undeclared identifier \r\nERROR: 1:2: '' : compilation terminated\r\n",
              "ERROR: 0:2: Use of undeclared identifier 'oops'\n"}) {
            const Diagnostics found = mapDriverLog(log, stage);
            QCOMPARE(found.size(), 1);
            QCOMPARE(found[0].place, (SourcePlace{"wind.glsl", 40, 7}));
            QVERIFY(hasErrors(found));
            QVERIFY2(!found[0].message.contains("error"), qPrintable(found[0].message));
        }
        QVERIFY(!hasErrors(mapDriverLog("WARNING: 0:2: warning(#402) Implicit truncation of vector", stage)));
        QVERIFY(!hasErrors(mapDriverLog("0:2(3): warning: `x' used uninitialized", stage)));
        QVERIFY(hasErrors(mapDriverLog("error: too many varyings", stage)));
    }
};

QTEST_GUILESS_MAIN(StrictDriverTest)
#include "strict_driver_test.moc"
