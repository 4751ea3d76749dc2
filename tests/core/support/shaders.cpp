#include "tests/core/support/shaders.h"

#include "core/glsl/glslang_check.h"
#include "core/programs/assembly.h"

#include <QDir>

namespace sward::test {

QString listed(const Diagnostics &diagnostics)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : diagnostics)
        lines.append(describe(diagnostic));
    return QDir::fromNativeSeparators(lines.join(u'\n'));
}

QString faultsOfEveryProgram(const ShaderLibrary &library)
{
    Diagnostics faults = validate(library);
    for (const AssembledProgram &program :
         hasErrors(faults) ? QList<AssembledProgram>() : assemblePrograms(library)) {
        Diagnostics own = checkWithGlslang(program.vertex, StageKind::Vertex);
        if (!program.fragment.text.isEmpty())
            own += checkWithGlslang(program.fragment, StageKind::Fragment);
        if (hasErrors(own))
            faults += own;
    }
    return listed(faults);
}

QMap<QString, QByteArray> programKeys(const ShaderLibrary &library)
{
    QMap<QString, QByteArray> keys;
    for (const AssembledProgram &program : assemblePrograms(library))
        keys.insert(program.name, program.key);
    return keys;
}

ModuleTexts windEffect(const QString &code, const QString &before)
{
    return {{"mine.glsl", before + "// @effect(wind)\nWind mine(Wind wind, vec2 place, float time)\n{\n" +
                              code + "\n    return wind;\n}\n"}};
}

Graph sumOf(const QString &operatorName, int count, const QString &parameter)
{
    Graph graph;
    QString driven = parameter;
    for (int i = 1; i <= count; ++i) {
        const QString node = operatorName + QString::number(i);
        const QString math = "math" + QString::number(i);
        graph.nodes.insert({{node, {operatorName}}, {math, {"math"}}});
        graph.wires.insert({{std::exchange(driven, math + "_b"), math}, {math + "_a", node}});
    }
    return graph;
}

} // namespace sward::test
