#include "viewport/passes/renderer.h"

#include "core/level/level.h"
#include "viewport/passes/air_pass.h"
#include "viewport/passes/canvas.h"
#include "viewport/passes/cutouts.h"
#include "viewport/passes/field_maps.h"
#include "viewport/passes/ground_pass.h"
#include "viewport/passes/layer_maps.h"
#include "viewport/passes/look_inputs.h"
#include "viewport/passes/plant_pass.h"
#include "viewport/passes/props_pass.h"
#include "viewport/passes/shadow_pass.h"
#include "viewport/passes/standalone_pass.h"
#include "viewport/passes/sun_pass.h"
#include "viewport/passes/survey_pass.h"
#include "viewport/passes/thumbnail_pass.h"

namespace sward {
namespace {

/// Every layer adds this much, so that overdraw runs from black through red and yellow to white.
void countLayers(bool counts)
{
    (counts ? glEnable : glDisable)(GL_BLEND);
    glBlendColor(0.12F, 0.04F, 0.015F, 0);
    glBlendFunc(GL_CONSTANT_COLOR, GL_ONE);
    glDepthFunc(counts ? GL_ALWAYS : GL_LEQUAL);
}

/// Whether the view of growth shows where the look's own grass grows.
bool studiesGrass(const Snapshot &snapshot, const FrameRequest &request)
{
    if (request.debug != DebugView::Growth || snapshot.library->layers.contains(request.studiedLayer))
        return false;
    const Layer carpet = carpetOf(layersOf(snapshot));
    return carpet.isOn && carpet.values.density.value > 0;
}

/// The square that the level or else the field fills.
Square landOf(const Snapshot &snapshot)
{
    if (!snapshot.level)
        return {{0, 0}, numberOf(snapshot, Role::FieldSize)};
    const LevelGrid &grid = snapshot.level->capture->grid;
    return {grid.least + grid.extent() / 2.0F, std::max(grid.extent().x, grid.extent().y)};
}

} // namespace

struct Renderer::Passes {
    VertexArray emptyArray;
    LookInputs inputs;
    SunPass sun;
    SurveyPass survey;
    TreeRecords trees;
    ShadowPass shadow;
    LayerMaps layers;
    FieldMaps maps;
    Cutouts cutouts;
    PlantPass plants{layers};
    GroundPass ground;
    LevelPass level;
    StandalonePass standalone;
    Canvas canvas;
    ThumbnailPass thumbnails;
    ThumbnailPass studiedNode;
    FrameRequest lastRequest;

    PassContext contextFor(const Snapshot &snapshot, ProgramSet &programs)
    {
        PassContext context{programs, lastRequest, Roles(snapshot),
                            inputs.uniforms(snapshot, lastRequest.seconds, lastRequest.phaseOffsets),
                            emptyArray.id()};
        programs.setNumbers(context.uniforms);
        context.uniforms.set("view_to_sun", context.roles.toSun);
        context.uniforms.set("view_fine_light", lastRequest.quality != Quality::Low);
        context.uniforms.set("sward_near_fade", lastRequest.nearFade);
        context.uniforms.set("study", int(lastRequest.debug));
        context.uniforms.set("study_hidden", lastRequest.hiddenLevels);
        context.uniforms.set("sward_studied_grass", studiesGrass(snapshot, lastRequest));
        layers.deselect(context.uniforms);
        return context;
    }

