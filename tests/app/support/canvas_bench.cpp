#include "tests/app/support/canvas_bench.h"

#include "app/theme/theme.h"
#include "tests/core/support/files.h"

#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QUndoStack>

namespace sward::test {
namespace {

Look benchLook()
{
    Look look;
    look.modules.insert("wind.glsl", *builtInModule("wind.glsl") +
                                         QString::fromUtf8(readFile(fixturePath("bench_card.glsl"))));
    return look;
}

QWidget &keyboardOwner(QWidget &fallback)
{
    QWidget *window = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &fallback;
    return window->focusWidget() ? *window->focusWidget() : *window;
}

} // namespace

CanvasBench::CanvasBench(QSize size) : document(benchLook()), canvas(document)
{
    if (qApp->styleSheet().isEmpty())
        applyTheme(*qApp);
    canvas.setGeometry({QPoint(40, 40), size});
    canvas.show();
    canvas.activateWindow();
    if (!QTest::qWaitForWindowActive(&canvas, 60'000))
        qFatal("the canvas did not get the keyboard");
    canvas.setFocus();
}

CanvasBench::~CanvasBench()
{
    while (QWidget *popup = QApplication::activePopupWidget())
        popup->close();
}

QJsonValue CanvasBench::value(const QString &parameter) const
{
    return document.snapshot()->values[parameter];
}

int CanvasBench::undoSteps() const
{
    return document.undoStack()->index();
}

QString CanvasBench::notice() const
{
    const auto *label = canvas.findChild<QLabel *>("notice");
    return label->isVisible() ? label->text() : QString();
}

QList<QRect> CanvasBench::cardRects() const
{
    QList<QRect> rects;
    for (const Card &card : document.snapshot()->library->cards)
        rects.append(canvas.headerRect(card.id) |
                     canvas.controlRect(card.parameters.value(card.parameters.size() - 1)));
    return rects;
}

bool CanvasBench::anyCardsOverlap() const
{
    const QList<QRect> rects = cardRects();
    for (qsizetype i = 0; i < rects.size(); ++i)
        for (qsizetype j = 0; j < i; ++j)
            if (rects[i].intersects(rects[j]))
                return true;
    return false;
}

void CanvasBench::appendCode(const QString &code)
{
    document.setModuleText("wind.glsl", document.look().modules["wind.glsl"] + code + '\n');
}

QRect CanvasBench::reveal(const QString &parameter)
{
    canvas.revealParameter(parameter);
    return canvas.controlRect(parameter);
}

void CanvasBench::click(QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&canvas, button, modifiers, position);
}

void CanvasBench::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // QTest presses the modifiers' own keys too, and their release must not reach a popup that has just
    // closed.
    QTest::keyPress(&keyboardOwner(canvas), key, modifiers);
    QTest::keyRelease(&keyboardOwner(canvas), key, modifiers);
}

void CanvasBench::typeAndEnter(const QString &text)
{
    for (const QChar letter : text)
        QTest::keyClick(&keyboardOwner(canvas), letter.toLatin1());
    press(Qt::Key_Return);
}

bool CanvasBench::chooseInMenu(const QString &text)
{
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    for (QAction *action : menu ? menu->actions() : QList<QAction *>()) {
        if (action->iconText().remove(u'…') == text && action->isEnabled()) {
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
            return true;
        }
    }
    return false;
}

} // namespace sward::test
