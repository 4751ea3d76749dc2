#include "viewport/passes/blank_maps.h"

#include <array>

namespace sward {

void setBlankMaps(Texture &texture, GLenum format, int texels, int layers)
{
    texture.setLayers(format, {texels, texels}, layers);
    const Framebuffer framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.id(), 0);
    constexpr std::array<float, 4> zeros{};
    glClearBufferfv(GL_COLOR, 0, zeros.data());
}

} // namespace sward
