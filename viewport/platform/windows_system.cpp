#include "viewport/platform/system.h"

#include <QSettings>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <psapi.h> // After windows.h, which it needs.

// On a laptop with two GPUs, the drivers look for these to choose the faster.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}

namespace sward::platform {

void prepareProcess()
{
    // The same bytes as elsewhere: UTF-8, with LF. The console outlives Sward, and gets its own code page
    // back.
    for (FILE *stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    static const UINT formerCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(formerCodePage); });

#ifdef __MINGW32__
    // MinGW frees a thread's variables before it destroys them. Qt's stack for compiled patterns is one, and
    // its crash at a thread's end leaves a lock that keeps the process from ever exiting.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

    // A file, unlike the registry, can be backed up, and kept beside a portable copy.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    if (const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME"); !folder.isEmpty())
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

bool hasDisplay()
{
    return true;
}

void prepareFontsWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "windows"); // Qt's offscreen platform would find none of the system's fonts.
}

bool isStderrATerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

double residentMegabytes()
{
    PROCESS_MEMORY_COUNTERS usage{};
    GetProcessMemoryInfo(GetCurrentProcess(), &usage, sizeof usage);
    return double(usage.WorkingSetSize) / (1 << 20);
}

void releaseFreedMemory()
{
    HeapCompact(GetProcessHeap(), 0);
}

} // namespace sward::platform
