#include "viewport/passes/plant_pass.h"

#include "core/faults/system_error.h"
#include "core/glsl/linker.h"
#include "core/scene/budget.h"
#include "viewport/passes/cutouts.h"

#include <QCoreApplication>

namespace sward {
namespace {

// As in shaders/passes/plants/record.glsl and shaders/passes/dye.vert.
constexpr int plantVectors = 10;
constexpr int sownVectors = plantVectors + 2;
constexpr int rowColors = 5;

constexpr double leastShare = 1e-4; // Of the plants, that a budget thins them to.

double detailScale(Quality quality)
{
    return quality == Quality::Low ? 0.65 : quality == Quality::High ? 1.4 : 1;
}

void readAttribute(int index, int stride, size_t offset, int divisor)
{
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, 4, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<const void *>(offset));
    glVertexAttribDivisor(index, divisor);
}

/// Reads the first `count` vectors of records that have `each`, as the attributes from `first` on.
void readRecords(const Buffer &records, int each, int first, int count, int divisor)
{
    glBindBuffer(GL_ARRAY_BUFFER, records.id());
    for (int vector = 0; vector < count; ++vector)
        readAttribute(first + vector, each * int(sizeof(glm::vec4)), vector * sizeof(glm::vec4), divisor);
}

void feedBack(const Buffer &records, const std::function<void()> &drawPoints)
{
    glEnable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, records.id());
    glBeginTransformFeedback(GL_POINTS);
    drawPoints();
    glEndTransformFeedback();
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    glDisable(GL_RASTERIZER_DISCARD);
}

} // namespace

void PlantPass::plan(PassContext &context, const Snapshot &snapshot, double eyeAltitude, double share)
{
    const FrameRequest &request = context.request;
    const DetailTerms detail = detailOf(snapshot, detailScale(request.quality));
    m_levels = glm::dvec2(detail.levels[0].at(eyeAltitude), detail.levels[1].at(eyeAltitude)) * share;
    m_layers.clear();
    for (const Layer &layer : layersOf(snapshot, detailScale(request.quality))) {
        if (!layer.isOn || request.debug == DebugView::Growth || request.debug == DebugView::Node)
            continue;
        Sowing sowing = layer.values.at(eyeAltitude);
        sowing.fullTo *= std::pow(share, 1 / sowing.falloff);
        sowing.width *= share / glm::mix(share, 1.0, 0.2); // As widened_share does.
        if (layer.isCarpet) {
            context.report.bladesInField = qint64(std::pow(context.roles.fieldSize, 2) * sowing.density);
            if (!request.thin) {
                sowing.fullTo = sowing.range.w;
                m_levels = glm::dvec2(2 * sowing.range.w);
            }
        }
        // Added layers first, since they mostly stand above the grass and hide it.
        m_layers.insert(layer.isAdded ? m_layers.begin() : m_layers.end(), {layer, sowing});
    }

    Uniforms &uniforms = context.uniforms;
    uniforms.set("sow_levels", m_levels);
    uniforms.set("sward_full_level", detail.levels[0].at(eyeAltitude));
    uniforms.set("sow_edge", context.roles.fieldSize / 2);
    uniforms.set("detail_blend",
                 glm::dvec2(detail.blend[0].at(eyeAltitude), detail.blend[1].at(eyeAltitude)));
}

qint64 PlantPass::gather(PassContext &context, const Culler &culler, qint64 mostTriangles)
{
    // Under a budget no tile is rounded up, since the far ones hold only a plant or two.
    const int step = context.request.budget > 0 ? 1 : Batches::vectorLanes;
    m_batches = {step, m_cullsSeeds ? SeedCuller::longestRun : step};
    qint64 triangles = 0;
    for (int index = 0; index < std::ssize(m_layers); ++index) {
        const auto &[layer, sowing] = m_layers[index];
        int room = context.request.thin ? 2'000'000 : 50'000'000; // Past it, the farthest are left out.
        const Survey survey = m_maps.surveyOf(layer, culler.survey());
        for (const Tile &tile : culler.over(survey).tiles(sowing, context.roles.fieldSize)) {
            if ((room -= tile.plants) < 0)
                break;
            const int level = tile.nearest < m_levels.x ? 0 : tile.nearest < m_levels.y ? 1 : 2;
            const Batch like{index, layer.form->corners[level], layer.strips, layer.mesh.corners[level]};
            triangles += m_batches.seedsOf(tile) * like.trianglesEach();
            if (triangles <= mostTriangles)
                m_batches.add(tile, like);
        }
    }
    return triangles;
}

