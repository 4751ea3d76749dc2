#include "viewport/passes/picture_blocks.h"

#include <glm/glm.hpp>

namespace sward {

BlockDifference compareBlocks(const QImage &a, const QImage &b)
{
    constexpr int side = 16;
    BlockDifference difference;
    for (int top = 0; top < a.height(); top += side) {
        for (int left = 0; left < a.width(); left += side) {
            const QRect block = QRect(left, top, side, side) & a.rect();
            glm::ivec3 sum(0);
            for (int y = top; y <= block.bottom(); ++y) {
                for (int x = left; x <= block.right(); ++x) {
                    const QRgb p = a.pixel(x, y);
                    const QRgb q = b.pixel(x, y);
                    sum += glm::ivec3(qRed(p) - qRed(q), qGreen(p) - qGreen(q), qBlue(p) - qBlue(q));
                }
            }
            const double levels = (std::abs(sum.r) + std::abs(sum.g) + std::abs(sum.b)) / 3.0;
            difference.mean += levels / a.width() / a.height();
            difference.worst = std::max(difference.worst, levels / block.width() / block.height());
        }
    }
    return difference;
}

} // namespace sward
