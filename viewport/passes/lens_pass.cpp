#include "viewport/passes/lens_pass.h"

namespace sward {
namespace {

constexpr int glowRows = 180; // at any size of picture, which keeps the glow the same
constexpr int fewestBlurRows = 180;
constexpr int mostBlurRows = 720;

QSize withRows(QSize picture, int rows)
{
    constexpr int mostColumns = 4096;
    return {std::clamp(picture.width() * rows / picture.height(), 1, mostColumns), rows};
}

} // namespace

LensEffects lensOf(const PassContext &context)
{
    const FrameRequest &request = context.request;
    if (request.debug != DebugView::None || request.isTransparent)
        return {};
    const LensEffects &lens = context.roles.lens;
    const bool hasDepth = request.view == ViewKind::Field;
    return {lens.blooms, lens.blurs && hasDepth, lens.hasShafts && hasDepth && !request.camera.orthographic};
}

void LensPass::update(PassContext &context, const Target &light)
{
    const FrameRequest &request = context.request;
    const LensEffects effects = lensOf(context);
    // A frame that cannot afford antialiasing cannot afford a fine blur either.
    const int blurRows =
        std::clamp(request.size.height() / (request.antialias ? 2 : 4), fewestBlurRows, mostBlurRows);
    const QSize reduced = withRows(request.size, blurRows);

    Uniforms &uniforms = context.uniforms;
    uniforms.set("sward_light", light.color());
    uniforms.set("sward_depth", light.depth());
    uniforms.set("sward_lens", glm::vec3(effects.blooms, effects.blurs, effects.hasShafts));
    uniforms.set("sward_small_size", glm::vec2(reduced.width(), reduced.height()));
    if (effects.blurs)
        blur(context, reduced);
    if (effects.blooms || effects.hasShafts)
        glow(context, effects);
    uniforms.set("sward_blurred", m_blurred.color());
    uniforms.set("sward_glow", m_glow.color());
}

void LensPass::blur(PassContext &context, QSize size)
{
    m_small.bind(size);
    context.fill("lens_shrink");
    m_blurred.bind(size);
    context.uniforms.set("sward_small", m_small.color());
    context.fill("lens_gather");
}

void LensPass::glow(PassContext &context, const LensEffects &effects)
{
    const QSize size = withRows(context.request.size, glowRows);
    context.uniforms.set("sward_glow_size", glm::vec2(size.width(), size.height()));
    m_glow.bind(size);
    context.fill("lens_source");
    // Bloom has the colors, and the shafts have alpha.
    for (const int round : {0, 1}) {
        (round == 0 ? m_halfSpread : m_glow).bind(size);
        context.uniforms.set("sward_glow", (round == 0 ? m_glow : m_halfSpread).color());
        context.uniforms.set("sward_round", round);
        if (effects.blooms)
            context.fill("lens_halo");
        if (effects.hasShafts) {
            glColorMask(!effects.blooms, !effects.blooms, !effects.blooms, GL_TRUE);
            context.fill("lens_rays");
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        }
    }
}

} // namespace sward
