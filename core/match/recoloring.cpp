#include "core/match/recoloring.h"

#include "core/assets/color.h"
#include "core/look/values.h"
#include "core/match/relighting.h"
#include "core/match/shade.h"
#include "core/modules/role_table.h"

#include <QJsonArray>
#include <cmath>
#include <complex>
#include <glm/glm.hpp>
#include <span>

namespace sward {
namespace {

/// Each hue takes two dials, for Oklab's a and b.
enum Dial {
    LowLightness,
    MiddleLightness,
    HighLightness,
    Hue,
    LowHue = Hue + 2,
    HighHue = LowHue + 2,
    Variety = HighHue + 2, ///< How much patches, tall grass and sheen differ from the rest.
    HueVariety,            ///< How much of their difference in hue they keep.
    DarkPatches,           ///< Gives the darkest patches the dark tone, as pools of colored shadow.
    BrightPatches,         ///< Gives the brightest the bright tone, for a look whose light is flat.
    // As in LightChange.
    Daylight,
    Relief,
    ShadeDye,
    Clarity,
    DialCount
};

/// Where on a blade the three tones lie. Little of the lowest third is seen.
constexpr std::array<double, 3> knots{0.3, 0.65, 1};
/// Where in the gradient of patches the dark ones fade out.
constexpr std::array<double, 2> darkPatchEdge{0.3, 0.42};
/// And where the bright ones fade in.
constexpr std::array<double, 2> brightPatchEdge{0.58, 0.7};

// What one unit of a dial does. Turning a dial has a cost, so small units keep one for when nothing else
// helps.
constexpr double lightnessUnit = 0.5;
constexpr double hueUnit = 0.15;
constexpr double leastPartHueUnit = 0.07;
constexpr double patchUnit = 0.5;
constexpr double lightUnit = 0.3;

template <typename Value>
Value betweenKnots(const std::array<Value, 3> &values, double along)
{
    const int below = along < knots[1] ? 0 : 1;
    const double share = std::max((along - knots[below]) / (knots[below + 1] - knots[below]), 0.0);
    return values[below] + (values[below + 1] - values[below]) * share;
}

double hueVarietyOf(const Dials &dials)
{
    return std::min(1 + dials[Variety], 1.0) * (1 + dials[HueVariety]);
}

// A tint is told by its default, which holds the white that changes nothing.
bool isTint(const Parameter &parameter)
{
    const QJsonValue colors =
        parameter.kind == ValueKind::Color ? QJsonArray{parameter.defaultValue} : parameter.defaultValue;
    return std::ranges::any_of(Gradient::fromValue(colors).stops,
                               [](const GradientStop &stop) { return stop.color == Qt::white; });
}

Gradient withStopsNear(Gradient gradient, std::span<const double> positions)
{
    for (const double knot : positions) {
        const auto isNear = [&](const GradientStop &stop) { return std::abs(stop.position - knot) < 0.07; };
        if (std::ranges::none_of(gradient.stops, isNear) && gradient.stops.size() < maxListEntries)
            gradient.stops.insert(std::ranges::upper_bound(gradient.stops, knot, {}, &GradientStop::position),
                                  {knot, fromLinear(gradient.at(knot))});
    }
    return gradient;
}

} // namespace

Recoloring::Recoloring(SnapshotPtr snapshot, const Tones &target, const Hues &hues)
    : m_start(std::move(snapshot)), m_target(target), m_hues(hues), m_blade{{{0, Qt::gray}}}
{
    const ShaderLibrary &library = *m_start->library;
    for (const Parameter &parameter : library.parameters) {
        if (!isActive(parameter, m_start->values))
            continue;
        if (parameter.group == "color")
            sortColor(parameter);
        else if (parameter.kind == ValueKind::Color || parameter.kind == ValueKind::Palette)
            sortPlantColor(parameter);
    }
    if (const Parameter *blade = parameterOf(library, Role::BladeColor);
        blade && blade->kind == ValueKind::Gradient)
        m_blade = Gradient::fromValue(m_start->values[blade->name]);
}

void Recoloring::sortColor(const Parameter &parameter)
{
    const bool isGradient = parameter.kind == ValueKind::Gradient;
    if (parameter.kind == ValueKind::Float && parameter.minimum == 0 && parameter.maximum == 1)
        m_amounts.append(parameter);
    else if ((isGradient || parameter.kind == ValueKind::Palette) && isTint(parameter))
        m_tints.append(parameter);
    else if (isGradient || (parameter.kind == ValueKind::Color && !isTint(parameter)))
        m_paints.append({parameter});
}

void Recoloring::sortPlantColor(const Parameter &parameter)
{
    const ShaderLibrary &library = *m_start->library;
    const auto isBeside = [&](const QString &name) {
        const Parameter *other = library.parameter(name);
        return other && other->card == parameter.card;
    };
    if (isBeside(nameOf(library, Role::FlowerSize)) || isBeside(nameOf(library, Role::PlumeLength)))
        m_blooms.append({parameter});
    const QString &layer = parameter.group;
    if (!library.layers.contains(layer) || m_start->values[nameOf(layer, Role::LayerForm)] == "stone")
        return;
    const QString tip = nameOf(layer, Role::LayerTipColor);
    if (isBeside(tip))
        m_paints.append({parameter, parameter.name == tip ? 0.85 : 0.15});
    else if (m_start->values[parameter.name] != "#ffffff") // A white head shows the plant's own color.
        m_blooms.append({parameter});
}

DialRanges Recoloring::ranges(Reach reach, PartHues partHues)
{
    DialRanges ranges(DialCount, {-3, 3});
    const double most = reach == Reach::Colors ? 0 : 3;
    // Any further, and roots or tips would go gray, or over to another hue.
    const double stray = partHues == PartHues::Free ? 0.8 : 0;
    std::fill(ranges.begin() + LowHue, ranges.begin() + Variety, DialRange{-stray, stray});
    ranges[Variety] = {-0.85, 1.2};
    ranges[HueVariety] = {-1, 0};
    ranges[DarkPatches] = ranges[BrightPatches] = {0, 3};
    ranges[Relief] = {-most, most};
    ranges[Daylight] = ranges[ShadeDye] = ranges[Clarity] = {0, most};
    return ranges;
}

QJsonObject Recoloring::values(const Dials &dials) const
{
    QJsonObject values =
        relit(*m_start,
              {dials[Daylight] / 3, lightUnit * dials[Relief], lightUnit * dials[ShadeDye], dials[Clarity]},
              m_target[0]);
    for (const Paint &paint : m_paints)
        values[paint.parameter.name] = repaint(paint, dials);
    for (const Parameter &tint : m_tints)
        values[tint.name] = retint(tint, dials);
    for (const Parameter &amount : m_amounts) {
        if (dials[Variety] < 0)
            values[amount.name] =
                std::round(100 * m_start->values[amount.name].toDouble() * (1 + dials[Variety])) / 100;
    }
    return values;
}

QJsonObject Recoloring::filled(const QList<Paint> &paints, const QColor &color)
{
    QJsonObject values;
    for (const auto &[parameter, along] : paints)
        values[parameter.name] =
            parameter.kind == ValueKind::Color ? QJsonValue(color.name()) : QJsonArray{color.name()};
    return values;
}

QJsonValue Recoloring::retint(const Parameter &tint, const Dials &dials) const
{
    Gradient gradient = Gradient::fromValue(m_start->values[tint.name]);
    const double variety = 1 + dials[Variety];
    QJsonArray colors;
    for (GradientStop &stop : gradient.stops) {
        const Shade shade = Shade::ofLinear(toLinear(stop.color));
        stop.color = Shade{shade.logLightness * variety, shade.hue * hueVarietyOf(dials)}.color();
        colors.append(stop.color.name());
    }
    if (tint.kind == ValueKind::Palette)
        return colors;

    // A tint can only darken, so bright patches are those that are spared.
    const auto light = [&](int tone) { return glm::max(oklabToLinear(m_target[tone]), 0.002f); };
    const auto darkening = [&](int tone, const std::array<double, 2> &edge, double position, Dial dial) {
        const double depth = 1 - glm::smoothstep(edge[0], edge[1], position);
        return glm::pow(glm::min(light(tone) / light(tone + 1), 1.0f),
                        glm::vec3(depth * patchUnit * dials[dial]));
    };
    gradient = withStopsNear(withStopsNear(gradient, darkPatchEdge), brightPatchEdge);
    for (GradientStop &stop : gradient.stops)
        stop.color =
            fromLinear(toLinear(stop.color) * darkening(0, darkPatchEdge, stop.position, DarkPatches) *
                       darkening(1, brightPatchEdge, stop.position, BrightPatches));
    return gradient.toValue();
}

QJsonValue Recoloring::repaint(const Paint &paint, const Dials &dials) const
{
    const QJsonValue start = m_start->values[paint.parameter.name];
    const auto repainted = [&](const QJsonValue &name) {
        return repaint(QColor::fromString(name.toString()), paint.along, dials).name();
    };
    if (paint.parameter.kind == ValueKind::Color)
        return repainted(start);
    if (paint.parameter.kind == ValueKind::Palette) {
        QJsonArray colors;
        for (const QJsonValue name : start.toArray())
            colors.append(repainted(name));
        return colors;
    }
    Gradient gradient = withStopsNear(Gradient::fromValue(start), knots);
    for (GradientStop &stop : gradient.stops)
        stop.color = repaint(stop.color, stop.position, dials);
    return gradient.toValue();
}

QColor Recoloring::repaint(const QColor &color, double along, const Dials &dials) const
{
    const auto hueOf = [&](int dial) { return std::complex(dials[dial], dials[dial + 1]); };
    const std::array<Shade, 3> tones{Shade::ofOklab(m_target[0]), Shade::ofOklab(m_target[1]),
                                     Shade::ofOklab(m_target[2])};
    const Shade own = Shade::ofLinear(toLinear(color));
    const Shade blade = Shade::ofLinear(m_blade.at(along));
    const double variety = 1 + dials[Variety];

    // What was paler or yellower than the blade stays so, as far as the picture has such a hue.
    const double richness = std::min((std::abs(own.hue) + 0.03) / (std::abs(blade.hue) + 0.03), 1.25);
    const auto unlikeness = std::polar(std::lerp(1.0, richness, std::min(variety, 1.0)),
                                       std::arg(own.hue * std::conj(blade.hue)) * hueVarietyOf(dials));
    const auto wanted = m_hues.nearest(
        unlikeness * betweenKnots<std::complex<double>>({tones[0].hue, tones[1].hue, tones[2].hue}, along));
    // A part may stray from the middle about as far as its tone does in the picture.
    const auto strayOf = [&](int tone, Dial dial) {
        return hueOf(dial) * std::max(std::abs(tones[tone].hue - tones[1].hue), leastPartHueUnit);
    };
    const auto correction = hueUnit * hueOf(Hue) + betweenKnots<std::complex<double>>(
                                                       {strayOf(0, LowHue), 0, strayOf(2, HighHue)}, along);

    const double lift =
        lightnessUnit *
            betweenKnots<double>({dials[LowLightness], dials[MiddleLightness], dials[HighLightness]}, along) +
        patchUnit * dials[BrightPatches] * (tones[2].logLightness - tones[1].logLightness);
    return Shade{std::lerp(blade.logLightness, own.logLightness, variety) + lift, wanted + correction}
        .color();
}

} // namespace sward
