#include "core/bundle/specimen.h"

#include "core/modules/role_table.h"
#include "core/scene/cutout_mipmaps.h"

#include <glm/glm.hpp>

namespace sward {
namespace {

CutoutMipmaps bakeMipmaps(const ExportJob &job, const QString &stage, const BakeUniforms &uniforms,
                          const QString &form = {}, qsizetype layer = 0)
{
    Bake bake{
        .stage = stage, .size = tuftBakeSize(1), .uniforms = uniforms, .form = form, .firstLayer = layer};
    bake.images["mesh_corners"] = nameOf(*job.snapshot.library, Role::BladeMesh);
    return cutoutMipmaps(job.baker.draw(job.snapshot, bake).convertToFormat(QImage::Format_RGBA8888));
}

} // namespace

BakeUniforms specimenUniforms(const BakeUniforms &more)
{
    constexpr float beyond = 1e5F; // meters
    BakeUniforms uniforms{{"view_eye", {0, 400, 0, 0}},
                          {"view_fine_light", glm::vec4(1)},
                          {"sward_engine_light", glm::vec4(0)},
                          {"detail_lens", glm::vec4(0)},
                          {"detail_blend", {beyond, 2 * beyond, 0, 0}},
                          {"sow_range", {-2, -1, beyond, 2 * beyond}},
                          {"sow_thinning", {beyond, 1, 0, 0}},
                          {"sow_levels", glm::vec4(beyond)},
                          {"sow_edge", glm::vec4(beyond)},
                          {"ground_edge", glm::vec4(beyond)},
                          {"cutout_card_outline", glm::vec4(1)}};
    uniforms.insert(more);
    return uniforms;
}

BakeUniforms tuftUniforms(const ExportJob &job)
{
    const double brightness =
        bakeMipmaps(job, "passes/bake_cutout.frag", {{"bake_sprig", glm::vec4(0)}}).brightness;
    return specimenUniforms({{"cutout_card_brightness", glm::vec4(brightness)}});
}

QImage bakeCutoutPicture(const ExportJob &job, const QString &stage, const BakeUniforms &uniforms,
                         const QString &form, qsizetype layer)
{
    return bakeMipmaps(job, stage, uniforms, form, layer).levels.first();
}

std::vector<glm::vec4> finiteTexels(const QImage &baked)
{
    const auto *first = reinterpret_cast<const glm::vec4 *>(baked.constBits());
    std::vector<glm::vec4> texels(first, first + qsizetype(baked.width()) * baked.height());
    for (glm::vec4 &texel : texels)
        texel = glm::mix(texel, glm::vec4(0), glm::isnan(texel) || glm::isinf(texel));
    return texels;
}

} // namespace sward
