#include "viewport/match/color_matcher.h"

#include "core/faults/input_error.h"
#include "core/look/values.h"
#include "core/match/locked_palette.h"
#include "core/match/relighting.h"
#include "core/modules/role_table.h"
#include "core/modules/translated.h"
#include "viewport/match/grass_mask.h"

#include <QCoreApplication>
#include <glm/glm.hpp>

namespace sward {
namespace {

using PartHues = Recoloring::PartHues;

constexpr int surveys = 4;
constexpr float closeEnough = 0.012f; // In Oklab; about half of what the eye can tell apart.
constexpr float nearEnough = 0.027f;  // Past this, the lighting is worth changing too.
// Of the grass. More flowers than that are the field's color, and more soil would be its dark tone.
constexpr double mostSpecks = 0.04;

/// How one size of picture is judged.
struct Gauge {
    FrameRequest shot;
    QImage mask;
    /// For each pixel of the mask. Soil between the plants, and flowers that are kept, add no hue.
    QList<bool> isRepainted;
    /// No color of a plant can lighten the soil between rows, and the match would burn them all in trying.
    bool hasBareSoil = false;

    [[nodiscard]] Colors repaintedOf(const Colors &grass) const
    {
        Colors colors;
        for (qsizetype index = 0; index < isRepainted.size(); ++index) {
            if (isRepainted[index])
                colors.push_back(grass[size_t(index)]);
        }
        return colors;
    }

