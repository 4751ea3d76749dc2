#include "tests/app/support/program.h"

#include <QProcess>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace sward::test {

Outcome runSward(const QString &line, const QString &folder, QMap<QString, QString> variables,
                 [[maybe_unused]] quint64 mostBytes)
{
    QProcess process;
#ifdef Q_OS_UNIX // Wine needs the display to draw at all.
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        variables[name].clear();
    if (mostBytes > 0) {
        variables["LP_NUM_THREADS"] = "2"; // Each of Mesa's threads takes address space.
        process.setChildProcessModifier([cap = rlimit{mostBytes, mostBytes}] { setrlimit(RLIMIT_AS, &cap); });
    }
#endif
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto [name, value] : variables.asKeyValueRange())
        value.isEmpty() ? environment.remove(name) : environment.insert(name, value);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(SWARD_PROGRAM, QProcess::splitCommand(line));
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace sward::test
