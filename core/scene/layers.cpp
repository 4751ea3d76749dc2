#include "core/scene/layers.h"

#include "core/assets/blade_corners.h"
#include "core/look/layer_titles.h"
#include "core/scene/added_layers.h"

#include <QCoreApplication>
#include <algorithm>

namespace sward {
namespace {

Term operator*(double factor, Term term)
{
    term.factor *= factor;
    return term;
}

Term constant(double value)
{
    return {.factor = value};
}

std::array<Term, 4> fadingOutBy(const Term &meters)
{
    return {constant(-2), constant(-1), 0.7 * meters, meters};
}

/// What the choice of cutouts and the distances of detail come to.
struct Reaches {
    Reaches(const Snapshot &snapshot, double detailScale)
        : mode(choiceOf(snapshot, Role::CutoutMode)), hasBlades(mode != u"billboards" && mode != u"crossed"),
          fullTo(termOf(snapshot, Role::DetailNear, detailScale, 0.05)),
          blades(termOf(snapshot, Role::DetailFar, std::sqrt(detailScale), 0.025)),
          cutouts(termOf(snapshot, Role::CutoutReach, std::sqrt(detailScale), 0.015))
    {
    }

    QString mode;
    bool hasBlades;
    Term fullTo;
    Term blades;
    Term cutouts;
};

Layer bladeLayer(const Snapshot &snapshot, const Reaches &reaches)
{
    const QImage mesh = imageOf(snapshot, Role::BladeMesh);
    return {.id = "blades",
            .name = QT_TRANSLATE_NOOP("Layer", "Blades"),
            .form = &formNamed(u"blade"),
            .isOn = reaches.hasBlades,
            .isCarpet = reaches.hasBlades,
            .mesh = {"blade_meshes",
                     &formNamed(isCutOutBlade(mesh) ? u"cut_blade" : u"mesh_blade"),
                     nameOf(*snapshot.library, Role::BladeMesh),
                     {bladeCornerCount(mesh)}},
            .values = {.tileSide = 2,
                       .seed = 1,
                       .density = termOf(snapshot, Role::BladeDensity),
                       .fullTo = reaches.fullTo,
                       .falloff = 1.2,
                       .range = fadingOutBy(reaches.blades),
                       .width = 2 * numberOf(snapshot, Role::BladeWidth)}};
}

Layer cutoutLayer(const Snapshot &snapshot, const Reaches &reaches)
{
    const Form &form =
        formNamed(choiceOf(snapshot, Role::CutoutShadows) == u"pixel" ? u"shadowed_card" : u"card");
    const double width = numberOf(snapshot, Role::CutoutWidth);
    std::array<Term, 4> range = fadingOutBy(reaches.cutouts);
    if (reaches.hasBlades) {
        range[0] = 0.55 * reaches.blades;
        range[1] = 0.85 * reaches.blades;
    }
    return {.id = "cards",
            .name = QT_TRANSLATE_NOOP("Layer", "Cards"),
            .form = &form,
            .isOn = !reaches.hasBlades || reaches.mode == u"far",
            .isCarpet = !reaches.hasBlades,
            .strips = reaches.mode == u"crossed" ? form.mostStrips : 1,
            .values = {.tileSide = 4,
                       .seed = 3,
                       .density = termOf(snapshot, Role::CutoutDensity),
                       .fullTo = 2.4 * reaches.fullTo,
                       .falloff = 1.3,
                       .range = range,
                       .width = 1.5 * width,
                       .overhang = 2 * width}};
}

Layer flowerLayer(const Snapshot &snapshot, const Reaches &reaches)
{
    const double head = std::max(numberOf(snapshot, Role::FlowerSize), numberOf(snapshot, Role::PlumeLength));
    return {.id = "blooms",
            .name = QT_TRANSLATE_NOOP("Layer", "Flowers"),
            .form = &formNamed(u"head"),
            .values = {.tileSide = 2,
                       .seed = 2,
                       .density = constant(1),
                       .followsFlowers = true,
                       .fullTo = 2.2 * reaches.fullTo,
                       .falloff = 1.2,
                       .range = fadingOutBy(1.5 * reaches.blades),
                       .width = 2 * head}};
}

} // namespace

Term termOf(const Snapshot &snapshot, Role role, double factor, double perMeter)
{
    return {nameOf(*snapshot.library, role), numberOf(snapshot, role), factor, perMeter};
}

double Term::at(double altitude) const
{
    return value * factor * (1 + perMeter * std::min(altitude, highestLift));
}

Sowing LayerValues::at(double altitude) const
{
    return {
        .tileSide = tileSide,
        .seed = seed,
        .density = density.at(altitude),
        .followsFlowers = followsFlowers,
        .fullTo = fullTo.at(altitude),
        .falloff = falloff,
        .range = {range[0].at(altitude), range[1].at(altitude), range[2].at(altitude), range[3].at(altitude)},
        .width = width,
        .pull = pull};
}

QString Layer::title() const
{
    return isAdded ? layerTitle(id, name) : QCoreApplication::translate("Layer", qUtf8Printable(name));
}

QString Layer::program(const QString &pass) const
{
    return layerProgram(pass, isAdded ? id : QString());
}

QList<Layer> layersOf(const Snapshot &snapshot, double detailScale)
{
    const Reaches reaches(snapshot, detailScale);
    QList<Layer> layers{bladeLayer(snapshot, reaches), cutoutLayer(snapshot, reaches),
                        flowerLayer(snapshot, reaches)};
    for (Layer &layer : layers)
        layer.isOn &= !hasSolo(snapshot.look.graph);
    return layers + addedLayersOf(snapshot, detailScale);
}

Layer carpetOf(const QList<Layer> &layers)
{
    return *std::ranges::find_if(layers, &Layer::isCarpet);
}

DetailTerms detailOf(const Snapshot &snapshot, double detailScale)
{
    const Reaches reaches(snapshot, detailScale);
    const Term flatBy = reaches.hasBlades ? 1.1 * reaches.blades : 0.55 * reaches.cutouts;
    return {{1.5 * reaches.fullTo, 2.8 * reaches.fullTo}, {0.08 * flatBy, flatBy}};
}

} // namespace sward