    [[nodiscard]] Tones tonesIn(const Colors &grass) const
    {
        return tonesOf(hasBareSoil ? repaintedOf(grass) : grass);
    }
};

/// Three for each tone, and then one for foreign hues.
LeastSquares::Errors errorsOf(const Colors &grass, const Gauge &gauge, const Tones &target, const Hues &hues)
{
    const Tones tones = gauge.tonesIn(grass);
    LeastSquares::Errors errors;
    for (size_t tone = 0; tone < tones.size(); ++tone) {
        const glm::vec3 error = tones[tone] - target[tone];
        errors << error.x << error.y << error.z;
    }
    return errors << hues.errorOf(gauge.repaintedOf(grass));
}

/// The distance of the farthest tone, or the error of hue if that is greater.
double worstOf(const LeastSquares::Errors &errors)
{
    double worst = errors.isEmpty() ? 0 : errors.last();
    for (qsizetype i = 0; i + 2 < errors.size(); i += 3)
        worst = std::max(worst, std::hypot(errors[i], errors[i + 1], errors[i + 2]));
    return worst;
}

/// 1 for a match that is just accepted.
double missOf(const ColorMatch &match)
{
    return std::max<double>(match.distance / acceptedToneDistance, match.foreignShare / acceptedForeignShare);
}

/// The finished picture also has the trees' shadows, so a match that is only just accepted may miss in it.
bool isWellWithin(const ColorMatch &match)
{
    return missOf(match) < 0.85;
}

/// The earlier one has changed less of the look, and so wins unless it misses or is well beaten.
ColorMatch betterOf(const ColorMatch &earlier, const ColorMatch &later)
{
    return missOf(later) < missOf(earlier) - (earlier.isClose() ? 0.1 : 0) ? later : earlier;
}

float contrastOf(const Tones &tones)
{
    return tones.back().x - tones.front().x;
}

QList<bool> changesOf(const Colors &before, const Colors &after)
{
    QList<bool> changes;
    for (size_t index = 0; index < before.size(); ++index)
        changes.append(glm::distance(before[index], after[index]) > 0.1);
    return changes;
}

QStringList otherCardsOf(const Snapshot &snapshot, const QJsonObject &values)
{
    QStringList titles;
    for (const Card &card : snapshot.library->cards) {
        for (const QString &name : card.parameters) {
            if (values.contains(name) && values[name] != snapshot.values[name] &&
                snapshot.library->parameter(name)->group != "color" && !titles.contains(card.title))
                titles.append(card.title);
        }
    }
    return titles;
}

// What keeps gradients from having their say: another mode, a season, a strong tint.
QJsonObject plainSettings(const Snapshot &snapshot)
{
    QJsonObject defaults;
    for (const Parameter &parameter : snapshot.library->parameters) {
        if (parameter.group == "color" && parameter.kind != ValueKind::Image &&
            snapshot.look.values.contains(parameter.name) &&
            snapshot.look.values[parameter.name] != parameter.defaultValue)
            defaults.insert(parameter.name, parameter.defaultValue);
    }
    return defaults;
}

/// A near shot may lie within one patch, and so have no dark or bright one to work with.
QJsonObject withSmallPatches(QJsonObject settings, const ShaderLibrary &library)
{
    for (const Parameter &parameter : library.parameters) {
        if (parameter.group == "color" && parameter.kind == ValueKind::Float && parameter.unit == "m")
            settings[parameter.name] = clamped(parameter, std::ceil(parameter.defaultValue.toDouble() / 4));
    }
    return settings;
}

/// Paint that is as bright as paint can be gains lightness only by turning yellow, so it needs more sun.
QJsonObject withEnoughSun(QJsonObject settings, const Snapshot &snapshot, const ColorMatch &former)
{
    const Parameter *sun = parameterOf(*snapshot.library, Role::SunStrength);
    const Gradient blade = Gradient::fromValue(former.values[nameOf(*snapshot.library, Role::BladeColor)]);
    const auto isFull = [](const GradientStop &stop) { return stop.color.value() == 255; };
    if (sun && 2 * std::ranges::count_if(blade.stops, isFull) > blade.stops.size())
        settings[sun->name] = clamped(*sun, std::round(160 * snapshot.values[sun->name].toDouble()) / 100);
    return settings;
}

/// Bare earth, painted color, walkers, and trees with their shadows would count as grass, and the match would
/// burn the real grass to make up for them.
Look overgrown(const Snapshot &snapshot)
{
    Look look = snapshot.look;
    for (const Role role : {Role::TreeCount, Role::WalkerCount}) {
        if (const Parameter *count = parameterOf(*snapshot.library, role))
            look.values[count->name] = 0;
    }
    look.graph.wires.remove(nameOf(*snapshot.library, Role::BladeDensity));
    for (const Role role : {Role::PaintDensity, Role::PaintColor}) {
        const QString map = nameOf(*snapshot.library, role);
        look.paintedMaps.remove(map);
        look.values.remove(map);
    }
    return look;
}

} // namespace

QString ColorMatch::describeOtherCards() const
{
    QStringList titles;
    for (const QString &title : otherCards)
        titles.append(translated(title));
    return titles.isEmpty()
               ? QString()
               : QCoreApplication::translate("ColorMatcher", "Also changed: %1.").arg(titles.join(", "));
}

ColorMatch ColorMatcher::match(const Look &look, const FrameRequest &shot, const MatchedPicture &picture,
                               const Progress &progress)
{
    const SnapshotPtr start = m_builder.build(look);
    if (start->library->isStandalone)
        throw InputError(
            QCoreApplication::translate("ColorMatcher", "A single-file shader has no grass to match."));
    const Colors grass = colorsOf(picture.image.copy(picture.grass));
    const Hues hues(grass);
    m_shot = shot;
    m_shot.debug = DebugView::None;
    m_target = tonesOf(grass);
    m_progress = progress;
    m_pictures = 0;
    m_isStopped = false;

    const QJsonObject palette = lockingTo(*start, grass, colorsOf(picture.image));
    const QJsonObject unlocked = unlocking(*start);
    QJsonObject locking;
    for (const QString &name : unlocked.keys())
        locking[name] = true;
    const auto searchFrom = [&](const QJsonObject &settings, PartHues partHues) {
        const QJsonObject given = withValues({.values = palette}, settings).values;
        ColorMatch found =
            search(withValues(withValues(overgrown(*start), given), unlocked), locking, hues, partHues);
        found.values = withValues({.values = given}, found.values).values;
        found.otherCards = otherCardsOf(*start, found.values);
        return found;
    };

    const QJsonObject plain = plainSettings(*start);
    const Parameter *blade = parameterOf(*start->library, Role::BladeColor);
    const ColorMatch kept =
        searchFrom(blade && !isActive(*blade, start->values) ? plain : QJsonObject(), PartHues::Free);
    if (isWellWithin(kept) || m_isStopped)
        return kept;
    // A tone is a mean, so roots of one foreign hue and tips of the opposite one can add up to it.
    const PartHues partHues = kept.foreignShare > acceptedForeignShare ? PartHues::Held : PartHues::Free;
    const QJsonObject afresh = withEnoughSun(withSmallPatches(plain, *start->library), *start, kept);
    ColorMatch best = betterOf(kept, searchFrom(afresh, partHues));

    // From the look's own light, a search would rather fight its shading with odd paint than change it.
    const auto tryInLight = [&](const LightChange &change) {
        if (isWellWithin(best) || m_isStopped)
            return;
        const QJsonObject light = relit(*start, change, m_target[0]);
        best = betterOf(best, searchFrom(withValues({.values = afresh}, light).values, partHues));
    };
    const double relief = contrastOf(best.tones) > contrastOf(m_target) ? -0.75 : 0;
    if (relief < 0)
        tryInLight({.relief = relief});
    tryInLight({.daylight = 1, .relief = relief, .clarity = 1});
    return best;
}

Colors ColorMatcher::grassOf(const Look &look, const FrameRequest &shot, const QImage &mask)
{
    const QImage picture = m_renderer.render(*m_builder.build(look), shot);
    // How many pictures it takes is not known beforehand, so the share only nears 1.
    m_isStopped |= m_progress && !m_progress(1 - std::exp(-++m_pictures / 40.0));
    return colorsOf(picture, mask);
}

ColorMatch ColorMatcher::search(const Look &look, const QJsonObject &locking, const Hues &hues,
                                PartHues partHues)
{
    const SnapshotPtr start = m_builder.build(look);
    const Look locked = withValues(look, locking);
    Gauge fine{m_shot};
    // Without antialiasing, a small picture has about the range of tones that a large one has with it.
    Gauge rough{m_shot};
    rough.shot.size =
        m_shot.size.scaled(192, 192, Qt::KeepAspectRatio).boundedTo(m_shot.size).expandedTo({1, 1});
    rough.shot.antialias = false;
    rough.shot.density = 0.4;
    for (Gauge *gauge : {&rough, &fine})
        gauge->mask = grassMask(m_renderer, *start, gauge->shot);

    Recoloring recoloring(start, m_target, hues);
    const auto pixelsOf = [&](QJsonObject (Recoloring::*partIn)(const QColor &) const, const Gauge &gauge) {
        const auto seenIn = [&](const QColor &color) {
            return grassOf(withValues(look, (recoloring.*partIn)(color)), gauge.shot, gauge.mask);
        };
        return changesOf(seenIn(Qt::black), seenIn(Qt::white));
    };
    const QList<bool> blooms = pixelsOf(&Recoloring::bloomsIn, fine);
    if (double(blooms.count(true)) > mostSpecks * double(blooms.size()))
        recoloring.includeBlooms();
    for (Gauge *gauge : {&rough, &fine})
        gauge->isRepainted = pixelsOf(&Recoloring::paintsIn, *gauge);
    qsizetype bare = 0;
    for (qsizetype index = 0; index < blooms.size(); ++index)
        bare += !blooms[index] && !fine.isRepainted[index];
    // With no plant in sight, the soil is all there is to report.
    rough.hasBareSoil = fine.hasBareSoil = double(bare) > mostSpecks * double(blooms.size()) &&
                                           fine.isRepainted.contains(true) &&
                                           rough.isRepainted.contains(true);

    const auto measure = [&](const Look &base, const Gauge &gauge,
                             const Dials &dials) -> std::optional<LeastSquares::Errors> {
        if (m_isStopped)
            return {};
        return errorsOf(grassOf(withValues(base, recoloring.values(dials)), gauge.shot, gauge.mask), gauge,
                        m_target, hues);
    };
    // A lock has no slopes, so only the last steps are taken with it.
    const LeastSquares::Measure roughly = std::bind_front(measure, look, rough);
    const LeastSquares::Measure finely = std::bind_front(measure, locked, fine);
    const DialRanges withLighting = Recoloring::ranges(Recoloring::Reach::ColorsAndLighting, partHues);
    LeastSquares dials(Recoloring::ranges(Recoloring::Reach::Colors, partHues));
    for (int round = 0; round < surveys; ++round) {
        dials.survey(roughly);
        dials.descend(roughly);
        const double worst = worstOf(dials.errors());
        if (worst < (round == 0 ? closeEnough : nearEnough))
            break;
        if (round > 0 || worst > 2 * nearEnough)
            dials.widen(withLighting);
    }
    dials.descend(finely);
    for (int round = 0; round < 2 && worstOf(dials.errors()) > nearEnough; ++round) {
        dials.widen(withLighting);
        dials.survey(roughly);
        dials.descend(finely);
    }

    ColorMatch match{recoloring.values(dials.best())};
    const Colors grass = grassOf(withValues(locked, match.values), fine.shot, fine.mask);
    match.tones = fine.tonesIn(grass);
    for (size_t tone = 0; tone < m_target.size(); ++tone)
        match.distance = std::max(match.distance, glm::distance(match.tones[tone], m_target[tone]));
    match.foreignShare = hues.foreignShareOf(fine.repaintedOf(grass));
    return match;
}

} // namespace sward
