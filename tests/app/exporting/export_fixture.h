// The real window with a saved look, and what a user does in its Export dialog.
#pragma once
#include "app/exporting/export_dialog.h"
#include "app/exporting/picture_frame.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/user.h"
#include "tests/core/support/looks.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QTest>

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, patience)

namespace sward::test {

class ExportFixture : public QObject {
protected:
    std::unique_ptr<EditorWindow> m_editor;

    [[nodiscard]] QString path(const QString &name) const { return m_editor->path(name); }
    [[nodiscard]] ExportDialog &dialog() const { return m_editor->find<ExportDialog>(); }
    [[nodiscard]] QString status() const
    {
        return QDir::fromNativeSeparators(m_editor->find<QLabel>("exportStatus").text());
    }

    [[nodiscard]] bool canExport() const
    {
        return std::ranges::any_of(dialog().findChildren<QPushButton *>(), [](const QPushButton *button) {
            return button->isDefault() && button->isEnabled();
        });
    }

    /// An export has its say just before it ends, so this may still hold after "Exported".
    [[nodiscard]] bool isExporting() const { return dialog().findChild<QProgressBar *>()->isVisible(); }

    [[nodiscard]] const PictureFrame &frame() const
    {
        const QList<PictureFrame *> frames = dialog().findChildren<PictureFrame *>();
        return **std::ranges::find_if(frames, &QWidget::isVisible);
    }

    [[nodiscard]] QImage preview() const { return frame().picture(); }

    static void clickItem(QListWidget &list, const QString &text)
    {
        const QList<QListWidgetItem *> items = list.findItems(text, Qt::MatchStartsWith);
        QVERIFY2(!items.isEmpty(), qPrintable(text));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(items.first()).center());
    }

    static void retype(QWidget &field, const QString &text)
    {
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
    }

    void open(const QString &title = {}) const
    {
        m_editor->activate();
        QTest::keyClick(&m_editor->window(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowExposed(&dialog(), patience));
        if (!title.isEmpty())
            clickItem(m_editor->find<QListWidget>("exportList"), title);
    }

    void close() const
    {
        AWAIT(!isExporting()); // Or Escape would cancel it.
        QTest::keyClick(&dialog(), Qt::Key_Escape);
        AWAIT(!m_editor->window().findChild<ExportDialog *>());
    }

    /// Presses Enter, answers what is asked, and waits for the status.
    QString exportUntil(const QString &outcome, const QStringList &replies = {}) const
    {
        const DialogAnswers answers(replies);
        if (QTest::qWaitFor([&] { return canExport(); }, patience))
            QTest::keyClick(&dialog(), Qt::Key_Return);
        const auto isReached = [&] {
            return answers.isDone() && status().startsWith(outcome) &&
                   isExporting() == (outcome == "Exporting");
        };
        if (!QTest::qWaitFor(isReached, patience))
            QTest::qFail(qUtf8Printable("the status is " + status()), __FILE__, __LINE__);
        return answers.messages();
    }

    void screenshot(const QString &name) const
    {
        if (const QString shots = qEnvironmentVariable("SWARD_SCREENSHOTS"); !shots.isEmpty())
            dialog().grab().save(QDir(shots).filePath(name + ".png"));
    }

    void openWindow()
    {
        m_editor = std::make_unique<EditorWindow>("plain", QSize(1366, 700));
        m_editor->picture();
    }

    void startAfresh()
    {
        m_editor->document().replace(lookNamed("plain"));
        m_editor->document().save(path(QString(QTest::currentTestFunction()) + "/hill.sward"));
    }

    void dropDialog() { delete m_editor->window().findChild<ExportDialog *>(); }
};

} // namespace sward::test
