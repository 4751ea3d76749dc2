#include "viewport/passes/layer_maps.h"

#include "core/scene/added_layers.h"
#include "viewport/passes/blank_maps.h"
#include "viewport/passes/level_inputs.h"

namespace sward {
namespace {

constexpr int standTexels = 2 * Survey::texels; // as many as the field maps have
constexpr int mapsOfALayer = 3;                 // as in shaders/passes/maps.glsl

} // namespace

LayerMaps::Maps::Maps()
{
    setBlankMaps(texture, GL_RGBA16F, standTexels, mapsOfALayer * cascadeCount);
}

LayerMaps::LayerMaps()
{
    constexpr int slices = mapsOfALayer * cascadeCount;
    std::array<glm::vec4, slices> texels{};
    std::fill_n(texels.begin(), cascadeCount, glm::vec4(0, 0, 0, 1));
    m_none.setLayers(GL_RGBA8, {1, 1}, slices);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, 0, 1, 1, slices, GL_RGBA, GL_FLOAT, texels.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        m_none.setOption(filter, GL_NEAREST); // the cheapest to read
}

void LayerMaps::attach(const Texture &texture, int level) const
{
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.id());
    std::array<GLenum, mapsOfALayer> outputs{};
    for (int map = 0; map < mapsOfALayer; ++map) {
        outputs[map] = GL_COLOR_ATTACHMENT0 + map;
        glFramebufferTextureLayer(GL_FRAMEBUFFER, outputs[map], texture.id(), 0, map * cascadeCount + level);
    }
    glDrawBuffers(mapsOfALayer, outputs.data());
    glViewport(0, 0, standTexels, standTexels);
}

std::bitset<cascadeCount> LayerMaps::update(PassContext &context, const Snapshot &snapshot,
                                            const Cascades &cascades, int levels)
{
    m_layers = addedLayersOf(snapshot);
    m_layers.removeIf([](const Layer &layer) { return !layer.isOn; });
    std::erase_if(m_maps, [this](const auto &entry) {
        return std::ranges::count(m_layers, entry.first, &Layer::id) == 0;
    });

    const FrameRequest &request = context.request;
    Uniforms &uniforms = context.uniforms;
    std::bitset<cascadeCount> changed;
    for (int level = 0; level < levels; ++level) {
        setMapSquare(uniforms, cascades.squares[level].asMap(standTexels));
        uniforms.set("map_level", level);
        uniforms.set("sward_layers", m_none);
        for (auto layer = m_layers.crbegin(); layer != m_layers.crend(); ++layer) {
            Maps &maps = m_maps[layer->id];
            const bool isStudied = request.studiedLayer.isEmpty() || request.studiedLayer == layer->id;
            uniforms.setLayer(layer->id);
            uniforms.set("sward_studied", request.debug == DebugView::Growth ? int(isStudied) : -1);
            if (context.isStale(layer->program("map_layer"), maps.drawn[level]) || changed[level]) {
                attach(maps.texture, level);
                context.fill(layer->program("map_layer"));
                maps.surveyed[level] = {};
                maps.hasCover[level].reset();
                changed.set(level);
            }
            uniforms.set("sward_layers", maps.texture);
        }
        const QString first = m_layers.value(0).id;
        if (std::exchange(m_first[level], first) != first || changed[level])
            m_grass[level] = {};
    }
    m_marked = request.view == ViewKind::TopDown ? m_layers : QList<Layer>();
    m_marked.removeIf([&](const Layer &layer) { return !hasCover(m_maps.at(layer.id), levels); });
    m_areLeftOut = request.view == ViewKind::TopDown && m_marked.isEmpty();
    deselect(uniforms);
    return changed;
}

bool LayerMaps::hasCover(Maps &maps, int levels) const
{
    for (int level = 0; level < levels; ++level) {
        std::optional<bool> &known = maps.hasCover[level];
        if (!known)
            known = std::ranges::any_of(readStand(maps.texture, level),
                                        [](const glm::vec4 &stand) { return stand.x > 0; });
        if (*known)
            return true;
    }
    return false;
}

void LayerMaps::leaveOut(Uniforms &uniforms)
{
    m_areLeftOut = true;
    deselect(uniforms);
}

const LayerMaps::Maps *LayerMaps::total() const
{
    return m_layers.isEmpty() || m_areLeftOut ? nullptr : &m_maps.at(m_layers.first().id);
}

void LayerMaps::select(Uniforms &uniforms, const Layer &layer) const
{
    const Maps *maps = layer.isAdded ? &m_maps.at(layer.id) : total();
    uniforms.setLayer(layer.id);
    uniforms.set("sward_layers", maps ? maps->texture : m_none);
}

std::vector<glm::vec4> LayerMaps::readStand(const Texture &texture, int level) const
{
    GLint former = 0;
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &former);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer.id());
    glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.id(), 0, level);
    std::vector<glm::vec4> fine(size_t(standTexels) * standTexels);
    glReadPixels(0, 0, standTexels, standTexels, GL_RGBA, GL_FLOAT, fine.data());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, former);

    // Half-typed GLSL can give any number at all. This order of arguments leaves out what is none.
    constexpr float largest = 1e4F;
    std::vector<glm::vec4> most(fine.size() / 4, glm::vec4(0));
    for (size_t index = 0; index < fine.size(); ++index) {
        glm::vec4 &texel = most[index / standTexels / 2 * Survey::texels + index % standTexels / 2];
        for (int channel = 0; channel < 4; ++channel)
            texel[channel] = std::min(std::max(texel[channel], fine[index][channel]), largest);
    }
    return most;
}

Survey LayerMaps::surveyOf(const Layer &layer, const Survey &land)
{
    Survey survey = land;
    if (m_layers.isEmpty())
        return survey;
    Maps &maps = m_maps.at(layer.isAdded ? layer.id : m_layers.first().id);
    for (int level = 0; level < cascadeCount; ++level) {
        Surveyed &surveyed = (layer.isAdded ? maps.surveyed : m_grass)[level];
        const Measures &ofLand = land.sheets[level].measures;
        if (surveyed.land != ofLand) {
            std::vector<glm::vec4> measures = readStand(maps.texture, level);
            std::ranges::transform(measures, *ofLand, measures.begin(),
                                   [&](const glm::vec4 &stand, const glm::vec4 &ground) {
                                       return layer.isAdded ? glm::vec4(ground.x, stand.y, stand.x, 0)
                                                            : ground * glm::vec4(1, 1, stand.w, 1);
                                   });
            surveyed = {ofLand, std::make_shared<std::vector<glm::vec4>>(std::move(measures))};
        }
        survey.sheets[level].measures = surveyed.measures;
    }
    return survey;
}

void LayerMaps::drawMarks(PassContext &context) const
{
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                        GL_ONE); // Alpha marks what has outlines.
    for (const Layer &layer : m_marked) {
        select(context.uniforms, layer);
        context.uniforms.set("sow_seed", layer.values.seed);
        context.fill(layer.program("topdown_layer"));
    }
    glDisable(GL_BLEND);
    deselect(context.uniforms);
}

} // namespace sward
