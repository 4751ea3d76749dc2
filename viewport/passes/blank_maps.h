// Gives cascaded maps their memory.
#pragma once
#include "viewport/gl/texture.h"

namespace sward {

/// Sizes an array texture and fills it with zeros. The top-down view draws only the finest cascades, but its
/// trees and motes may read any, and a GPU's new memory holds anything. Leaves no framebuffer bound.
void setBlankMaps(Texture &texture, GLenum format, int texels, int layers);

} // namespace sward