    void drawFromAbove(PassContext &context, const View &view)
    {
        const bool isPicture = context.request.debug == DebugView::None;
        const auto drawLevel = [&](LevelPass::Parts parts) {
            glEnable(GL_DEPTH_TEST);
            level.draw(context, view, parts);
            if (isPicture && parts == LevelPass::Parts::Bare)
                context.fill("sky");
            glDisable(GL_DEPTH_TEST);
        };
        if (level.hasLevel())
            drawLevel(LevelPass::Parts::Growing);
        else
            context.fill("topdown");
        if (isPicture)
            layers.drawMarks(context);
        // Roofs and bridges hide the marks under them.
        if (level.hasLevel())
            drawLevel(LevelPass::Parts::Bare);
    }
};

Renderer::Renderer() : m_passes(std::make_unique<Passes>())
{
    // Some drivers would stipple the edges of cutouts, each in a pattern of its own.
    if (epoxy_has_gl_extension("GL_NV_alpha_to_coverage_dither_control"))
        glAlphaToCoverageDitherControlNV(GL_ALPHA_TO_COVERAGE_DITHER_DISABLE_NV);
}

Renderer::~Renderer() = default;

FrameReport Renderer::render(const Snapshot &snapshot, ProgramSet &programs, const FrameRequest &request)
{
    Passes &passes = *m_passes;
    passes.lastRequest = request;
    // The last frame may have been cut short.
    glDisable(GL_DEPTH_TEST);
    countLayers(false);
    if (snapshot.library->isStandalone) {
        PassContext context = passes.contextFor(passes.standalone.upright(snapshot), programs);
        passes.standalone.draw(context, passes.canvas.picture());
        return context.report;
    }
    PassContext context = passes.contextFor(snapshot, programs);
    context.roles.toSun = passes.sun.update(context);
    const bool isField = request.view == ViewKind::Field;
    const bool isFrozen = isField && request.cullingCamera;

    // Maps, culling and detail follow one camera, which is the one that looks unless it is frozen.
    const Camera &detailCamera = isFrozen ? *request.cullingCamera : request.camera;
    const Cascades cascades = cascadesFor(detailCamera, request.view, request.size);
    const std::shared_ptr<const Survey> survey = passes.survey.update(context, cascades);
    const auto place = [&](const Camera &camera) {
        return View(camera, request.view, request.size,
                    passes.survey.exactHeight(context, {camera.target.x, camera.target.z}), *survey,
                    waterLevel(snapshot));
    };
    const View shown = place(request.camera);
    context.report.geometry = {request.size, shown.clipFromWorld(), survey};
    placeWalkers(context, snapshot, *survey);

    const View drawn = passes.canvas.plan(context, shown);
    const View detail = isFrozen ? place(detailCamera) : drawn;
    drawn.setUniforms(context.uniforms);
    detail.setDetailUniforms(context.uniforms);
    constexpr double clearDistance =
        100; // meters; seen from farther, a whole level would be lost in the haze
    if (snapshot.level && isField)
        context.uniforms.set("view_haze", std::min(clearDistance / request.camera.distance, 1.0));

    passes.trees.update(context);
    passes.level.update(snapshot);
    constexpr double leastShadowSide = 256; // meters
    passes.shadow.update(context, cascades.middle, std::max(leastShadowSide, 4 * cascades.squares[0].side),
                         *survey, passes.level);
    passes.cutouts.update(context, cardCells(snapshot));
    context.endPass(TimedPass::Land);
    const int levels = isField ? cascadeCount : 2;
    passes.maps.update(context, cascades, levels, passes.layers.update(context, snapshot, cascades, levels),
                       [&](int texels) {
                           return passes.studiedNode.prepare(context, snapshot, request.studiedNode, texels);
                       });
    context.endPass(TimedPass::Maps);

    const Culler culler(detail, *survey, cascades.middle, request.cull);
    passes.canvas.begin();
    if (isField)
        passes.plants.cull(context, snapshot, culler, detail.altitude());
    countLayers(request.debug == DebugView::Overdraw);
    if (!isField)
        passes.drawFromAbove(context, drawn);
    context.endPass(isField ? TimedPass::Sowing : TimedPass::TopDown);
    glEnable(GL_DEPTH_TEST);
    if (isField) {
        // Front to back, so that the costly pixels of ground and sky are mostly hidden by the time they come.
        passes.plants.draw(context);
        drawProps(context);
        passes.canvas.beginBackdrop(context);
        if (passes.level.hasLevel())
            passes.level.draw(context, drawn);
        else
            passes.ground.draw(context, Culler(drawn, *survey, cascades.middle, request.cull), cascades);
        context.endPass(TimedPass::Ground);
        if (request.debug == DebugView::None)
            context.fill("sky");
        passes.canvas.endBackdrop(context);
        context.endPass(TimedPass::Sky);
    } else {
        drawProps(context);
    }
    drawAir(context, int(numberOf(snapshot, Role::AirCount)));
    glDisable(GL_DEPTH_TEST);
    countLayers(false);
    passes.canvas.finish(context);
    context.endPass(TimedPass::Finish);
    if (isField)
        passes.plants.count(context);
    return context.report;
}

unsigned Renderer::framebuffer() const
{
    return m_passes->canvas.picture().id();
}

QImage Renderer::image() const
{
    QImage image = m_passes->canvas.picture().read().mirrored();
    if (m_passes->lastRequest.isTransparent) {
        const bool isLight = image.depth() > 32;
        image.reinterpretAsFormat(isLight ? QImage::Format_RGBA32FPx4_Premultiplied
                                          : QImage::Format_RGBA8888_Premultiplied);
        return isLight ? image : std::move(image).convertToFormat(QImage::Format_ARGB32);
    }
    return image.depth() > 32 ? image : std::move(image).convertToFormat(QImage::Format_RGB32);
}

GroundReading Renderer::probeAt(const Snapshot &snapshot, ProgramSet &programs, const glm::dvec2 &place)
{
    Passes &passes = *m_passes;
    PassContext context = passes.contextFor(snapshot, programs);
    GroundReading reading = passes.survey.groundAt(context, place);
    const Layer carpet = carpetOf(layersOf(snapshot));
    if (carpet.isOn && 2 * std::max(std::abs(place.x), std::abs(place.y)) <= context.roles.fieldSize)
        reading.density = carpet.values.density.at(0) * std::max(passes.maps.coverAt(place), 0.0);
    if (context.request.debug == DebugView::Probe)
        reading.value = passes.maps.probeAt(place);
    else if (context.request.debug == DebugView::Node)
        reading.value = passes.studiedNode.outputAt(context, snapshot, context.request.studiedNode, place);
    return reading;
}

std::optional<double> Renderer::metersAt(QPointF point)
{
    return m_passes->canvas.metersAt(point);
}

NodePictures Renderer::nodeThumbnails(const Snapshot &snapshot, ProgramSet &programs, int pixels)
{
    PassContext context = m_passes->contextFor(snapshot, programs);
    NodePictures pictures = m_passes->thumbnails.draw(context, snapshot, pixels);
    if (!snapshot.library->isStandalone)
        pictures.landHeights = m_passes->survey.heightsIn(context, landOf(snapshot));
    return pictures;
}

} // namespace sward
