// The field and top-down views, and the loop that keeps them drawn.
#pragma once
#include "core/look/snapshot.h"
#include "viewport/view/pacer.h"
#include "viewport/view/playback.h"
#include "viewport/view/presenter.h"
#include "viewport/view/view_cameras.h"

#include <QTimer>
#include <QWidget>
#include <array>

namespace sward {

class LiveRenderer;
class ViewPane;
class ViewTool;

enum class ViewLayout { Field, TopDown, Split };

/// One frame is in flight at a time, and the next is made from whatever is newest when that one arrives.
/// A drag gets reduced frames, and a still picture a refined one and then more samples of it. After those, or
/// hidden, it draws nothing.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(const GlDevice &device, QWidget *parent = nullptr);

    void setSnapshot(SnapshotPtr snapshot);
    /// Draws this look too, with the same cameras and time, for ViewPane::comparison. Null ends that.
    void setComparison(SnapshotPtr snapshot);

    [[nodiscard]] ViewLayout viewLayout() const { return m_layout; }
    void setViewLayout(ViewLayout layout);
    [[nodiscard]] ViewPane &pane(ViewKind view) const { return *m_panes[size_t(view)]; }
    [[nodiscard]] const std::array<ViewPane *, 2> &panes() const { return m_panes; }
    /// The field, unless only the top-down view is shown.
    [[nodiscard]] ViewPane &mainPane() const;
    // As in ViewCameras.
    void useCamera(ViewKind view, const QString &name) { m_cameras->use(view, name); }
    void resetCameras() { m_cameras->reset(); }
    void frameAll(ViewKind view) { m_cameras->frameAll(view); }

    /// What every frame is asked for, apart from its view, size, camera, time and antialiasing.
    [[nodiscard]] const FrameRequest &options() const { return m_options; }
    void changeOptions(const std::function<void(FrameRequest &)> &change);
    /// What that view would be asked for now.
    [[nodiscard]] FrameRequest requestFor(const ViewPane &pane) const;
    /// The same while the picture moves, which software GL cannot afford to antialias.
    [[nodiscard]] FrameRequest movingRequestFor(const ViewPane &pane) const;

    // These three change only the panes, and not what `requestFor` gives.
    /// Null when nobody is playing.
    void setPlay(std::shared_ptr<const PlayFrame> play);
    /// Draws with an export's detail and that budget, where 0 is no limit. Empty ends it.
    void previewExport(std::optional<int> budget);
    /// Whether plants make way for the eye.
    void setNearFade(bool fades);
    /// As in FrameRequest.
    [[nodiscard]] double nearFadeOf(const Camera &camera) const;
    /// Asks for a frame, though nothing that the viewport knows of has changed.
    void redraw();

    [[nodiscard]] Playback &playback() { return m_playback; }
    [[nodiscard]] LiveRenderer &renderer() const { return *m_renderer; }

    /// To both panes. A tool that dies before the viewport must be removed first.
    void addTool(ViewTool *tool);
    void removeTool(ViewTool *tool);
    void updateOverlays();
    /// Shown where there is no picture, until the next compile starts.
    void setPlaceholder(const QString &text);
    void explainErrors();
    void explainDriverFault(const QString &cause);

    /// Whether the panes show everything that has been asked for, as `sward render` would draw it.
    [[nodiscard]] bool isSettled() const;
    /// How many samples the picture is the mean of. They come once it has settled, and are no `frameShown`.
    [[nodiscard]] int samplesShown() const { return m_samples; }

signals:
    /// What is changed now is in that frame.
    void aboutToDraw();
    void frameShown(const sward::DrawnFrame &frame);
    /// For errors in the code, or for a fault of the driver.
    void failedToDraw();
    void viewLayoutChanged();
    void optionsChanged();
    void nearFadeChanged();
    /// Passed on from the export of pictures to the guides.
    void exportSizeChosen(QSize size);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    /// For a change that may be part of a drag.
    void followHand();
    void drawIfDue();
    [[nodiscard]] bool wantsSample() const;
    /// With what only the pane shows.
    [[nodiscard]] FrameRequest shownIn(const ViewPane &pane, FrameRequest request) const;
    void startFrame(bool isRefinement);
    void finishFrame();
    void startSample();
    void finishSample();
    void send(const FrameJob &job);
    void present(const DrawnFrame &frame);

    GlDevice m_device;
    Playback m_playback;
    Pacer m_pacer;
    LiveRenderer *m_renderer;
    LiveRenderer *m_comparer = nullptr; ///< Made when it is first needed.
    std::array<ViewPane *, 2> m_panes;
    ViewCameras *m_cameras;
    ViewLayout m_layout = ViewLayout::Field;
    SnapshotPtr m_snapshot;
    FrameRequest m_options;
    std::shared_ptr<const PlayFrame> m_play;
    std::optional<int> m_exportBudget;
    bool m_fadesNear = false;
    bool m_comparing = false;

    bool m_onScreen = false;
    bool m_stale = true;
    bool m_reduced = false; ///< The last frame was part of a drag, and showed less.
    bool m_rough = false;   ///< The last frame cut corners to be quick.
    int m_awaitedAnswers = 0;
    int m_samples = 0;
    bool m_isSampling = false; ///< The awaited answers are a further sample.
    FrameJob m_job;            ///< Of the last frame.
    DrawnFrame m_frame;
    DrawnFrame m_sample;
    DrawnFrame m_comparisonFrame;
    QTimer m_pace;   ///< Runs while the screen could not show another frame yet.
    QTimer m_refine; ///< Runs from a frame until the picture counts as still.
};

} // namespace sward
