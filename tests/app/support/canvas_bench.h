// A node canvas on its own, with no viewport, whose look has a card "Bench" that holds every kind of control.
#pragma once
#include "app/nodes/node_canvas.h"
#include "core/look/document.h"

#include <QApplication>

namespace sward::test {

class CanvasBench {
public:
    /// Shown and active.
    explicit CanvasBench(QSize size = {1000, 600});
    ~CanvasBench();

    [[nodiscard]] QJsonValue value(const QString &parameter) const;
    [[nodiscard]] double number(const QString &parameter) const { return value(parameter).toDouble(); }
    [[nodiscard]] const Graph &graph() const { return document.look().graph; }
    [[nodiscard]] int undoSteps() const;
    /// What the canvas is telling the artist; empty if nothing.
    [[nodiscard]] QString notice() const;
    /// From the header to the last control of each card.
    [[nodiscard]] QList<QRect> cardRects() const;
    [[nodiscard]] bool anyCardsOverlap() const;
    /// Adds GLSL at the end of wind.glsl, and so to the Bench card.
    void appendCode(const QString &code);

    /// Brings the control into view, and returns where it lies.
    QRect reveal(const QString &parameter);
    void click(QPoint position, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    /// These go to whatever has the keyboard, popups included.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void typeAndEnter(const QString &text);
    /// Chooses an item of the open menu. False if there is none with that text.
    [[nodiscard]] bool chooseInMenu(const QString &text);

    /// The widget of that type in the open popup. Aborts if there is none.
    template <class Editor>
    [[nodiscard]] Editor &inPopup() const
    {
        const QWidget *popup = QApplication::activePopupWidget();
        Editor *editor = popup ? popup->findChild<Editor *>() : nullptr;
        if (!editor)
            qFatal("no popup holds a %s", Editor::staticMetaObject.className());
        return *editor;
    }

    Document document;
    NodeCanvas canvas;
};

} // namespace sward::test