void PlantPass::cull(PassContext &context, const Snapshot &snapshot, const Culler &culler, double eyeAltitude)
{
    const FrameRequest &request = context.request;
    const int trees = treeTriangles(snapshot);
    const qint64 most = request.budget > 0 && request.thin ? std::max(request.budget - trees, 1)
                                                           : std::numeric_limits<qint64>::max();
    m_cullsSeeds = choosePath(request.path) == GlPath::Compute && startSeedCuller(request);
    context.report.fallback = m_fallback;
    // As docs/export-runtime.md says. No share thins a tile that holds the eye, so this must end by itself
    // too.
    for (double share = request.density; share > leastShare;) {
        plan(context, snapshot, eyeAltitude, share);
        const qint64 triangles = gather(context, culler, most);
        if (triangles <= most)
            break;
        share *= 0.95 * double(most) / double(triangles);
    }
    if (request.debug == DebugView::None && !request.cullingCamera && !seesAddedLayers(culler))
        m_maps.leaveOut(context.uniforms);
    context.report.budgeted = trees;
    for (const Batch &batch : m_batches.list)
        context.report.budgeted += batch.plants * batch.trianglesEach();
    m_cullsSeeds &= !m_batches.runs.empty();
    glBindBuffer(GL_ARRAY_BUFFER, m_runs.id());
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(m_batches.runs.size() * sizeof(Run)), m_batches.runs.data(),
                 GL_STREAM_DRAW);
    context.uniforms.set("sow_run_step", sowsRuns());
    if (m_cullsSeeds)
        cullSeeds(context, culler);
}

bool PlantPass::seesAddedLayers(const Culler &culler) const
{
    const auto isDrawn = [this](const Batch &batch) { return m_layers[batch.layer].layer.isAdded; };
    const auto colorsGround = [&](const auto &sown) {
        return sown.layer.isAdded && culler.over(m_maps.surveyOf(sown.layer, culler.survey())).seesCover();
    };
    return std::ranges::any_of(m_batches.list, isDrawn) || std::ranges::any_of(m_layers, colorsGround);
}

bool PlantPass::startSeedCuller(const FrameRequest &request)
{
    if (!m_seedCuller)
        m_seedCuller.emplace();
    const Diagnostics errors = m_seedCuller->errors();
    if (errors.isEmpty())
        return true;
    const QString refusal =
        QCoreApplication::translate("PlantPass", "The graphics driver refused a compute shader: %1")
            .arg(errors.first().message);
    if (request.path)
        throw MachineError(refusal);
    m_fallback = QCoreApplication::translate("PlantPass",
                                             "Sward draws the same picture with OpenGL 3.3, more slowly.") +
                 u' ' + refusal;
    return false;
}

void PlantPass::cullSeeds(PassContext &context, const Culler &culler)
{
    std::array<glm::vec4, 5> planes{};
    std::ranges::copy(culler.planes(), planes.begin());
    context.uniforms.set("cull_planes", planes);
    m_seedCuller->begin(m_batches, m_runs);
    for (const Batch &batch : m_batches.list) {
        setLayer(context.uniforms, batch);
        m_seedCuller->mark(context.uniforms, batch.firstRun, batch.endRun);
    }
    m_seedCuller->finish(context.uniforms, int(m_batches.runs.size()));
}

void PlantPass::setLayer(Uniforms &uniforms, const Batch &batch) const
{
    const auto &[layer, sowing] = m_layers[batch.layer];
    m_maps.select(uniforms, layer);
    uniforms.set("sward_strips", layer.strips);
    uniforms.set("sward_has_mesh", layer.mesh.corners[0] > 0);
    uniforms.alias("mesh_corners", layer.mesh.parameter.toUtf8());
    uniforms.set("sow_tile", sowing.tileSide);
    uniforms.set("sow_seed", sowing.seed);
    uniforms.set("sow_density", sowing.density);
    uniforms.set("sow_thinning", glm::dvec2(sowing.fullTo, sowing.falloff));
    uniforms.set("sow_range", sowing.range);
    uniforms.set("cull_follows_flowers", sowing.followsFlowers);
}

