#include "core/scene/added_layers.h"

#include "core/assets/plant_model.h"

#include <algorithm>

namespace sward {
namespace {

/// Gives the layer the form and the strips that its choice of form comes to.
void shapeLayer(Layer &layer, const Snapshot &snapshot)
{
    const QString choice = snapshot.values[nameOf(layer.id, Role::LayerForm)].toString();
    const int parts = int(numberOf(snapshot, layer.id, Role::LayerParts));
    const int leaves = int(numberOf(snapshot, layer.id, Role::LayerLeaves));
    const QHash<QString, std::pair<QString, int>> forms{
        {"blade", {"tuft", 1}},   {"leaf", {"leaf", parts}},   {"head", {"stem", parts + leaves}},
        {"card", {"picture", 1}}, {"crossed", {"picture", 3}}, {"stone", {"stone", 3}},
        {"mesh", {"model", 1}}};
    const auto [form, strips] = forms.value(choice, {"tuft", parts});
    layer.form = &formNamed(form);
    layer.strips = strips;
}

Layer addedLayer(const Snapshot &snapshot, const AddedLayer &added, double detailScale)
{
    const auto number = [&](Role role) { return numberOf(snapshot, added.id, role); };
    const auto term = [&](Role role, double factor = 1, double perMeter = 0) {
        return Term{nameOf(added.id, role), number(role), factor, perMeter};
    };
    Layer layer{.id = added.id, .name = added.name, .isAdded = true};
    shapeLayer(layer, snapshot);
    double width = 2 * (number(Role::LayerWidth) + number(Role::LayerSpread)) +
                   std::max(number(Role::LayerHeadWidth), number(Role::LayerHeadLength));
    if (layer.form->corners.front() == 0) {
        const QString parameter = nameOf(added.id, Role::LayerMesh);
        const PlantModelSize model = sizeOfPlantModel(snapshot.images.value(parameter));
        layer.mesh = {added.id, layer.form, parameter, model.corners};
        width = 3 * model.radius * number(Role::LayerHeight);
    }
    layer.isOn = (hasSolo(snapshot.look.graph) ? added.solo : !added.hidden) &&
                 number(Role::LayerDensity) > 0 &&
                 layer.form->corners.front() + layer.mesh.corners.front() > 0;

    // A tile holds whole plants, so a sparse layer needs wide ones to thin out smoothly.
    const double tileSide = number(Role::LayerDensity) > 20 ? 2 : number(Role::LayerDensity) > 0.5 ? 4 : 8;
    const double reach = std::sqrt(detailScale);
    layer.values = {.tileSide = tileSide,
                    .seed = 4 + qChecksum(added.id.toUtf8()),
                    .density = term(Role::LayerDensity),
                    .fullTo = term(Role::LayerNear, detailScale, 0.05),
                    .falloff = 1.5,
                    .range = {Term{.factor = -2}, Term{.factor = -1},
                              term(Role::LayerFar, 0.6 * reach, 0.025), term(Role::LayerFar, reach, 0.025)},
                    .width = width,
                    .overhang = width + number(Role::LayerRows) / 2,
                    .pull = number(Role::LayerRows) / 2};
    return layer;
}

} // namespace

QList<Layer> addedLayersOf(const Snapshot &snapshot, double detailScale)
{
    QList<Layer> layers;
    for (const AddedLayer &added : snapshot.look.graph.layers) {
        if (snapshot.library->layers.contains(added.id))
            layers.append(addedLayer(snapshot, added, detailScale));
    }
    return layers;
}

bool hasSolo(const Graph &graph)
{
    return std::ranges::any_of(graph.layers, &AddedLayer::solo);
}

} // namespace sward
