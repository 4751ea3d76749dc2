// Reads the logs of glslang and of the drivers, each of which has its own way to give a line.
#include "core/glsl/assembled_stage.h"
#include "core/glsl/rewriting.h"

#include <QRegularExpression>
#include <algorithm>

namespace sward {
namespace {

/// Points the diagnostic at the first token that its message quotes or ends in, or else at the compiler's
/// column.
void locateToken(Diagnostic &diagnostic, const QString &line, int column)
{
    static const QRegularExpression named(R"((?|[`'"]([^`'"\s]+)['"]|: (\w+)$))");
    const QString culprit = named.match(diagnostic.message).captured(1);
    const Tokens tokens = tokenize(line);
    auto found =
        std::ranges::find_if(tokens, [&](const Token &t) { return t.is(culprit) && t.column >= column; });
    if (found == tokens.end())
        found = std::ranges::find_if(tokens, [&](const Token &t) { return t.is(culprit); });
    if (found == tokens.end() && column > 0)
        found = std::ranges::find_if(tokens, [&](const Token &t) { return t.end() >= column; });
    if (found != tokens.end()) {
        diagnostic.place.column = int(asWritten(line.first(found->offset)).size()) + 1;
        diagnostic.length = int(asWritten(found->text.toString()).size());
    }
}

} // namespace

Diagnostics mapDriverLog(const QString &log, const AssembledStage &stage)
{
    // Mesa "0:12(5): error: ", NVIDIA "0(12) : error C1008: ", and "ERROR: 0:12: " from Intel, Apple, glslang
    // and AMD, which may go on with "error(#143) ".
    static const QRegularExpression entry(
        R"(^(?:(?<severity>ERROR|WARNING): \d+:(?<line>\d+): (?:\w+\(#\d+\) )?)"
        R"(|\d+(?::(?<line2>\d+)\((?<column>\d+)\)|\((?<line3>\d+)\) ?): (?:\w+ )?(?<severity2>error|warning)[^:]*: ))"
        R"((?<message>.*))");
    const QByteArrayList lines = stage.text.split('\n');
    Diagnostics diagnostics;
    for (const QString &logLine : log.split(u'\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = entry.match(logLine.trimmed());
        if (!match.hasMatch() || logLine.contains(u"compilation terminated"))
            continue;
        const int line = (match.captured("line") + match.captured("line2") + match.captured("line3")).toInt();
        const QString severity = match.captured("severity").toLower() + match.captured("severity2");
        Diagnostic diagnostic{stage.origins.value(std::min<qsizetype>(line, stage.origins.size()) - 1),
                              match.captured("message").remove(QStringLiteral("'' : ")).simplified(),
                              severity == u"error" ? Diagnostic::Severity::Error
                                                   : Diagnostic::Severity::Warning};
        // Generated lines come with the column of what they were made for.
        if (diagnostic.place.column == 0)
            locateToken(diagnostic, QString::fromUtf8(lines.value(line - 1)),
                        match.captured("column").toInt());
        diagnostic.message = asWritten(diagnostic.message);
        if (!diagnostics.contains(diagnostic))
            diagnostics.append(diagnostic);
    }
    // A linker names no line.
    if (!hasErrors(diagnostics) && log.contains(u"error", Qt::CaseInsensitive))
        diagnostics.append(
            {{stage.origins.isEmpty() ? QString() : stage.origins.last().file}, log.simplified()});
    return diagnostics;
}

} // namespace sward