void PlantPass::draw(PassContext &context)
{
    for (size_t index = 0; index < m_batches.list.size(); ++index) {
        sow(context, index);
        context.endPass(TimedPass::Sowing);
        drawSown(context, index);
    }
    m_maps.deselect(context.uniforms);
}

void PlantPass::sow(PassContext &context, size_t index)
{
    const Batch &batch = m_batches.list[index];
    if (batch.plants > m_capacity) {
        m_capacity = batch.plants + batch.plants / 4;
        for (const auto &[buffer, vectors] : {std::pair{&m_plants, sownVectors}, {&m_colors, rowColors}}) {
            glBindBuffer(GL_ARRAY_BUFFER, buffer->id());
            glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(sizeof(glm::vec4)) * vectors * m_capacity, nullptr,
                         GL_DYNAMIC_COPY);
        }
    }
    setLayer(context.uniforms, batch);
    const Layer &layer = m_layers[batch.layer].layer;
    context.use(layer.program(sowingProgram(layer.form->name)));

    glBindVertexArray(m_runArray.id());
    glBindBuffer(GL_ARRAY_BUFFER, m_cullsSeeds ? m_seedCuller->seeds().id() : m_runs.id());
    if (m_cullsSeeds)
        readAttribute(0, 0, 0, 0);
    else
        readAttribute(0, sizeof(Run), batch.firstRun * sizeof(Run), sowsRuns());

    feedBack(m_plants, [&] {
        if (m_cullsSeeds)
            m_seedCuller->draw(GL_POINTS, index, SeedCuller::Draw::Sowing);
        else if (sowsRuns())
            glDrawArraysInstanced(GL_POINTS, 0, m_batches.shortestRun, batch.endRun - batch.firstRun);
        else
            glDrawArrays(GL_POINTS, 0, batch.plants);
    });

    context.use(layer.program(layer.isAdded ? "dye_layer" : "dye"));
    glBindVertexArray(m_dyeArray.id());
    readRecords(m_plants, sownVectors, 0, sownVectors, 0);
    feedBack(m_colors, [&] {
        if (m_cullsSeeds)
            m_seedCuller->draw(GL_POINTS, index, SeedCuller::Draw::Dyeing);
        else
            glDrawArrays(GL_POINTS, 0, batch.plants);
    });
}

void PlantPass::drawSown(PassContext &context, size_t index)
{
    const Batch &batch = m_batches.list[index];
    glBindVertexArray(m_plantArray.id());
    readRecords(m_plants, sownVectors, 0, plantVectors, batch.instancesEach);
    readRecords(m_colors, rowColors, plantVectors, rowColors, batch.instancesEach);
    const Layer &layer = m_layers[batch.layer].layer;
    const auto drawWith = [&](const Form &form, GLenum mode, int vertices, SeedCuller::Draw indirect) {
        context.use(layer.program(form.name));
        std::optional<SmoothCutouts> smooth;
        if (form.cutsOut)
            smooth.emplace(context);
        if (m_cullsSeeds)
            m_seedCuller->draw(mode, index, indirect);
        else
            glDrawArraysInstanced(mode, 0, vertices, batch.plants * batch.instancesEach);
    };

    if (batch.meshCorners > 0)
        drawWith(*layer.mesh.form, GL_TRIANGLES, batch.meshCorners, SeedCuller::Draw::Meshes);
    if (batch.vertices > 0)
        drawWith(*layer.form, GL_TRIANGLE_STRIP, batch.vertices, SeedCuller::Draw::Plants);
    context.endPass(layer.id);
}

void PlantPass::count(PassContext &context) const
{
    FrameReport &report = context.report;
    const std::vector<int> kept = m_cullsSeeds ? m_seedCuller->keptCounts() : std::vector<int>();
    for (size_t index = 0; index < m_batches.list.size(); ++index) {
        const Batch &batch = m_batches.list[index];
        const qint64 plants = m_cullsSeeds ? kept[index] : batch.plants;
        report.blades += m_layers[batch.layer].sowing.followsFlowers ? 0 : plants;
        report.triangles += plants * batch.trianglesEach();
        report.drawCalls += 2 + int(batch.meshCorners > 0) + int(batch.vertices > 0);
    }
}

} // namespace sward
