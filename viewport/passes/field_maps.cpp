#include "viewport/passes/field_maps.h"

#include "viewport/gl/context.h"
#include "viewport/passes/blank_maps.h"
#include "viewport/passes/level_inputs.h"

namespace sward {
namespace {

constexpr int mapTexels = 256;
constexpr int stampedCascades = 3; // as in the exports

/// As in shaders/passes/maps.glsl.
enum Map { ShapeMap, TintMap, DyeMap, GroundMap, FlowersMap, WeatherMap, TrailsMap, MapCount };

struct MapOutput {
    Map map;
    QLatin1StringView channels{"rgba"};
};

/// Each program fills only what one or two modules decide, so that an edit compiles and redraws little.
std::vector<std::pair<QString, std::vector<MapOutput>>> mapPrograms()
{
    using namespace Qt::StringLiterals;
    return {{"map_relief", {{ShapeMap, "rg"_L1}, {GroundMap, "a"_L1}}},
            {"map_growth", {{ShapeMap, "ba"_L1}, {TintMap, "a"_L1}, {FlowersMap}}},
            {"map_colors", {{TintMap, "rgb"_L1}, {DyeMap}, {GroundMap, "rgb"_L1}}},
            {"map_weather", {{WeatherMap}}},
            {"map_trails", {{TrailsMap}}}};
}

/// llvmpipe keeps each batch of drawing that has queued up, and counts its target as being written until it
/// next needs that many. Each later read of the maps would then wait for all pixels, and no vertex work run
/// beside them.
void keepQueueShort()
{
    if (isSoftwareGl())
        glFinish();
}

} // namespace

FieldMaps::FieldMaps()
{
    setBlankMaps(m_maps, GL_RGBA16F, mapTexels, MapCount * cascadeCount);
    m_probe.setLayers(GL_RGBA32F, {1, 1}, cascadeCount);
}

void FieldMaps::attach(const Texture &texture, const std::vector<int> &layers) const
{
    constexpr size_t mostOutputs = MapCount;
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.id());
    std::array<GLenum, mostOutputs> outputs{};
    for (size_t index = 0; index < mostOutputs; ++index) {
        const bool isUsed = index < layers.size();
        outputs[index] = GL_COLOR_ATTACHMENT0 + GLenum(index);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, outputs[index], isUsed ? texture.id() : 0, 0,
                                  isUsed ? layers[index] : 0);
    }
    glDrawBuffers(GLsizei(layers.size()), outputs.data());
    glViewport(0, 0, mapTexels, mapTexels);
}

void FieldMaps::update(PassContext &context, const Cascades &cascades, int levels,
                       std::bitset<cascadeCount> crowded, const std::function<QString(int)> &prepareNode)
{
    const bool probes = context.request.debug == DebugView::Probe;
    if (probes && !m_drawn.contains("probe"))
        setBlankMaps(m_probe, GL_RGBA32F, mapTexels, cascadeCount);
    m_cascades = cascades;
    for (int level = 0; level < levels; ++level) {
        setMapSquare(context.uniforms, cascades.squares[level].asMap(mapTexels));
        context.uniforms.set("map_level", level);
        if (crowded[level])
            m_drawn["map_growth"][level] = 0;
        for (const auto &[program, outputs] : mapPrograms()) {
            if (!context.isStale(program, m_drawn[program][level]))
                continue;
            std::vector<int> layers;
            for (const auto &[map, channels] : outputs) {
                glColorMaski(GLuint(layers.size()), channels.contains(u'r'), channels.contains(u'g'),
                             channels.contains(u'b'), channels.contains(u'a'));
                layers.push_back(map * cascadeCount + level);
            }
            attach(m_maps, layers);
            context.fill(program);
            keepQueueShort();
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        }
        if (probes && context.isStale("probe", m_drawn["probe"][level])) {
            attach(m_probe, {level});
            context.fill("probe");
        }
        if (const QString node =
                context.request.debug == DebugView::Node ? prepareNode(mapTexels) : QString();
            !node.isEmpty()) {
            m_drawn["map_colors"][level] = 0;
            attach(m_maps, {DyeMap * cascadeCount + level});
            context.fill(node);
            keepQueueShort();
        }
    }

    std::array<glm::vec4, cascadeCount> readers{};
    std::ranges::transform(cascades.squares, readers.begin(), [](const Square &square) {
        return glm::vec4(square.middle, 1 / square.side, square.side * Cascades::reach);
    });
    context.uniforms.set("map_middle", cascades.middle);
    context.uniforms.set("map_cascades", readers);
    context.uniforms.set("sward_maps", m_maps);
    context.uniforms.set("map_probe", m_probe);

    const PlayFrame *play = context.request.play.get();
    if (play)
        drawStamps(context, *play, std::min(levels, stampedCascades));
    if (play && !play->marks.chunks().isEmpty())
        drawMarks(context, play->marks, levels);
    else
        m_marked.reset();
}

