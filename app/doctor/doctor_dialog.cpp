#include "app/doctor/doctor_dialog.h"

#include "app/doctor/examination.h"
#include "app/tasks/drawing_task.h"
#include "app/theme/theme.h"
#include "core/look/look_file.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace sward {

DoctorDialog::DoctorDialog(std::optional<GlPath> path, QWidget *parent) : QDialog(parent)
{
    setObjectName("doctor");
    setWindowTitle(tr("Check Graphics Driver"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(720, 560);
    auto *status = new QLabel(tr("Drawing each built-in look, to compare it with its known picture…"), this);
    status->setWordWrap(true);
    auto *text = new QPlainTextEdit(this);
    text->setAccessibleName(windowTitle());
    text->setReadOnly(true);
    text->setFont(theme::codeFont());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, text,
            [text] { QGuiApplication::clipboard()->setText(text->toPlainText()); });
    auto *column = new QVBoxLayout(this);
    column->addWidget(status);
    column->addWidget(text);
    column->addWidget(buttons);

    m_worker.start(DrawingTask::of([path, status, text](DrawingTask &task) {
        examine({builtInLooks(), path, [&]() -> StillRenderer & { return task.renderer(); },
                 [&](const QString &line) {
                     task.deliver([text, line] { text->appendPlainText(line); });
                     return task.isWanted();
                 }});
        task.deliver([status] { status->setText(tr("Done. Nothing has been sent anywhere.")); });
    }));
}

} // namespace sward
