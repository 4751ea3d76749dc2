// Why a loop would jump between its last frame and its first. Each answer is empty if it would not.
#pragma once
#include "app/exporting/recording.h"

namespace sward {

[[nodiscard]] QString describeCameraJump(const Look &look, const Recording &recording);

/// Phases close a loop by themselves, but the artist's GLSL may read the time. Whether it repeats all the
/// same cannot be read from it, so this draws both ends. Throws as the renderer does.
[[nodiscard]] QString describeCodeJump(StillRenderer &renderer, Snapshot snapshot,
                                       const Recording &recording);

} // namespace sward
