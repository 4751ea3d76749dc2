#include "core/bundle/draws.h"

#include "core/bundle/layer_code.h"
#include "core/bundle/map_passes.h"

namespace sward {
namespace {

struct Mesh {
    QJsonArray corners;
    QJsonArray triangles;

    [[nodiscard]] int size() const { return int(corners.size() / 2); }
    void addCorner(double y, double z) { corners << y << z; }

    /// A strip whose corners alternate between its sides, from the row `firstRow` up.
    void addStrip(int count, int firstRow = 0)
    {
        for (int corner = 0; corner < count; ++corner) {
            const int row = firstRow + corner / 2;
            addCorner(row, corner % 2 * 2 - 1);
            if (corner >= 2)
                triangles << size() - 3 + corner % 2 << size() - 2 - corner % 2 << size() - 1;
        }
    }

    /// y and z both run from 0 to 1.
    void addGrid(int alongY, int alongZ)
    {
        for (int z = 0; z <= alongZ; ++z) {
            for (int y = 0; y <= alongY; ++y) {
                addCorner(double(y) / alongY, double(z) / alongZ);
                const int last = size() - 1;
                const int below = last - alongY - 1;
                if (y > 0 && z > 0)
                    triangles << below - 1 << below << last << below - 1 << last << last - 1;
            }
        }
    }

