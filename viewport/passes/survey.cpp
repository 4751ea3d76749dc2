#include "viewport/passes/survey.h"

#include "core/scene/kink.h"

#include <algorithm>

namespace sward {
namespace {

/// Texel centers are whole numbers.
glm::dvec2 texelOf(const Survey::Sheet &sheet, const glm::dvec2 &place)
{
    const glm::dvec2 texel =
        (place - sheet.square.least()) / sheet.square.side * double(Survey::texels) - 0.5;
    return glm::clamp(texel, 0.0, Survey::texels - 1.0);
}

} // namespace

const Survey::Sheet &Survey::sheetFor(const Square &square) const
{
    constexpr double mostTexelsToScan = 12;
    for (const Sheet &sheet : sheets) {
        const glm::dvec2 away = glm::abs(square.middle - sheet.square.middle);
        const double texel = sheet.square.side / texels;
        if (std::max(away.x, away.y) + square.side / 2 + texel < sheet.square.side / 2 &&
            square.side <= mostTexelsToScan * texel)
            return sheet;
    }
    return sheets.back();
}

double Survey::heightAt(const glm::dvec2 &place) const
{
    const Sheet &sheet = sheetFor({place, 0});
    const glm::dvec2 texel = texelOf(sheet, place);
    const glm::ivec2 first = glm::min(glm::ivec2(texel), texels - 2);
    const glm::dvec2 share = texel - glm::dvec2(first);
    const auto alongRow = [&](int row) {
        const glm::vec4 *pair = sheet.measures->data() + size_t(row) * texels + first.x;
        return glm::mix(double(pair[0].x), double(pair[1].x), share.x);
    };
    return glm::mix(alongRow(first.y), alongRow(first.y + 1), share.y);
}

double Survey::lowest() const
{
    return std::ranges::min(sheets, {}, &Sheet::lowest).lowest;
}

LandBounds Survey::over(const Square &square) const
{
    const Sheet &sheet = sheetFor(square);
    const glm::ivec2 first(texelOf(sheet, square.least()));
    const glm::ivec2 last(glm::ceil(texelOf(sheet, square.most())));
    float lowest = std::numeric_limits<float>::max();
    glm::vec4 most(-lowest);
    for (int row = first.y; row <= last.y; ++row) {
        const glm::vec4 *measure = sheet.measures->data() + size_t(row) * texels;
        for (int column = first.x; column <= last.x; ++column) {
            lowest = std::min(lowest, measure[column].x);
            most = glm::max(most, measure[column]);
        }
    }
    const double padding = 0.3 * sheet.square.side / texels;
    return {lowest - padding, most.x + padding, most.y, most.z, most.w};
}

double Survey::kinkIn(const Square &square) const
{
    const Sheet &sheet = sheetFor(square);
    const glm::ivec2 first = glm::max(glm::ivec2(texelOf(sheet, square.least())), 1);
    const glm::ivec2 last = glm::min(glm::ivec2(glm::ceil(texelOf(sheet, square.most()))), texels - 2);
    float most = 0;
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const glm::vec4 *here = sheet.measures->data() + size_t(row) * texels + column;
            for (const int step : {1, texels})
                most = std::max(most, std::abs(here[-step].x - 2 * here->x + here[step].x));
        }
    }
    return kinkOf(most, sheet.square.side / texels);
}

} // namespace sward
