#include "core/hlsl/hlsl_code.h"

#include "core/export/export_text.h"
#include "core/export/target.h"
#include "core/faults/system_error.h"
#include "core/glsl/linker.h"
#include "core/hlsl/spirv.h"

#include <QRegularExpression>

namespace sward {
namespace {

using Kind = HlslUniform::Kind;

const QString boundPrefix = QStringLiteral("_sw_");

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::MultilineOption);
}

QRegularExpression anyWord(const QStringList &words, const QString &after = {})
{
    return pattern(R"(\b()" + words.join(u'|') + R"()\b)" + after);
}

/// SPIRV-Cross would merge two underscores in a row.
QString prefixed(const QString &prefix, const QString &name)
{
    return name.startsWith(prefix.chopped(1)) ? name : prefix + (name.startsWith(u'_') ? u'x' + name : name);
}

/// A whole shader, in which values are plain globals: engines lay out their constant buffers themselves.
AssembledStage shaderOf(Code code)
{
    const DeclarationPtr entry = code.last();
    for (DeclarationPtr &declaration : code) {
        if (declaration->kind == Declaration::Kind::Uniform && !declaration->type.contains(u"sampler"))
            declaration = withText(
                *declaration, QString::fromUtf8(declaration->text).replace(anyWord({"uniform"}), "       "));
    }
    QString locals;
    QStringList arguments;
    for (const Argument &argument : entry->arguments) {
        locals += argument.type + u' ' + argument.name + "; ";
        arguments.append(argument.name);
    }
    const Blanks call{{"locals", locals}, {"function", entry->name}, {"arguments", arguments.join(u", ")}};
    return writeStage(fillTemplate("desktop header"), code + generateCode("calling main", call));
}

/// No name stays as it was, since any may be a keyword, a macro or a function of the engine's.
void rename(spvc_compiler compiler, const std::vector<unsigned> &words, const QString &prefix)
{
    constexpr size_t headerWords = 5;
    QHash<unsigned, QString> names;
    QSet<unsigned> locals;
    for (size_t at = headerWords; at < words.size(); at += words[at] >> SpvWordCountShift) {
        const unsigned *operands = words.data() + at + 1;
        const auto textAt = [&](int index) {
            return QString::fromUtf8(reinterpret_cast<const char *>(operands + index));
        };
        const unsigned operation = words[at] & SpvOpCodeMask;
        if (operation == SpvOpName)
            names[operands[0]] = textAt(1).section(u'(', 0, 0);
        else if (operation == SpvOpMemberName)
            spvc_compiler_set_member_name(compiler, operands[0], operands[1], qPrintable("m_" + textAt(2)));
        else if (operation == SpvOpFunctionParameter ||
                 (operation == SpvOpVariable && operands[2] == SpvStorageClassFunction))
            locals.insert(operands[1]);
    }
    for (const auto &[id, name] : names.asKeyValueRange())
        spvc_compiler_set_name(compiler, id,
                               qPrintable(locals.contains(id) ? "v_" + name : prefixed(prefix, name)));
}

/// SPIRV-Cross writes every digit of a float.
QString withShortNumbers(const QString &text)
{
    QString shortened;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &number :
         pattern(R"(\b\d+\.\d{8,}(e[-+]\d+)?(?=f))").globalMatch(text)) {
        shortened +=
            text.mid(copied, number.capturedStart() - copied) + floatText(number.captured().toDouble());
        copied = number.capturedEnd();
    }
    return shortened + text.mid(copied);
}

/// Takes the stage's scaffolding away, and gives the prefix to the globals that SPIRV-Cross made up.
QString asLibrary(QString text, const QString &prefix)
{
    text.truncate(text.indexOf(pattern(R"(^void (vert|frag)_main\(\))")));
    QStringList madeUp{"mod", R"(spv[A-Z]\w*)"};
    for (const QRegularExpressionMatch &constant :
         pattern(R"(^static (?:const )?\w+ (_\d+)\b)").globalMatch(text))
        madeUp.append(constant.captured(1));
    return withShortNumbers(text.replace(anyWord(madeUp), prefix + R"(x\1)"));
}

void findUniforms(HlslCode &hlsl, const Code &code, const QString &prefix)
{
    static const QRegularExpression numeric("^(float|int|uint|bool)[234]?$");
    for (const DeclarationPtr &declaration : code) {
        if (declaration->kind != Declaration::Kind::Uniform)
            continue;
        for (const QString &name : declaration->names) {
            const QString spelling = prefixed(prefix, name);
            const QRegularExpressionMatch declared =
                pattern(R"(^(?:static (\w+)|Texture2D<float4>) )" + spelling +
                        R"((\[\d+\])?( :.*;\nSamplerState .*|;)\n)")
                    .match(hlsl.text);
            if (!declared.hasMatch())
                continue;
            const QString type = declared.captured(1);
            const QString extent = declared.captured(2);
            const bool isRead = hlsl.text.indexOf(anyWord({spelling}), declared.capturedEnd()) >= 0;
            const bool isBound = type.isEmpty();
            if (!isRead || isBound)
                hlsl.text.remove(declared.capturedStart(), declared.capturedLength());
            if (isRead && isBound) {
                const QString bound = boundPrefix + name;
                hlsl.text.replace(anyWord({spelling}), bound)
                    .replace(anyWord({u'_' + spelling + "_sampler"}), "sampler" + bound);
                hlsl.uniforms.append({Kind::Texture, name, bound, {}});
            } else if (isRead && extent.isEmpty() && type.contains(numeric)) {
                hlsl.uniforms.append({Kind::Value, name, spelling, type});
            }
        }
    }
}

