#include "core/targets/gltf/gltf_target.h"

#include "core/assets/image_file.h"
#include "core/assets/plant_model.h"
#include "core/bundle/land.h"
#include "core/bundle/layer_code.h"
#include "core/bundle/specimen.h"
#include "core/export/export_text.h"
#include "core/scene/layers.h"
#include "core/targets/gltf/gltf_model.h"
#include "core/targets/gltf/mesh_picture.h"

#include <cstring>
#include <numbers>
#include <numeric>
#include <optional>

namespace sward {
namespace {

constexpr int patchMeters = 8;
constexpr int groundVertices = 49; // along a side
constexpr int rowTexels = 1024;    // as in shaders/export/gltf/vertex.glsl
constexpr int mostRows = 1024;     // in one bake
constexpr int patchLevel = 1;
constexpr int mostPatchVertices = 500'000; // of one added layer

using Indices = std::vector<uint32_t>;

/// Four texels, as shaders/export/gltf/vertex.glsl writes them. Colors are linear.
struct BakedVertex {
    glm::vec3 position;
    float u;
    glm::vec3 normal;
    float v;
    glm::vec3 color;
    float present;
    glm::vec3 albedo;
    float along;
};

/// What is baked for each plant of a layer, or for the ground.
struct Shape {
    Bake bake;
    int corners = 0;
    Indices triangles;
    Indices stems; ///< The triangles that its picture does not cover.
    bool isAdded = false;
    bool hasTextures = false; ///< Of its own, in place of its form's picture.
};

/// Where the plants of a layer stand.
struct Scatter {
    int plants = 1;
    BakeUniforms uniforms;
};

/// Of a strip whose corners alternate between its sides, up to but without `end`.
Indices stripTriangles(uint32_t first, uint32_t end)
{
    Indices indices;
    for (uint32_t corner = first; corner + 2 < end; ++corner)
        indices.insert(indices.end(), {corner + corner % 2, corner + 1 - corner % 2, corner + 2});
    return indices;
}

Bake plantBake(const Form &form, int level, int strips, int stripCorners)
{
    return {.stage = "export/gltf/plant.frag",
            .uniforms = {{"gltf_segments", glm::vec4(4 - level)},
                         {"gltf_stand", glm::vec4(0)},
                         {"sward_strip_corners", glm::vec4(stripCorners)},
                         {"sward_strips", glm::vec4(strips)},
                         {"sward_has_mesh", glm::vec4(0)}},
            .form = form.name};
}

/// The first `stems` of the strips start with the form's stem.
Shape stripShape(const Form &form, int level, int strips, int stems)
{
    const int corners = form.corners[level];
    Shape shape{plantBake(form, level, strips, corners), corners * strips};
    for (int strip = 0; strip < strips; ++strip) {
        const int first = strip * corners;
        const int above = first + (strip < stems ? form.stemCorners : 0);
        std::ranges::copy(stripTriangles(first, above), std::back_inserter(shape.stems));
        std::ranges::copy(stripTriangles(above, first + corners), std::back_inserter(shape.triangles));
    }
    return shape;
}

Shape stripShape(const Form &form, int level)
{
    return stripShape(form, level, form.mostStrips, form.mostStrips);
}

Shape meshShape(const LayerMesh &mesh, int level)
{
    const int corners = mesh.corners[level];
    Shape shape{plantBake(*mesh.form, level, 1, corners), corners, Indices(corners)};
    std::iota(shape.triangles.begin(), shape.triangles.end(), 0);
    shape.bake.uniforms["sward_has_mesh"] = glm::vec4(1);
    shape.bake.images["mesh_corners"] = mesh.parameter;
    return shape;
}

/// A plant of one of the `exportedLayers`.
Shape addedShape(const Snapshot &snapshot, const Layer &layer, qsizetype number, int level)
{
    const auto value = [&](Role role) { return numberOf(snapshot, layer.id, role); };
    const int strips = std::max(layer.strips, layer.form->mostStrips);
    Shape shape = layer.mesh.form ? meshShape(layer.mesh, level)
                                  : stripShape(*layer.form, level, strips, int(value(Role::LayerParts)));
    shape.bake.uniforms["gltf_stand"] = {value(Role::LayerHeight), value(Role::LayerWidth), 0, 0};
    shape.isAdded = true;
    shape.hasTextures = layer.mesh.form != nullptr;
    shape.bake.firstLayer = number;
    return shape;
}

Shape groundShape()
{
    constexpr uint32_t side = groundVertices;
    Shape shape{{"export/gltf/ground.frag", {}, {{"gltf_grid", {side, patchMeters, 0, 0}}}}, side * side};
    for (uint32_t first = 0; first < side * (side - 1); ++first) {
        if (first % side < side - 1)
            shape.triangles.insert(shape.triangles.end(), {first, first + side, first + 1, first + 1,
                                                           first + side, first + side + 1});
    }
    return shape;
}

Scatter clumpOf(int plants, double radius)
{
    return {plants,
            {{"gltf_tiles", glm::vec4(0)},
             {"gltf_tile_plants", glm::vec4(plants)},
             {"gltf_clump_radius", glm::vec4(radius)},
             {"sow_tile", glm::vec4(1)},
             {"sow_seed", glm::vec4(0)},
             {"sow_density", glm::vec4(1)}}};
}

/// The same plants as in Sward. `most` is the greatest share of the bed's density that grows in the patch.
Scatter patchOf(const Sowing &bed, double most)
{
    const int tiles = int(patchMeters / bed.tileSide);
    constexpr double densest = 5000; // to the square meter
    const int inTile = int(std::clamp(bed.density * most, 0.0, densest) * bed.tileSide * bed.tileSide) + 1;
    return {inTile * tiles * tiles,
            {{"gltf_tiles", glm::vec4(tiles)},
             {"gltf_tile_plants", glm::vec4(inTile)},
             {"sow_tile", glm::vec4(bed.tileSide)},
             {"sow_seed", glm::vec4(bed.seed)},
             {"sow_density", glm::vec4(bed.density)}}};
}

std::vector<BakedVertex> bakeVertices(const ExportJob &job, const Shape &shape, const Scatter &scatter)
{
    static_assert(sizeof(BakedVertex) == 4 * sizeof(glm::vec4));
    constexpr size_t inRow = rowTexels / 4;
    Bake bake = shape.bake;
    bake.uniforms.insert(specimenUniforms(scatter.uniforms));
    bake.uniforms["gltf_has_textures"] = glm::vec4(shape.hasTextures);
    bake.uniforms["gltf_corners"] = glm::vec4(shape.corners);
    std::vector<BakedVertex> vertices(size_t(scatter.plants) * shape.corners);
    for (size_t first = 0; first < vertices.size(); first += inRow * mostRows) {
        const size_t count = std::min(vertices.size() - first, inRow * mostRows);
        bake.uniforms["gltf_first_row"] = glm::vec4(int(first / inRow));
        bake.size = QSize(rowTexels, int((count + inRow - 1) / inRow));
        const std::vector<glm::vec4> texels = finiteTexels(job.baker.draw(job.snapshot, bake));
        std::memcpy(static_cast<void *>(&vertices[first]), texels.data(), count * sizeof(BakedVertex));
    }
    return vertices;
}

/// Those triangles of each plant whose corners' `present` is that, and just the corners that they use.
MeshPart assemble(const QString &name, const std::vector<BakedVertex> &vertices, int corners,
                  const Indices &triangles, int present = 1)
{
    MeshPart part{name, {name}};
    for (size_t first = 0; first < vertices.size(); first += corners) {
        std::vector<std::optional<uint32_t>> kept(corners);
        for (const uint32_t corner : triangles) {
            const BakedVertex &vertex = vertices[first + corner];
            if (vertex.present != float(present))
                continue;
            part.indices.push_back(kept[corner].value_or(uint32_t(part.positions.size())));
            if (std::exchange(kept[corner], part.indices.back()))
                continue;
            part.positions.emplace_back(vertex.position);
            part.normals.push_back(unitNormal(vertex.normal));
            part.uvs.emplace_back(vertex.u, vertex.v);
            part.colors[0].emplace_back(vertex.color, 1);
            part.colors[1].emplace_back(vertex.albedo, vertex.along);
        }
    }
    return part;
}

/// The part of that name, with its picture if it is cut out, after the stems if it has any. An added layer's
/// own mesh has a further part for each of its textures.
std::vector<MeshPart> bakePlants(const ExportJob &job, const QString &name, const Form &form,
                                 const Shape &shape, const Scatter &scatter)
{
    const std::vector<BakedVertex> vertices = bakeVertices(job, shape, scatter);
    const auto picture = [&](const QString &stage, const BakeUniforms &uniforms) {
        return encodeImage(bakeCutoutPicture(job, stage, uniforms, form.name, shape.bake.firstLayer),
                           "cutout.png");
    };
    std::vector<MeshPart> parts{
        assemble(shape.isAdded ? name + " stems" : "Stems", vertices, shape.corners, shape.stems),
        assemble(name, vertices, shape.corners, shape.triangles)};
    if (!shape.hasTextures) {
        if (form.cutsOut)
            parts.back().material.texture = picture("export/gltf/cutout.frag", tuftUniforms(job));
        return parts;
    }
    for (int texture = 0; texture < maxPlantTextures; ++texture) {
        parts.push_back(assemble(name + u' ' + QString::number(texture + 1), vertices, shape.corners,
                                 shape.triangles, 2 + texture));
        if (!parts.back().indices.empty())
            parts.back().material.texture =
                picture("export/gltf/model.frag", {{"gltf_texture", glm::vec4(texture)}});
    }
    return parts;
}

/// The greatest cover in the patch, and the most flowers to the square meter.
std::pair<double, double> mostGrowth(const ExportJob &job)
{
    constexpr int side = 64;
    const Bake survey{"passes/survey.frag", {side, side}, {{"map_square", {0, 0, patchMeters / 2.0, 0}}}};
    float cover = 0;
    float flowers = 0;
    for (const glm::vec4 &measure : finiteTexels(job.baker.draw(job.snapshot, survey))) {
        cover = std::max(cover, measure.z);
        flowers = std::max(flowers, measure.z * measure.w);
    }
    return {cover, flowers};
}

/// The most plants of an added layer that a square meter of the patch may have.
double densestOf(const Shape &shape)
{
    return double(mostPatchVertices) / shape.corners / (patchMeters * patchMeters);
}

std::vector<MeshPart> bakePatch(const ExportJob &job, const QList<Layer> &layers)
{
    const auto [cover, flowers] = mostGrowth(job);
    const Shape ground = groundShape();
    std::vector<MeshPart> parts{
        assemble("Ground", bakeVertices(job, ground, {}), ground.corners, ground.triangles)};
    const auto add = [&](const Layer &layer, const Shape &shape, double most) {
        if (most > 0)
            std::ranges::move(
                bakePlants(job, layer.name, *layer.form, shape, patchOf(layer.values.at(0), most)),
                std::back_inserter(parts));
    };
    qsizetype number = 0;
    for (const Layer &layer : layers) {
        const Sowing bed = layer.values.at(0);
        if (layer.isOn && layer.isAdded) {
            const Shape shape = addedShape(job.snapshot, layer, number, patchLevel);
            const double most = measureLayer(job.snapshot, job.baker, number++, patchMeters + 2 * bed.pull).x;
            add(layer, shape, std::min(most, densestOf(shape) / bed.density));
        } else if (layer.isOn && bed.range.x <= 0) {
            add(layer, stripShape(*layer.form, patchLevel), bed.followsFlowers ? flowers : cover);
        }
    }
    return parts;
}

/// One plant of each added layer, at each of its levels.
void addLayerPlants(ExportFiles &files, const ExportJob &job, const QString &sceneName)
{
    const QList<Layer> layers = exportedLayers(job.snapshot);
    for (qsizetype number = 0; number < layers.size(); ++number) {
        const Layer &layer = layers[number];
        for (int level = 0; level < (layer.mesh.form || layer.form->hasLevels() ? formLevels : 1); ++level) {
            const QString part = layer.id + "_LOD" + QString::number(level);
            const Shape shape = addedShape(job.snapshot, layer, number, level);
            files["layers/" + part.toLower() + ".glb"] = {
                encodeGlb(sceneName, {bakePlants(job, part, *layer.form, shape, clumpOf(1, 0))})};
        }
    }
}

ExportFiles write(const ExportJob &job)
{
    const QList<Layer> layers = layersOf(job.snapshot);
    const DetailTerms detail = detailOf(job.snapshot);
    const std::array<double, formLevels> meters{0, detail.levels[0].at(0), detail.levels[1].at(0)};
    const double radius = std::clamp(numberOf(job.snapshot, Role::ClumpSize) / 2, 0.1, 0.6);
    const QString name = commentText(job.snapshot.look.name);
    ExportFiles files;
    double clumps = 0; // to the square meter
    for (const Layer &layer : layers) {
        const Form &form = *layer.form;
        const auto addFile = [&](const QString &part, int level, const Scatter &scatter) {
            const bool isMesh = level == 0 && layer.mesh.corners[0] > 0;
            const Shape shape = isMesh ? meshShape(layer.mesh, 0) : stripShape(form, level);
            files[part.toLower() + ".glb"] = {
                encodeGlb(name, {bakePlants(job, part, isMesh ? *layer.mesh.form : form, shape, scatter)})};
        };
        if (form.specimen.isEmpty())
            continue;
        if (!form.hasLevels()) {
            if (layer.isOn)
                addFile(form.specimen, 0, clumpOf(1, 0));
            continue;
        }
        const Sowing bed = layer.values.at(0);
        const double plants = std::clamp(bed.density * std::numbers::pi * radius * radius, 12.0, 400.0);
        clumps = bed.density / plants;
        for (int level = 0; level < formLevels; ++level) {
            const QString suffix = "_LOD" + QString::number(level);
            addFile(form.specimen + suffix, level, clumpOf(1, 0));
            // Thinned and widened as the field is where this level starts.
            Scatter clump = clumpOf(int(std::ceil(plants * bed.keptShare(meters[level]))), radius);
            clump.uniforms["detail_lens"] = {0, meters[level], 0, 0};
            clump.uniforms["sow_thinning"] = {bed.fullTo, bed.falloff, 0, 0};
            addFile("Clump" + suffix, level, clump);
        }
    }
    addLayerPlants(files, job, name);
    files["patch.glb"] = {encodeGlb(name, {bakePatch(job, layers)})};
    files["README.md"] = {
        fillExportFile("gltf/README.md", {{"name", name},
                                          {"side", QString::number(patchMeters)},
                                          {"clumps", QString::number(clumps, 'f', 1)},
                                          {"level 1", QString::number(qRound(meters[1]))},
                                          {"level 2", QString::number(qRound(meters[2]))}})};
    return files;
}

ExportPreview preview(const ExportJob &job)
{
    return {pictureOfMesh({bakePatch(job, layersOf(job.snapshot))}, {1680, 400}),
            Exports::tr("patch.glb, %L1 m a side").arg(patchMeters)};
}

QStringList omissions(const Snapshot &snapshot)
{
    QStringList omitted{
        Exports::tr("glTF holds no shaders: color and light are baked, and nothing moves or can be tweaked."),
        Exports::tr(
            "The patch is the middle %1 m of the field, with no trees, walkers, sky, haze or shadows.")
            .arg(patchMeters)};
    const QList<Layer> layers = layersOf(snapshot);
    if (std::ranges::any_of(
            layers, [](const Layer &layer) { return layer.isOn && layer.strips < layer.form->mostStrips; }))
        omitted.append(Exports::tr("A mesh cannot turn to the camera, so billboards become crossed cards."));
    if (std::ranges::any_of(layers,
                            [](const Layer &layer) { return !layer.isAdded && layer.mesh.corners[0] > 0; }))
        omitted.append(
            Exports::tr("Your own blade is in the nearest blade and clump, but not in the patch."));
    if (isOn(snapshot, Role::WaterOn))
        omitted.append(Exports::tr("Water is a flat part of the ground, with its color baked."));
    if (pixelRows(snapshot) > 0)
        omitted.append(
            Exports::tr("Pixel art's coarse pixels, palette and outlines are left to the engine."));
    for (const Layer &layer : exportedLayers(snapshot)) {
        if (layer.values.at(0).density > densestOf(addedShape(snapshot, layer, 0, patchLevel)))
            omitted.append(
                Exports::tr("To stay within %L1 vertices, the patch has only some of the plants of %2.")
                    .arg(mostPatchVertices)
                    .arg(layer.title()));
    }
    return omitted + hiddenLayerOmissions(snapshot);
}

} // namespace

ExportTarget gltfTarget()
{
    return {.name = "gltf",
            .title = "glTF",
            .summary =
                Exports::tr("Blades and clumps at each detail level and a patch of field, as meshes with "
                            "baked color."),
            .omissions = omissions,
            .write = write,
            .preview = preview};
}

} // namespace sward
