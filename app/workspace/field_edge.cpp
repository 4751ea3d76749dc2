#include "app/workspace/field_edge.h"

#include "app/controls/overlay.h"
#include "core/look/document.h"
#include "core/scene/roles.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QPainterPath>
#include <glm/glm.hpp>

namespace sward {
namespace {

/// Where the lines of sight of a frame meet. Empty if they are parallel.
std::optional<glm::dvec3> eyeOf(const FrameGeometry &geometry)
{
    const glm::dvec4 eye = glm::inverse(geometry.clipFromWorld) * glm::dvec4(0, 0, 1, 0);
    return std::abs(eye.w) > 1e-9 ? std::optional(glm::dvec3(eye) / eye.w) : std::nullopt;
}

/// From 0 to 1. A hill hides the edge, and so does the horizon: there it would only strike through the view.
double clarityOf(const glm::dvec3 &point, const glm::dvec3 &eye, const GroundHeight &groundAt)
{
    constexpr int looks = 24;
    const double meters = glm::distance(eye, point);
    const double clarity = std::max(1 - glm::smoothstep(30.0, 60.0, meters),
                                    glm::smoothstep(0.1, 0.2, (eye.y - point.y) / meters));
    for (int look = 1; look < looks && clarity > 0; ++look) {
        const glm::dvec3 between = glm::mix(eye, point, double(look) / looks);
        if (between.y < groundAt({between.x, between.z}) - 0.002 * meters)
            return 0;
    }
    return clarity;
}

} // namespace

FieldEdge::FieldEdge(const Document &document, Viewport &viewport)
    : QObject(&viewport), m_document(document), m_viewport(viewport)
{
    viewport.addTool(this);
}

void FieldEdge::setShown(bool isShown)
{
    if (std::exchange(m_isShown, isShown) != isShown)
        m_viewport.updateOverlays();
}

void FieldEdge::paint(const ViewPane &pane, QPainter &painter) const
{
    if (!m_isShown || !pane.report().geometry.survey)
        return;
    const double side = numberOf(*m_document.shownSnapshot(), Role::FieldSize);
    const GroundHeight groundAt = pane.groundHeight();
    const std::optional<glm::dvec3> eye = eyeOf(pane.report().geometry);
    const QRectF view = pane.rect();
    const glm::dvec3 viewer = eye.value_or(pane.camera().target);
    const double shortest = eye ? 0.2 : pane.camera().distance / 50;
    const auto pointAt = [&](const glm::dvec2 &place) {
        return glm::dvec3(place.x, groundAt(place), place.y);
    };

    // One path for each step of opacity.
    std::array<QPainterPath, 6> paths;
    std::optional<QPointF> label;
    glm::dvec2 outward(1, 0);
    for (int edge = 0; edge < 4; ++edge) {
        const glm::dvec2 along(-outward.y, outward.x);
        glm::dvec3 from = pointAt((outward - along) * side / 2.0);
        for (double meters = -side / 2; meters < side / 2;) {
            // Pieces grow with distance, so that the line hugs the near ground.
            meters = std::min(meters + shortest + glm::distance(from, viewer) / 40, side / 2);
            const glm::dvec3 to = pointAt(outward * side / 2.0 + along * meters);
            const auto start = pane.positionOf(std::exchange(from, to));
            const auto end = pane.positionOf(to);
            if (!start || !end || !(view.contains(*start) || view.contains(*end)))
                continue;
            const auto steps = size_t(std::lround((eye ? clarityOf(to, *eye, groundAt) : 1) * paths.size()));
            if (steps == 0)
                continue;
            QPainterPath &path = paths[steps - 1];
            if (path.isEmpty() || path.currentPosition() != *start)
                path.moveTo(*start);
            path.lineTo(*end);
            const auto offCenter = [&](QPointF point) { return (point - view.center()).manhattanLength(); };
            if (steps == paths.size() && (!label || offCenter(*end) < offCenter(*label)))
                label = end;
        }
        outward = along;
    }
    for (size_t step = 0; step < paths.size(); ++step)
        drawOutline(painter, paths[step], 0.7 * double(step + 1) / paths.size());
    if (label)
        drawTag(painter, *label + QPointF(6, 6), Qt::TopLeftCorner, tr("Edge of the %L1 m field").arg(side));
}

} // namespace sward
