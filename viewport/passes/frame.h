// What a frame is asked to show, and what it reports back.
#pragma once
#include "core/look/camera.h"
#include "core/scene/play.h"
#include "viewport/gl/gl_path.h"

#include <QHash>
#include <QImage>
#include <QPointF>
#include <QSize>
#include <array>
#include <functional>
#include <glm/mat4x4.hpp>

namespace sward {

class Survey;

enum class ViewKind { Field, TopDown };
enum class Quality { Low, Medium, High };
/// In the order of the constants in shaders/passes/study.glsl.
enum class DebugView { None, Lod, Overdraw, Wind, Normals, Clouds, Trails, Ground, Growth, Probe, Node };

/// Blades of 7, 5 and 3 triangles, then cutouts, then the painted ground.
inline constexpr int detailLevels = 5;

/// The passes that a frame's time is shared out among, beside the drawing of each layer.
enum class TimedPass { Land, Maps, Sowing, Props, Ground, Sky, Air, TopDown, Finish };
/// What `sward bench` calls them.
inline constexpr std::array passKeys{"land", "maps", "sowing",  "props", "ground",
                                     "sky",  "air",  "topdown", "finish"};

/// One thing for each TimedPass and one for each layer, in the order of a frame.
template <typename Thing>
[[nodiscard]] QList<Thing> inFrameOrder(const QList<Thing> &passes, const QList<Thing> &layers)
{
    return passes.first(int(TimedPass::Props)) + layers + passes.sliced(int(TimedPass::Props));
}

/// How many samples a paused picture is refined to.
inline constexpr int refinedSamples = 32;

struct FrameRequest {
    ViewKind view = ViewKind::Field;
    QSize size{1280, 720}; ///< Device pixels.
    Camera camera;
    double seconds = 0;
    Quality quality = Quality::Medium;
    bool antialias = true; ///< Nearly free on a GPU, and about three times the cost on software GL.
    bool keepsLight =
        false; ///< The picture is linear light, of any brightness and with no grade. Not for pixel art.
    bool isTransparent = false; ///< Leaves out the sky, the ground and the lens. Not for the top-down view.
    /// Above 0, it is drawn a little off in its pixels and in its sun, and joins the mean of those before.
    /// The renderer's last frame must have been the same but for this number, and `canRefine` must hold.
    int sample = 0;
    DebugView debug = DebugView::None;
    QString studiedLayer;      ///< The id of the one that DebugView::Growth shows; empty for all of them.
    QString studiedNode;       ///< The id of the one whose output DebugView::Node shows.
    unsigned hiddenLevels = 0; ///< Bit N hides detail level N.
    std::optional<Camera> cullingCamera; ///< Freezes culling and thinning there.
    bool cull = true;                    ///< Off draws what the camera cannot see too.
    bool thin = true;                    ///< Off draws every blade in range, at full detail.
    double density = 1;  ///< Below 1, about that share of the plants is drawn, wider to match.
    double nearFade = 0; ///< Meters from the eye within which plants dwindle away.
    int budget = 0;      ///< The most triangles of plants and trees, as an export keeps it; 0 for no limit.
    std::optional<GlPath> path; ///< Empty for the best that the driver offers.
    bool timePasses = false;    ///< Waits for each pass to end, which slows the frame.
    PhaseOffsets phaseOffsets;
    WalkerDrags walkerDrags;
    std::shared_ptr<const PlayFrame> play; ///< Null unless somebody is playing.
    QPointF mouse;                         ///< Device pixels from the top left, for single-file shaders.
    std::function<bool()> isWanted; ///< If set, it is asked after each pass, and false throws FrameCanceled.
};

struct FrameCanceled {};

/// Relates a finished frame's pixels to the world. A plain value, for any thread.
struct FrameGeometry {
    QSize size;
    glm::dmat4 clipFromWorld{1};
    std::shared_ptr<const Survey> survey;

    /// The point of the ground under a pixel; empty for the sky.
    [[nodiscard]] std::optional<glm::dvec3> groundAt(QPointF pixel) const;
    /// Empty behind the camera.
    [[nodiscard]] std::optional<QPointF> pixelOf(const glm::dvec3 &point) const;
    [[nodiscard]] double groundHeight(const glm::dvec2 &place) const;
};

/// What each operator node puts out over a square of ground.
struct NodePictures {
    QHash<QString, QImage> byNode;
    bool isComplete = true;                               ///< If not, asking again gives more.
    std::optional<std::pair<double, double>> landHeights; ///< The lowest and the highest, in meters.
};

/// What there is at one place of the ground.
struct GroundReading {
    double height = 0;              ///< Meters.
    double slope = 0;               ///< Degrees.
    double density = 0;             ///< Of the look's own grass, per square meter.
    std::optional<glm::vec4> value; ///< What DebugView::Probe or DebugView::Node shows, in those views.
};

struct FrameReport {
    FrameGeometry geometry;
    QList<glm::dvec3> walkers; ///< Their feet.
    qint64 blades = 0;         ///< Plants drawn, but for flowers.
    qint64 bladesInField = 0;
    qint64 triangles = 0;
    qint64 budgeted =
        0; ///< The triangles that a budget counts: those of whole tiles of plants, and of trees.
    int drawCalls = 0;
    QHash<QString, double> passMilliseconds; ///< By pass key or layer id, if they were timed.
    QString fallback; ///< If set, tells the artist why the OpenGL 3.3 path stands in for the other.
};

} // namespace sward
