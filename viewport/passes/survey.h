// What the host knows of the land, read back from the look's own GLSL.
#pragma once
#include "viewport/passes/cascades.h"

#include <memory>
#include <vector>

namespace sward {

/// Limits of what lies in a square of ground.
struct LandBounds {
    double lowest = 0;  ///< Of the ground, in meters.
    double highest = 0; ///< Of the ground.
    double grass = 0;   ///< The tallest typical blade.
    double cover = 0;   ///< The greatest share of the full density.
    double flowers = 0; ///< The most flowers and seed heads per square meter.
};

/// Immutable once it is shared.
class Survey {
public:
    static constexpr int texels = 128;

    struct Sheet {
        Square square;
        /// Height, grass height, cover and flowers, row by row along +Z.
        std::shared_ptr<const std::vector<glm::vec4>> measures;
        double lowest = 0; ///< Of its heights.
    };

    std::array<Sheet, cascadeCount> sheets; ///< Finest first.

    [[nodiscard]] double heightAt(const glm::dvec2 &place) const;
    /// Of all measured points, in meters.
    [[nodiscard]] double lowest() const;
    /// Padded for what may lie between the measured points.
    [[nodiscard]] LandBounds over(const Square &square) const;
    /// The greatest `kinkOf` its measured points.
    [[nodiscard]] double kinkIn(const Square &square) const;

private:
    [[nodiscard]] const Sheet &sheetFor(const Square &square) const;
};

} // namespace sward
