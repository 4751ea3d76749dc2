#include "viewport/passes/cutouts.h"

#include "core/scene/cutout_mipmaps.h"

namespace sward {
namespace {

/// The shares of its width that a quad needs at its foot, its middle and its top to hold each of the
/// picture's cells.
glm::dvec3 outlineOf(const QImage &picture, int cells)
{
    constexpr double margin = 0.04; // for the blur of smaller mipmaps
    std::vector<double> needed(picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        const uchar *row = picture.constScanLine(y);
        for (int x = 0; x < picture.width(); ++x) {
            if (row[4 * x + 3] > 0)
                needed[y] = std::max(
                    needed[y], std::abs(2 * std::fmod(cells * (x + 0.5) / picture.width(), 1) - 1) + margin);
        }
    }
    const auto area = [](const glm::dvec3 &outline) { return outline.x + 2 * outline.y + outline.z; };
    glm::dvec3 tightest(1);
    for (int percent = 100; percent > 0; percent -= 2) {
        glm::dvec3 outline(0, percent / 100.0, 0);
        for (int y = 0; y < picture.height(); ++y) {
            const double down = 2 * (y + 0.5) / picture.height() - 1; // from the middle
            double &end = down > 0 ? outline.x : outline.z;
            end = std::max(end, outline.y + (std::min(needed[y], 1.0) - outline.y) / std::abs(down));
        }
        if (std::max(outline.x, outline.z) <= 1 && area(outline) < area(tightest))
            tightest = outline;
    }
    return tightest;
}

} // namespace

void Cutouts::update(PassContext &context, int cardCells)
{
    bake(context, m_tuft, false, cardCells);
    bake(context, m_sprig, true, 1);
    context.uniforms.set("cutout_card", m_tuft.texture);
    context.uniforms.set("cutout_card_brightness", m_tuft.brightness);
    context.uniforms.set("cutout_card_outline", m_tuft.outline);
    context.uniforms.set("cutout_sprig", m_sprig.texture);
}

void Cutouts::bake(PassContext &context, Cutout &cutout, bool isSprig, int cells)
{
    context.uniforms.set("bake_sprig", isSprig);
    if (!context.isStale("bake_cutout", cutout.drawn))
        return;
    m_target.bind(isSprig ? sprigBakeSize : tuftBakeSize(cells));
    glClear(GL_COLOR_BUFFER_BIT);
    context.fill("bake_cutout");

    const CutoutMipmaps mipmaps = cutoutMipmaps(m_target.read());
    for (int level = 0; level < mipmaps.levels.size(); ++level)
        cutout.texture.setImage(GL_RGBA8, mipmaps.levels[level].size(), GL_UNSIGNED_BYTE,
                                mipmaps.levels[level].constBits(), level);
    cutout.texture.setOption(GL_TEXTURE_MAX_LEVEL, GLint(mipmaps.levels.size() - 1));
    cutout.texture.setOption(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    cutout.brightness = mipmaps.brightness;
    cutout.outline = outlineOf(mipmaps.levels.first(), cells);
}

SmoothCutouts::SmoothCutouts(const PassContext &context)
{
    if (context.isMultisampled)
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

SmoothCutouts::~SmoothCutouts()
{
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

} // namespace sward
