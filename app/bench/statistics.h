// What every benchmark measures with.
#pragma once
#include <QElapsedTimer>
#include <QList>

namespace sward::bench {

[[nodiscard]] double millisecondsOf(const QElapsedTimer &timer);
/// The sample that this share of them does not exceed, to two decimals. There must be one at least.
[[nodiscard]] double percentile(QList<double> samples, double share);
[[nodiscard]] inline double median(const QList<double> &samples)
{
    return percentile(samples, 0.5);
}
/// Of this process, in whole numbers.
[[nodiscard]] double residentMegabytes();

} // namespace sward::bench
