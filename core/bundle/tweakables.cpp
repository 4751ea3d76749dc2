#include "core/bundle/tweakables.h"

#include "core/assets/curve.h"
#include "core/assets/gradient.h"
#include "core/bundle/layer_code.h"
#include "core/look/preset_code.h"

#include <QJsonArray>

namespace sward {
namespace {

QJsonValue engineValue(const Parameter &parameter, const QJsonValue &value)
{
    if (parameter.kind == ValueKind::Choice)
        return parameter.choices.indexOf(value.toString());
    if (parameter.kind == ValueKind::Gradient)
        return Gradient::fromValue(value).toValue();
    if (parameter.kind == ValueKind::Curve)
        return Curve{Curve::fromValue(value).straightened()}.toValue();
    return value;
}

QString titleOf(const Card &card, const Graph &graph)
{
    const auto layer = std::ranges::find(graph.layers, card.layer, &AddedLayer::id);
    if (layer != graph.layers.end())
        return layer->name + ": " + card.title;
    return card.module.isEmpty() ? card.id : card.title;
}

QJsonObject describeParameter(const Snapshot &snapshot, const Parameter &parameter)
{
    constexpr std::array kinds{"float", "int",      "toggle", "choice", "vector",
                               "color", "gradient", "curve",  "palette"};
    const auto card = std::ranges::find(snapshot.library->cards, parameter.card, &Card::id);
    QJsonObject described{
        {"name", parameter.name},       {"label", parameter.label},
        {"tooltip", parameter.tooltip}, {"card", titleOf(*card, snapshot.look.graph)},
        {"group", parameter.group},     {"kind", kinds.at(size_t(parameter.kind))},
        {"type", parameter.glslType},   {"value", engineValue(parameter, snapshot.values[parameter.name])}};
    if (parameter.minimum)
        described["min"] = *parameter.minimum;
    if (parameter.maximum)
        described["max"] = *parameter.maximum;
    if (!parameter.unit.isEmpty())
        described["unit"] = parameter.unit;
    if (parameter.isAngle || (parameter.kind == ValueKind::Float && parameter.name.endsWith(u"_direction")))
        described["angle"] = true;
    if (!parameter.choices.isEmpty())
        described["choices"] = QJsonArray::fromStringList(parameter.choices);
    if (parameter.atlasRow >= 0)
        described["row"] = parameter.atlasRow;
    return described;
}

bool isUsed(const Parameter &parameter, const QSet<QString> &used)
{
    if (parameter.kind == ValueKind::Image || parameter.isCompiled)
        return false;
    if (parameter.atlasRow < 0)
        return used.contains(parameter.name);
    return used.contains(parameter.name + "_at") || used.contains(parameter.name + "_color") ||
           used.contains("sward_handle_" + parameter.name);
}

QJsonArray describePresets(const ExportJob &job, const QList<Parameter> &parameters)
{
    const Snapshot &own = job.snapshot;
    // One that any preset's code has is in all of that kind, so that a game can also blend away from it.
    const auto belongsTo = [&](const Parameter &parameter, const QString &kind) {
        return parameter.group == kind || std::ranges::any_of(job.presets, [&](const Preset &preset) {
                   return preset.kind == kind && governs(preset, *own.library, parameter);
               });
    };
    QJsonArray presets;
    const auto add = [&](const QString &name, const QString &kind, const QJsonObject &given) {
        QJsonObject values;
        for (const Parameter &parameter : parameters) {
            // The export's wires are fixed, so their nodes keep the look's values.
            const QJsonObject &source = given.contains(parameter.name) ? given : own.values;
            if (belongsTo(parameter, kind))
                values[parameter.name] = engineValue(parameter, source[parameter.name]);
        }
        presets.append(QJsonObject{{"name", name}, {"kind", kind}, {"values", values}});
    };
    for (const QString &kind : presetKinds())
        add({}, kind, own.values);
    SnapshotBuilder builder;
    for (const Preset &preset : job.presets) {
        Look look = own.look;
        applyPreset(look, *own.library, sparingCode(preset, look));
        add(preset.name, preset.kind, builder.build(look)->values);
    }
    return presets;
}

} // namespace

QJsonObject describeTweakables(const ExportJob &job, QSet<QString> used)
{
    const ShaderLibrary &library = *job.snapshot.library;
    QJsonArray phases;
    for (const Phase &phase : library.phases) {
        if (!used.contains(phase.name))
            continue;
        used += {phase.speed, phase.direction, phase.scale};
        phases.append(QJsonObject{{"name", phase.name},
                                  {"speed", phase.speed},
                                  {"direction", phase.direction},
                                  {"scale", phase.scale},
                                  {"rate", phase.rate},
                                  {"turn", phase.turn}});
    }
    for (const Parameter &fixed : fixedLayerParameters(job.snapshot))
        used.remove(fixed.name);
    QList<Parameter> tweakable = library.parameters;
    tweakable.removeIf([&](const Parameter &parameter) { return !isUsed(parameter, used); });
    QJsonArray parameters;
    for (const Parameter &parameter : std::as_const(tweakable))
        parameters.append(describeParameter(job.snapshot, parameter));
    return {{"parameters", parameters}, {"phases", phases}, {"presets", describePresets(job, tweakable)}};
}

} // namespace sward
