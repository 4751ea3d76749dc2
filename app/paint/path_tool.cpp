#include "app/paint/path_tool.h"

#include "app/controls/overlay.h"
#include "app/controls/row_painting.h"
#include "app/theme/theme.h"
#include "core/look/document.h"
#include "core/look/graph_edits.h"
#include "core/look/values.h"
#include "core/modules/role_table.h"
#include "core/scene/roles.h"
#include "viewport/passes/survey.h"
#include "viewport/view/view_pane.h"

#include <QPainterPath>
#include <algorithm>

namespace sward {
namespace {

constexpr double grabPixels = 9;
constexpr double gorgeMeters = 6; // A higher bank than this is seldom meant.

std::optional<QPointF> shownAt(const ViewPane &pane, QPointF place)
{
    return pane.positionOf(
        {place.x(), pane.report().geometry.groundHeight({place.x(), place.y()}), place.y()});
}

double pixelsFromPiece(QPointF position, QPointF from, QPointF to)
{
    const QPointF span = to - from;
    const double along =
        QPointF::dotProduct(position - from, span) / (QPointF::dotProduct(span, span) + 1e-9);
    return QLineF(position, from + span * std::clamp(along, 0.0, 1.0)).length();
}

} // namespace

PathTool::PathTool(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::replaced, this, [this] {
        m_drag.reset();
        dropChoice();
    });
}

void PathTool::setParameter(const QString &parameter)
{
    if (std::exchange(m_parameter, parameter) == parameter)
        return;
    if (std::exchange(m_drag, {}))
        m_document.endGesture();
    const Paths all = paths();
    choose(all.isEmpty() ? Knot() : Knot{all.size() - 1, all.last().size() - 1});
}

bool PathTool::hasChoice() const
{
    return m_chosen.point >= 0 && !paths().value(m_chosen.path).isEmpty();
}

void PathTool::dropChoice()
{
    choose({});
}

void PathTool::removeChosenPoint()
{
    if (!hasChoice() || m_drag)
        return;
    Paths all = paths();
    QPolygonF &path = all[m_chosen.path];
    const qsizetype point = std::min(m_chosen.point, path.size() - 1);
    path.removeAt(point);
    store(tr("Remove Point"), all);
    choose(path.isEmpty() ? Knot() : Knot{m_chosen.path, std::max<qsizetype>(point - 1, 0)});
}

void PathTool::reverseChosenPath()
{
    if (!hasChoice() || m_drag)
        return;
    Paths all = paths();
    std::ranges::reverse(all[m_chosen.path]);
    store(tr("Reverse Path"), all);
    choose({m_chosen.path, std::max<qsizetype>(all[m_chosen.path].size() - 1 - m_chosen.point, 0)});
}

bool PathTool::press(ViewPane &pane, const Pointer &pointer)
{
    if (m_parameter.isEmpty() || pointer.modifiers.testFlag(Qt::ShiftModifier))
        return false;
    const std::optional<Knot> point = pointAt(pane, pointer.position);
    if (point)
        choose(*point);
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        if (point)
            removeChosenPoint();
        return point.has_value();
    }
    m_document.beginGesture();
    if (!point && !add(pane, pointer.position)) {
        m_document.endGesture();
        return false;
    }
    const QPointF shown = shownAt(pane, paths()[m_chosen.path][m_chosen.point]).value_or(pointer.position);
    m_drag = {pane.report().geometry, shown - pointer.position};
    return true;
}

void PathTool::drag(ViewPane &pane, const Pointer &pointer)
{
    Paths all = paths();
    if (!m_drag || m_chosen.point >= all.value(m_chosen.path).size())
        return;
    const double scale = double(m_drag->ground.size.width()) / pane.width();
    if (const auto ground = m_drag->ground.groundAt((pointer.position + m_drag->toPoint) * scale)) {
        all[m_chosen.path][m_chosen.point] = {ground->x, ground->z};
        store(tr("Move Point"), all);
    }
}

void PathTool::release(ViewPane &)
{
    if (std::exchange(m_drag, {}))
        m_document.endGesture();
}

std::optional<Qt::CursorShape> PathTool::cursorAt(const ViewPane &pane, QPointF position) const
{
    if (m_parameter.isEmpty())
        return std::nullopt;
    return pointAt(pane, position) ? Qt::OpenHandCursor : Qt::CrossCursor;
}

void PathTool::paint(const ViewPane &pane, QPainter &painter) const
{
    const Paths all = paths();
    for (qsizetype path = 0; path < all.size(); ++path) {
        QPainterPath line;
        bool isDrawing = false;
        for (const QPointF &place : curveThrough(all[path])) {
            const std::optional<QPointF> position = shownAt(pane, place);
            if (position)
                isDrawing ? line.lineTo(*position) : line.moveTo(*position);
            isDrawing = position.has_value();
        }
        drawOutline(painter, line, path == m_chosen.path ? 1 : 0.55);
        for (qsizetype point = 0; point < all[path].size(); ++point) {
            const bool isChosen =
                path == m_chosen.path && point == std::min(m_chosen.point, all[path].size() - 1);
            if (const std::optional<QPointF> position = shownAt(pane, all[path][point]))
                row::handle(painter, *position, 5, isChosen ? theme::accent : theme::panel, isChosen);
        }
    }
}

