#include "core/faults/diagnostic.h"

#include <QDir>
#include <algorithm>

namespace sward {

bool hasErrors(const Diagnostics &diagnostics)
{
    return std::ranges::any_of(diagnostics, [](const Diagnostic &diagnostic) {
        return diagnostic.severity == Diagnostic::Severity::Error;
    });
}

QString describe(const Diagnostic &diagnostic)
{
    // Not translated: editors and scripts parse this form.
    const bool isError = diagnostic.severity == Diagnostic::Severity::Error;
    return QStringLiteral("%1:%2: %3: %4")
        .arg(QDir::toNativeSeparators(diagnostic.place.file),
             QString::number(std::max(diagnostic.place.line, 1)),
             isError ? QStringLiteral("error") : QStringLiteral("warning"), diagnostic.message);
}

} // namespace sward
