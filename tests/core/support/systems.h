// What a test cannot do on every system.
#pragma once
#include <QTest>

namespace sward::test {

inline const bool isWindows = QSysInfo::kernelType() == u"winnt";

} // namespace sward::test

#define SKIP_ON_WINDOWS(reason)                                                                              \
    if (sward::test::isWindows)                                                                              \
    QSKIP(reason)