Paths PathTool::paths() const
{
    return readPaths(m_document.snapshot()->values[m_parameter].toString()).value_or(Paths());
}

std::optional<PathTool::Knot> PathTool::pointAt(const ViewPane &pane, QPointF position) const
{
    const Paths all = paths();
    std::optional<Knot> nearest;
    double least = grabPixels;
    for (qsizetype path = 0; path < all.size(); ++path) {
        for (qsizetype point = 0; point < all[path].size(); ++point) {
            const std::optional<QPointF> shown = shownAt(pane, all[path][point]);
            if (shown && QLineF(*shown, position).length() < least) {
                least = QLineF(*shown, position).length();
                nearest = {path, point};
            }
        }
    }
    return nearest;
}

PathTool::Knot PathTool::slotAt(const ViewPane &pane, QPointF position) const
{
    const Paths all = paths();
    if (!hasChoice()) // Also on a path, so that another can branch from it.
        return {all.size(), 0};
    for (qsizetype path = 0; path < all.size(); ++path) {
        const QPolygonF curve = curveThrough(all[path]);
        for (qsizetype piece = 0; piece + 1 < curve.size(); ++piece) {
            const std::optional<QPointF> from = shownAt(pane, curve[piece]);
            const std::optional<QPointF> to = shownAt(pane, curve[piece + 1]);
            if (from && to && pixelsFromPiece(position, *from, *to) < grabPixels)
                return {path, piece / piecesInSpan + 1};
        }
    }
    const qsizetype size = all[m_chosen.path].size();
    return {m_chosen.path, m_chosen.point == 0 && size > 1 ? 0 : size};
}

bool PathTool::add(const ViewPane &pane, QPointF position)
{
    const std::optional<glm::dvec3> ground = pane.groundAt(position);
    if (!ground) {
        emit announced(tr("There is no ground under the pointer, so no point was added."));
        return false;
    }
    const Knot slot = slotAt(pane, position);
    Paths all = paths();
    all.resize(std::max(all.size(), slot.path + 1));
    all[slot.path].insert(slot.point, {ground->x, ground->z});
    if (!readPaths(pathsText(all))) {
        emit announced(tr("There can be %1 points at most, within %2 m of the origin.")
                           .arg(mostPathPoints)
                           .arg(farthestPathPoint));
        return false;
    }
    const bool hadWater = isOn(*m_document.snapshot(), Role::WaterOn);
    store(tr("Add Point"), all);
    choose(slot);
    if (drawsRivers() && !hadWater && pane.report().geometry.survey)
        liftWaterTo(*pane.report().geometry.survey);
    const double side = numberOf(*m_document.snapshot(), Role::FieldSize);
    const double bank = ground->y - numberOf(*m_document.snapshot(), Role::WaterLevel);
    if (std::max(std::abs(ground->x), std::abs(ground->z)) > side / 2)
        emit announced(
            tr("This point is outside the %L1 m field, so no plants grow here. F frames the field.")
                .arg(side));
    else if (drawsRivers() && bank > gorgeMeters)
        emit announced(tr("A look has one level of water, so the river is dug %L1 m down here. Raise Water "
                          "level for lower banks.")
                           .arg(bank, 0, 'f', 0));
    return true;
}

bool PathTool::drawsRivers() const
{
    const ShaderLibrary &library = *m_document.snapshot()->library;
    const Parameter *paths = library.parameter(m_parameter);
    return paths && paths->needs.contains(Dependency{nameOf(library, Role::WaterOn)});
}

// A heightmap may lie far above the water that the look was made with.
void PathTool::liftWaterTo(const Survey &land)
{
    const SnapshotPtr snapshot = m_document.snapshot();
    const Parameter *level = parameterOf(*snapshot->library, Role::WaterLevel);
    const double meters = std::round(10 * (land.lowest() - 1)) / 10;
    if (level && meters > numberOf(*snapshot, Role::WaterLevel) + 1)
        m_document.edit(tr("Add Point"),
                        [&](Look &look) { look.values.insert(level->name, clamped(*level, meters)); });
}

void PathTool::choose(Knot knot)
{
    m_chosen = knot;
    emit choiceChanged();
}

void PathTool::store(const QString &undoText, const Paths &paths)
{
    const QString text = pathsText(paths);
    const SnapshotPtr snapshot = m_document.snapshot();
    if (!readPaths(text))
        return;
    m_document.edit(undoText, [&](Look &look) {
        // A river's first point brings its water.
        if (snapshot->values[m_parameter].toString().isEmpty())
            switchOnNeeds(look, *snapshot->library, m_parameter);
        look.values.insert(m_parameter, text);
    });
}

} // namespace sward
