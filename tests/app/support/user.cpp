#include "tests/app/support/user.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QMouseEvent>
#include <QProgressDialog>
#include <QTest>
#include <QWindow>

namespace sward::test {
namespace {

void sendMouse(QWidget &widget, QEvent::Type type, QPointF position, Qt::MouseButton button,
               Qt::MouseButtons held, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(type, position, widget.mapToGlobal(position), button, held, modifiers);
    QSpontaneKeyEvent::setSpontaneous(&event); // Only such a press moves the focus.
    qApp->notify(&widget, &event);
}

void typeAndAccept(QDialog &dialog, const QString &text)
{
    // A file that is selected in the list would win over the typed name.
    if (auto *files = dialog.findChild<QAbstractItemView *>("listView"))
        files->clearSelection();
    dialog.findChild<QLineEdit *>(dialog.inherits("QFileDialog") ? "fileNameEdit" : QString())->setText(text);
    dialog.accept();
}

} // namespace

void drag(QWidget &widget, QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    constexpr int steps = 8;
    sendMouse(widget, QEvent::MouseButtonPress, from, button, button, modifiers);
    for (int step = 1; step <= steps; ++step) {
        sendMouse(widget, QEvent::MouseMove, from + QPointF(to - from) * step / steps, Qt::NoButton, button,
                  modifiers);
        QTest::qWait(5);
    }
    sendMouse(widget, QEvent::MouseButtonRelease, to, button, {}, modifiers);
}

void hover(QWidget &widget, QPoint position)
{
    sendMouse(widget, QEvent::MouseMove, position, Qt::NoButton, {}, {});
}

void scroll(QWidget &widget, QPoint position, int notches)
{
    QWheelEvent event(position, widget.mapToGlobal(position), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

bool dropFile(QWidget &widget, QPoint position, const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Sent to the platform's window, so that Qt finds the widget that takes it.
    QWindow *window = widget.window()->windowHandle();
    const QPoint place = widget.mapTo(widget.window(), position);
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window, &enter);
    if (!enter.isAccepted())
        return false;
    QApplication::sendEvent(window, &move);
    QApplication::sendEvent(window, &drop);
    return drop.isAccepted();
}

bool click(QWidget &parent, const QString &text)
{
    for (QAbstractButton *button : parent.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&').remove(u'…') == text) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return true;
        }
    }
    return false;
}

DialogAnswers::DialogAnswers(QStringList answers) : m_answers(std::move(answers))
{
    QObject::connect(&m_poll, &QTimer::timeout, [this] { answer(); });
    m_poll.start(20);
}

void DialogAnswers::answer()
{
    if (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget()); menu && !m_answers.isEmpty()) {
        const QString text = m_answers.takeFirst();
        const QList<QAction *> items = menu->actions();
        const auto item = std::ranges::find(items, text, &QAction::iconText);
        if (item == items.end()) {
            QTest::qFail(qUtf8Printable("the menu has no " + text), __FILE__, __LINE__);
            menu->close();
            return;
        }
        // Later, since this timer cannot fire again while the item's own dialog runs inside it.
        menu->setActiveAction(*item);
        QApplication::postEvent(menu, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        return;
    }
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    // A dialog that closes before it is on screen leaves Qt waiting for a change of focus that never comes.
    if (!dialog || qobject_cast<QProgressDialog *>(dialog) || !dialog->windowHandle()->isExposed())
        return;
    if (const auto *box = qobject_cast<QMessageBox *>(dialog))
        m_messages += box->text() + '\n';
    if (const auto *input = qobject_cast<QInputDialog *>(dialog))
        m_messages += input->labelText() + '\n';

    if (!m_answers.isEmpty()) {
        const QString text = m_answers.takeFirst();
        if (qobject_cast<QFileDialog *>(dialog) || qobject_cast<QInputDialog *>(dialog)) {
            QMetaObject::invokeMethod(
                dialog, [dialog, text] { typeAndAccept(*dialog, text); }, Qt::QueuedConnection);
            return;
        }
        if (click(*dialog, text))
            return;
    }
    QTest::qFail(qUtf8Printable("no answer fits the dialog " + dialog->windowTitle() + ": " + m_messages),
                 __FILE__, __LINE__);
    dialog->reject();
}

} // namespace sward::test
