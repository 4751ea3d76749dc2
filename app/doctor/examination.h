// Tries the graphics driver on the built-in looks, and writes what a bug report needs.
#pragma once
#include "viewport/gl/gl_path.h"

#include <QStringList>
#include <functional>

namespace sward {

class StillRenderer;

struct Examination {
    QStringList looks; ///< Built-in ones.
    std::optional<GlPath> path;
    /// May throw, as it does where there is no OpenGL 3.3. That is then part of the report.
    std::function<StillRenderer &()> renderer;
    /// Gets each line at once, so that those before a crash of the driver are kept. False ends the
    /// examination.
    std::function<bool(const QString &)> report;
};

/// True if every look was drawn as it should be.
bool examine(const Examination &examination);

} // namespace sward
