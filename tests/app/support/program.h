// Runs the real program, with no display.
#pragma once
#include <QJsonDocument>
#include <QMap>

#define SUCCEEDS(line)                                                                                       \
    do {                                                                                                     \
        const sward::test::Outcome outcome = sward(line);                                                    \
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));                          \
    } while (false)

namespace sward::test {

struct Outcome {
    int status = 0; ///< -1 after a crash.
    QString output;
    QString errors;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(output.toUtf8()); }
};

/// Empty values unset their variables. `mostBytes` caps its memory, but not on Windows.
[[nodiscard]] Outcome runSward(const QString &line, const QString &folder,
                               QMap<QString, QString> variables = {}, quint64 mostBytes = 0);

} // namespace sward::test
