// What a test cannot do on every system.
#pragma once
#include <QStandardPaths>
#include <QTest>

namespace sward::test {

inline const bool isWindows = QSysInfo::kernelType() == u"winnt";

} // namespace sward::test

#define SKIP_ON_WINDOWS(reason)                                                                              \
    if (sward::test::isWindows)                                                                              \
    QSKIP(reason)

#define NEEDS_MESAS_VARIABLES() SKIP_ON_WINDOWS("It sets Mesa's variables, which reach no driver from there.")

/// On Debian, scripts/test installs the program, so there its absence is a failure.
#define NEEDS_PROGRAM(name)                                                                                  \
    if (QStandardPaths::findExecutable(name).isEmpty())                                                      \
    SKIP_ON_WINDOWS("It needs " name " on the PATH.")
