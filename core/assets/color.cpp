#include "core/assets/color.h"

#include <cmath>
#include <glm/glm.hpp>

namespace sward {
namespace {

// Ottosson's Oklab matrices, written row by row, so vectors multiply from the left.
const glm::mat3 conesFromLinear(0.4122214708f, 0.5363325363f, 0.0514459929f, //
                                0.2119034982f, 0.6806995451f, 0.1073969566f, //
                                0.0883024619f, 0.2817188376f, 0.6299787005f);
const glm::mat3 oklabFromCones(0.2104542553f, 0.7936177850f, -0.0040720468f, //
                               1.9779984951f, -2.4285922050f, 0.4505937099f, //
                               0.0259040371f, 0.7827717662f, -0.8086757660f);
const glm::mat3 linearFromCones = glm::inverse(conesFromLinear);
const glm::mat3 conesFromOklab = glm::inverse(oklabFromCones);

// Each system's pow and cbrt have last digits of their own. In doubles those are rounded away, so that an
// export has the same bytes everywhere.
float decode(float srgb)
{
    return srgb <= 0.04045f ? srgb / 12.92f : float(std::pow(double((srgb + 0.055f) / 1.055f), double(2.4f)));
}

int encode(float linear)
{
    const float light = linear > 0 ? std::min(linear, 1.0f) : 0; // NaN counts as black.
    return qRound(255 * (light <= 0.0031308f ? light * 12.92f : 1.055f * std::pow(light, 1 / 2.4f) - 0.055f));
}

} // namespace

glm::vec3 toLinear(const QColor &color)
{
    return {decode(color.redF()), decode(color.greenF()), decode(color.blueF())};
}

QColor fromLinear(const glm::vec3 &linear)
{
    return {encode(linear.r), encode(linear.g), encode(linear.b)};
}

glm::vec3 linearToOklab(const glm::vec3 &linear)
{
    const glm::dvec3 cones = linear * conesFromLinear;
    return glm::vec3(std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z)) * oklabFromCones;
}

glm::vec3 oklabToLinear(const glm::vec3 &oklab)
{
    const glm::vec3 roots = oklab * conesFromOklab;
    return (roots * roots * roots) * linearFromCones;
}

glm::vec3 toOklab(const QColor &color)
{
    return linearToOklab(toLinear(color));
}

QColor fromOklab(const glm::vec3 &oklab)
{
    return fromLinear(oklabToLinear(oklab));
}

QColor fromLab(float lightness, float a, float b)
{
    const auto expand = [](float f) { return f > 6.0f / 29 ? f * f * f : (116 * f - 16) * 27 / 24389; };
    const float y = (lightness + 16) / 116;
    const glm::vec3 xyz(0.96422f * expand(y + a / 500), expand(y), 0.82521f * expand(y - b / 200));
    // Row by row, with Bradford's adaptation from D50 to D65.
    const glm::mat3 linearFromXyz(3.1338561f, -1.6168667f, -0.4906146f, //
                                  -0.9787684f, 1.9161415f, 0.0334540f,  //
                                  0.0719453f, -0.2289914f, 1.4052427f);
    return fromLinear(xyz * linearFromXyz);
}

} // namespace sward
