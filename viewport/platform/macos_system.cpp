#include "viewport/platform/system.h"

#include <QtGlobal>
#include <csignal>
#include <mach/mach.h>
#include <malloc/malloc.h>
#include <unistd.h>

namespace sward::platform {

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN); // Past a limit on file size, a write fails and the work stays open.
}

bool hasDisplay()
{
    return true;
}

void prepareFontsWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen"); // Or a command would bounce in the Dock.
}

bool isStderrATerminal()
{
    return isatty(STDERR_FILENO);
}

double residentMegabytes()
{
    mach_task_basic_info usage{};
    mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&usage), &count);
    return double(usage.resident_size) / (1 << 20);
}

void releaseFreedMemory()
{
    malloc_zone_pressure_relief(nullptr, 0);
}

} // namespace sward::platform