void FieldMaps::drawStamps(PassContext &context, const PlayFrame &play, int levels)
{
    constexpr int stampsInRow = 256;
    const int rows = int(play.stamps.size()) / stampsInRow + 1;
    QList<Stamp> stamps = play.stamps;
    stamps.resize(qsizetype(rows) * stampsInRow);
    m_stamps.setImage(GL_RGBA32F, {int(stampsInRow * sizeof(Stamp) / sizeof(glm::vec4)), rows}, GL_FLOAT,
                      stamps.constData());
    context.uniforms.set("sward_stamps", m_stamps);
    context.uniforms.set("sward_play_time", play.seconds);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int level = 0; level < levels; ++level) {
        m_drawn["map_weather"][level] = m_drawn["map_trails"][level] = 0;
        attach(m_maps, {WeatherMap * cascadeCount + level, TrailsMap * cascadeCount + level});
        context.uniforms.set("map_square", m_cascades.squares[level].asMap(mapTexels));
        context.use("map_stamps");
        // Shadows go by themselves, or a stride would wipe them away with the push that it replaces.
        for (const bool isShadow : {false, true}) {
            glColorMask(!isShadow, !isShadow, isShadow, GL_FALSE);
            glBlendEquation(isShadow ? GL_MAX : GL_FUNC_ADD);
            context.drawGenerated(GL_TRIANGLE_STRIP, 4, int(play.stamps.size()));
        }
        keepQueueShort();
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
}

void FieldMaps::drawMarks(PassContext &context, const Marks &marks, int levels)
{
    if (!m_marked)
        setBlankMaps(m_marked.emplace(GL_TEXTURE_2D_ARRAY), GL_RGBA16F, mapTexels, MapCount * cascadeCount);
    context.uniforms.set("sward_chunk", m_chunk);
    for (int level = 0; level < levels; ++level) {
        std::vector<int> layers;
        for (int map = 0; map < MapCount; ++map) {
            layers.push_back(map * cascadeCount + level);
            attach(m_maps, {layers.back()});
            m_marked->bind();
            glCopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layers.back(), 0, 0, mapTexels, mapTexels);
        }
        attach(*m_marked, layers);
        context.uniforms.set("map_square", m_cascades.squares[level].asMap(mapTexels));
        context.uniforms.set("map_level", level);
        for (const auto &[place, chunk] : marks.chunks().asKeyValueRange()) {
            m_chunk.setImage(GL_RGBA32F, {Marks::chunkCells, Marks::chunkCells}, GL_FLOAT,
                             chunk.cells.constData());
            context.uniforms.set("sward_chunk_place", glm::dvec2(place.first, place.second) *
                                                          (Marks::chunkCells * Marks::cellSide));
            context.use("map_marks");
            context.drawGenerated(GL_TRIANGLE_STRIP, 4);
        }
    }
    context.uniforms.set("sward_maps", *m_marked);
}

glm::vec4 FieldMaps::probeAt(const glm::dvec2 &place) const
{
    return m_drawn.contains("probe") ? texelAt(m_probe, 0, place) : glm::vec4(0);
}

double FieldMaps::coverAt(const glm::dvec2 &place) const
{
    return texelAt(m_maps, ShapeMap * cascadeCount, place).z;
}

glm::vec4 FieldMaps::texelAt(const Texture &texture, int firstLayer, const glm::dvec2 &place) const
{
    int level = 0;
    while (level < cascadeCount - 1 &&
           glm::distance(place, m_cascades.middle) >= m_cascades.squares[level].side * Cascades::reach)
        ++level;
    const Square &square = m_cascades.squares[level];
    const glm::ivec2 texel(
        glm::clamp((place - square.least()) / square.side * double(mapTexels), 0.0, mapTexels - 1.0));
    glm::vec4 value(0);
    attach(texture, {firstLayer + level});
    glReadPixels(texel.x, texel.y, 1, 1, GL_RGBA, GL_FLOAT, &value);
    return value;
}

} // namespace sward
