#include "core/export/target.h"

#include "core/scene/added_layers.h"
#include "core/scene/roles.h"

#include <algorithm>

namespace sward {

QStringList hiddenLayerOmissions(const Snapshot &snapshot)
{
    QStringList names;
    for (const Layer &layer : addedLayersOf(snapshot)) {
        if (!layer.isOn)
            names.append(layer.title());
    }
    QStringList omissions;
    if (!names.isEmpty())
        omissions.append(
            Exports::tr("Layers that are hidden, left out by solo or empty are not exported: %1.")
                .arg(names.join(u", ")));
    if (hasSolo(snapshot.look.graph))
        omissions.append(
            Exports::tr("A layer is solo, so the look's own blades, cards and flowers are not drawn."));
    return omissions;
}

QStringList layerOmissions(const Snapshot &snapshot)
{
    QStringList omissions = hiddenLayerOmissions(snapshot);
    if (std::ranges::any_of(addedLayersOf(snapshot), &Layer::isOn))
        omissions.append(
            Exports::tr("Changing the layers' order, forms and other menus in the engine, or how many parts "
                        "and leaves their plants have. They are exported as they are now."));
    return omissions;
}

QStringList fieldOmissions(const Snapshot &snapshot)
{
    QStringList omissions{Exports::tr("Changing images, wires, the card mode and the pictures on cards and "
                                      "leaves in the engine. They are exported as they are now.")};
    if (isOn(snapshot, Role::WaterOn))
        omissions.append(
            Exports::tr("Water is drawn as a part of the ground, so it does not hide what wades in it."));
    return omissions + layerOmissions(snapshot);
}

QStringList omissionsWithoutMaps(const Snapshot &snapshot)
{
    QStringList omissions;
    if (numberOf(snapshot, Role::SunShadows) > 0)
        omissions.append(Exports::tr("Under Sward's own light, hills and trees cast no shadows."));
    if (pixelRows(snapshot) > 0)
        omissions.append(
            Exports::tr("Pixel art's coarse pixels, palette and outlines are left to the engine."));
    return omissions + fieldOmissions(snapshot);
}

} // namespace sward
