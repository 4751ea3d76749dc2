// Adds, drags and removes the points of the look's paths in the picture.
#pragma once
#include "core/assets/paths.h"
#include "viewport/passes/frame.h"
#include "viewport/view/view_tool.h"

#include <QObject>

namespace sward {

class Document;

class PathTool : public QObject, public ViewTool {
    Q_OBJECT

public:
    PathTool(Document &document, QObject *parent);

    /// An `@image(path)`; with none, the tool takes no clicks and draws nothing.
    void setParameter(const QString &parameter);
    /// The chosen point is the one that the next continues from.
    [[nodiscard]] bool hasChoice() const;
    /// The next point starts a path of its own.
    void dropChoice();
    void removeChosenPoint();
    void reverseChosenPath();

    /// On a point it takes that, on a path it adds one there, and elsewhere it continues the chosen path.
    /// Ctrl removes a point, and Shift leaves the drag to the camera.
    bool press(ViewPane &pane, const Pointer &pointer) override;
    void drag(ViewPane &pane, const Pointer &pointer) override;
    void release(ViewPane &pane) override;
    [[nodiscard]] std::optional<Qt::CursorShape> cursorAt(const ViewPane &pane,
                                                          QPointF position) const override;
    void paint(const ViewPane &pane, QPainter &painter) const override;

signals:
    void choiceChanged();
    void announced(const QString &message);

private:
    struct Knot {
        qsizetype path = -1;
        qsizetype point = -1;
        bool operator==(const Knot &) const = default;
    };
    /// The ground as it lay when the drag began, since a river digs it away under the pointer.
    struct Drag {
        FrameGeometry ground;
        QPointF toPoint; ///< From the pointer.
    };

    [[nodiscard]] Paths paths() const;
    [[nodiscard]] std::optional<Knot> pointAt(const ViewPane &pane, QPointF position) const;
    /// Where a point that is added there goes.
    [[nodiscard]] Knot slotAt(const ViewPane &pane, QPointF position) const;
    bool add(const ViewPane &pane, QPointF position);
    void choose(Knot knot);
    /// Whether the paths are dug down to the water.
    [[nodiscard]] bool drawsRivers() const;
    void liftWaterTo(const Survey &land);
    void store(const QString &undoText, const Paths &paths);

    Document &m_document;
    QString m_parameter;
    Knot m_chosen;
    std::optional<Drag> m_drag;
};

} // namespace sward
