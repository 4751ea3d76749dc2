#include "viewport/platform/system.h"

#include <QFile>
#include <algorithm>
#include <array>
#include <csignal>
#include <malloc.h>
#include <unistd.h>

namespace sward::platform {

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN); // Past a limit on file size, a write fails and the work stays open.
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

void prepareFontsWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

bool isStderrATerminal()
{
    return isatty(STDERR_FILENO);
}

double residentMegabytes()
{
    QFile pages(QStringLiteral("/proc/self/statm"));
    if (!pages.open(QIODevice::ReadOnly))
        return 0;
    return pages.readAll().split(' ').value(1).toDouble() * double(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void releaseFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace sward::platform
