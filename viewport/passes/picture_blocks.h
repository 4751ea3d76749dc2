// How two pictures differ once the edges of single blades, which every driver draws its own way, are averaged
// out.
#pragma once
#include <QImage>

namespace sward {

/// Between the averages of their 16×16 blocks, in levels of 255.
struct BlockDifference {
    double mean = 0;
    double worst = 0;
};

/// They must be of one size.
[[nodiscard]] BlockDifference compareBlocks(const QImage &a, const QImage &b);

} // namespace sward
