#include "app/bench/statistics.h"

#include "viewport/platform/system.h"

#include <cmath>

namespace sward::bench {

double millisecondsOf(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

double percentile(QList<double> samples, double share)
{
    std::ranges::sort(samples);
    const auto rank = qsizetype(std::ceil(share * double(samples.size())));
    return std::round(samples[std::max<qsizetype>(rank - 1, 0)] * 100) / 100;
}

double residentMegabytes()
{
    return std::round(platform::residentMegabytes());
}

} // namespace sward::bench