/// Hands all the textures to each function that needs any.
void passTextures(HlslCode &hlsl)
{
    const QString parameters = hlsl.eachTexture("Texture2D _sw_%1, SamplerState sampler_sw_%1, ");
    const QString arguments = hlsl.eachTexture("_sw_%1, sampler_sw_%1, ");
    const QStringList needy{R"(_sw_\w+)"};
    if (arguments.isEmpty())
        return;
    QStringList functions{hlsl.entry};
    for (qsizetype known = -1; known != functions.size();) { // Again, since overloads go together.
        known = functions.size();
        for (const QRegularExpressionMatch &function :
             pattern(R"(^\w+ (\w+)\(.*\n\{\n((?: .*\n)*))").globalMatch(hlsl.text)) {
            if (!functions.contains(function.captured(1)) &&
                function.captured(2).contains(anyWord(needy + functions)))
                functions.append(function.captured(1));
        }
    }
    const QString names = functions.join(u'|');
    hlsl.text.replace(pattern(R"((?<=\s|[-(\[!~])()" + names + R"()\()"), R"(\1()" + arguments)
        .replace(pattern(R"(^(\w+ \w+\())" + arguments), R"(\1)" + parameters)
        .replace(", )", ")");
}

/// SPIRV-Cross refuses these, and does not say where they are.
Diagnostics findMissingFunctions(const Declaration &declaration)
{
    static const QStringList missing{"asinh", "acosh", "atanh"};
    Diagnostics faults;
    const QString text = QString::fromUtf8(declaration.text);
    for (const Token &token : tokenizeCode(text)) {
        if (missing.contains(token.text))
            faults.append({{declaration.place.file, declaration.firstLine + token.line - 1, token.column},
                           Exports::tr("HLSL has no %1. Write it with log and sqrt.").arg(token.text),
                           Diagnostic::Severity::Error,
                           int(token.text.size())});
    }
    return faults;
}

Diagnostics faultsOf(const Code &code, StageKind kind)
{
    const AssembledStage shader = shaderOf(code);
    if (const Spirv spirv = compileToSpirv(shader.text, kind); spirv.words.empty())
        return mapDriverLog(spirv.log, shader).mid(0, 1);
    try {
        std::ignore = translateToHlsl(code, kind, "sw_", HlslBinding::Globals);
        return {};
    } catch (const InternalError &error) { // Here it is the artist's code that is on trial.
        Diagnostics faults;
        for (const DeclarationPtr &declaration : code)
            faults += findMissingFunctions(*declaration);
        if (faults.isEmpty())
            faults.append({{}, Exports::tr("The look has no HLSL form: %1").arg(error.cause)});
        return faults;
    }
}

} // namespace

QString HlslUniform::assignment(const QString &numbers) const
{
    const int count = std::max(type.back().digitValue(), 1);
    const QString whole = numbers.contains(u' ') ? u'(' + numbers + u')' : numbers;
    const QString first = whole + u'.' + QStringLiteral("xyzw").first(count);
    const QString value =
        type.startsWith(u"float") ? first : QStringLiteral("(%1)round(%2)").arg(type, first);
    return spelling + " = " + value + u';';
}

QString HlslCode::assignment(const QString &name, const QString &numbers) const
{
    const auto found = std::ranges::find(uniforms, name, &HlslUniform::name);
    return found == uniforms.end() ? QString() : found->assignment(numbers);
}

QString HlslCode::eachTexture(const QString &pattern) const
{
    QString listed;
    for (const HlslUniform &uniform : uniforms) {
        if (uniform.kind == Kind::Texture)
            listed += pattern.arg(uniform.name);
    }
    return listed;
}

HlslCode translateToHlsl(const Code &code, StageKind kind, const QString &prefix, HlslBinding binding)
{
    constexpr unsigned shaderModel = 50;
    const Spirv spirv = compileToSpirv(shaderOf(code).text, kind);
    if (spirv.words.empty())
        throw InternalError(Exports::tr("The look has no HLSL form: %1").arg(spirv.log.simplified()));
    CrossCompiler compiler(spirv, SPVC_BACKEND_HLSL);
    rename(compiler.handle(), spirv.words, prefix);

    HlslCode hlsl{.entry = prefixed(prefix, code.last()->name)};
    hlsl.text = asLibrary(compiler.compile({{SPVC_COMPILER_OPTION_HLSL_SHADER_MODEL, shaderModel}}), prefix);
    findUniforms(hlsl, code, prefix);
    if (binding == HlslBinding::Arguments)
        passTextures(hlsl);
    hlsl.text = hlsl.text.replace(pattern(R"(\n{3,})"), "\n\n").trimmed();
    return hlsl;
}

Diagnostics checkForHlsl(const Snapshot &snapshot, Sites sites)
{
    Diagnostics faults = exportShaderFaults(snapshot, sites);
    if (!faults.isEmpty() || snapshot.look.modules.isEmpty())
        return faults;
    for (const ExportShader &stage : exportShaders(snapshot, sites)) {
        for (const Diagnostic &fault :
             faultsOf(stage.vertex, StageKind::Vertex) + faultsOf(stage.pixel, StageKind::Fragment)) {
            if (!faults.contains(fault))
                faults.append(fault);
        }
    }
    return faults;
}

} // namespace sward