    [[nodiscard]] QJsonObject times(int copies) const
    {
        return {{"corners", corners}, {"triangles", triangles}, {"copies", copies}};
    }
};

Mesh strips(int count, int corners, int rowsEach)
{
    Mesh mesh;
    for (int strip = 0; strip < count; ++strip)
        mesh.addStrip(corners, strip * rowsEach);
    return mesh;
}

Mesh grid(int alongY, int alongZ)
{
    Mesh mesh;
    mesh.addGrid(alongY, alongZ);
    return mesh;
}

/// Corners that are known only by their numbers.
Mesh numbered(int count, const QJsonArray &triangles = {})
{
    Mesh mesh{.triangles = triangles};
    for (int corner = 0; corner < count; ++corner) {
        mesh.addCorner(corner, 0);
        if (triangles.isEmpty())
            mesh.triangles << corner;
    }
    return mesh;
}

struct PlantMesh {
    QString name;
    Mesh shape;
    QJsonArray levels;
};

/// Those of one of a layer's stages.
QList<PlantMesh> plantMeshes(const Layer &layer, const QString &stage)
{
    const Form &form = *layer.form;
    const bool isOwnMesh = stage == layer.mesh.id;
    const auto shapeAt = [&](int level) {
        return isOwnMesh ? numbered(layer.mesh.corners[level])
                         : strips(layer.strips, form.corners[level], stripRows(form));
    };
    // An added layer's id ends in a digit, and so may be what one of the look's own meshes is called.
    const QString stem = layer.isAdded ? stage + u'_' : stage;
    if (isOwnMesh && !layer.isAdded)
        return {{stage, shapeAt(0), {0}}};
    if (!isOwnMesh && !form.hasLevels())
        return {{layer.isAdded ? stem + u'0' : stage, shapeAt(0), {0, 1, 2}}};
    QList<PlantMesh> meshes;
    for (int level = 0; level < formLevels; ++level)
        meshes.append({stem + QString::number(level), shapeAt(level), {level}});
    return meshes;
}

QJsonObject describeBed(const Snapshot &snapshot, const Layer &layer, const Land &land)
{
    const LayerValues &bed = layer.values;
    // With room to add flowers in the engine.
    const double most = bed.followsFlowers ? std::max(1.5 * land.flowers, 6.0)
                                           : std::max(land.layerCovers.value(layer.id, land.cover), 1.0);
    const QList<Layer> added = exportedLayers(snapshot);
    const int amount = layer.isAdded
                           ? amountOfLayer(std::ranges::find(added, layer.id, &Layer::id) - added.begin())
                           : int(bed.followsFlowers);
    const QJsonObject uniforms{
        {"sow_density", describeTerms(snapshot, {bed.density})},
        {"sow_thinning", describeTerms(snapshot, {bed.fullTo, {.factor = bed.falloff}})},
        {"sow_range", describeTerms(snapshot, {bed.range.begin(), bed.range.end()})}};
    QJsonArray triangles;
    for (int level = 0; level < formLevels; ++level) {
        const int ofStrips = layer.strips * std::max(layer.form->corners[level] - 2, 0);
        triangles.append(layer.form->run * (ofStrips + layer.mesh.corners[level] / 3));
    }
    return {{"tile", bed.tileSide},   {"run", layer.form->run}, {"most", most},
            {"triangles", triangles}, {"amount", amount},       {"uniforms", uniforms}};
}

} // namespace

QJsonArray describeTerms(const Snapshot &snapshot, const QList<Term> &terms)
{
    QJsonArray described;
    for (const Term &term : terms) {
        const bool isLive = snapshot.library->parameter(term.parameter) != nullptr;
        described.append(QJsonObject{{"parameter", isLive ? term.parameter : QString()},
                                     {"factor", isLive ? term.factor : term.factor * term.value},
                                     {"perMeter", term.perMeter}});
    }
    return described;
}

QJsonObject describeDraws(const Snapshot &snapshot, const QList<ExportShader> &stages, const Land &land,
                          double tuftBrightness)
{
    QJsonArray draws;
    QJsonObject meshes;
    QJsonObject beds;
    const QList<Layer> layers = layersOf(snapshot);
    for (const ExportShader &exported : stages) {
        const QString &name = exported.name;
        if (exported.kind != ExportShader::Kind::Draw)
            continue;
        const auto layer = std::ranges::find_if(
            layers, [&](const Layer &one) { return one.id == name || one.mesh.id == name; });
        const auto draw = [&](const QString &meshName, const QJsonObject &mesh, const QString &instances,
                              const QJsonArray &levels = {0, 1, 2}) {
            meshes[meshName] = mesh;
            draws.append(QJsonObject{{"stage", name},
                                     {"mesh", meshName},
                                     {"instances", instances},
                                     {"levels", levels},
                                     {"solid", exported.isSolid},
                                     {"demo", instances == u"once" || instances == u"walkers"}});
        };
        if (layer != layers.end()) {
            beds[layer->id] = describeBed(snapshot, *layer, land);
            for (const PlantMesh &mesh : plantMeshes(*layer, name))
                draw(mesh.name, mesh.shape.times(layer->form->run), layer->id, mesh.levels);
        } else if (name == u"leaves") {
            draw(name, grid(1, 1).times(treeLeaves), "trees");
        } else if (name == u"trunks") {
            draw(name, grid(1, 1).times(latheSides * trunkRings), "trees");
        } else if (name == u"walkers") {
            draw(name, grid(latheSides, walkerRings).times(1), name);
        } else if (name == u"ground") {
            // Its rings are as in shaders/export/stages/ground.glsl.
            const int fineness = land.isRugged ? 4 : 1;
            draw(name, grid(fineness, 112 * fineness).times(100), "once");
        } else {
            const QJsonArray box{0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1,
                                 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3};
            draw(name, numbered(8, box).times(1), "once");
        }
    }

    const QJsonArray edge = describeTerms(snapshot, {termOf(snapshot, Role::FieldSize, 0.5)});
    const DetailTerms detail = detailOf(snapshot);
    const QJsonObject uniforms{
        {"sow_levels", describeTerms(snapshot, {detail.levels.begin(), detail.levels.end()})},
        {"sward_full_level", describeTerms(snapshot, {detail.levels[0]})},
        {"detail_blend", describeTerms(snapshot, {detail.blend.begin(), detail.blend.end()})},
        {"sow_edge", edge},
        {"ground_edge", edge},
        {"cutout_card_brightness",
         describeTerms(snapshot, {{.factor = std::ceil(tuftBrightness * 1000) / 1000}})}};
    return {{"draws", draws}, {"meshes", meshes}, {"beds", beds}, {"uniforms", uniforms}};
}

} // namespace sward
