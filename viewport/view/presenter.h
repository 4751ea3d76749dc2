// The widget that puts finished frames on the screen.
#pragma once
#include "viewport/view/frame_job.h"

class QWidget;

namespace sward {

/// What the machine's OpenGL is good for. It decides which widgets the window is built from.
struct GlDevice {
    Presentation presentation = Presentation::Raster;
    bool isSoftware = true;
    std::optional<GlPath> path; ///< If one is forced.
    QString fault; ///< If set, why it draws nothing. The window still opens, so that the work can be reached.
};

/// SWARD_PRESENTER=raster or gl overrides the choice. Throws an Error if the forced path is not to be had.
[[nodiscard]] GlDevice detectGlDevice(std::optional<GlPath> forced = {});

class Presenter {
public:
    virtual ~Presenter() = default;
    [[nodiscard]] virtual QWidget *widget() = 0;
    /// Stretched over the whole widget.
    virtual void present(const Picture &picture) = 0;
    /// What it shows, as Format_RGB32.
    [[nodiscard]] virtual QImage image() = 0;
};

/// Each is owned by its parent.
[[nodiscard]] Presenter *createRasterPresenter(QWidget *parent);
[[nodiscard]] Presenter *createGlPresenter(QWidget *parent);

} // namespace sward
