#include "app/controls/dialogs.h"

#include "app/theme/theme.h"
#include "core/faults/failure.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QLayout>
#include <QMessageBox>
#include <QPushButton>

namespace sward {
namespace {

constexpr int mostFilesListed = 8;

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

QStringList firstFew(const QStringList &files)
{
    QStringList few = files.mid(0, mostFilesListed);
    if (files.size() > few.size())
        few.append(Dialogs::tr("and %1 more").arg(files.size() - few.size()));
    return few;
}

class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget *parent, const QString &icon, const QString &text)
        : QMessageBox(NoIcon, QGuiApplication::applicationDisplayName(), {}, NoButton, parent)
    {
        setTextFormat(Qt::PlainText);
        setText(text);
        setIconPixmap(theme::drawing(icon).pixmap({32, 32}, devicePixelRatio()));
        layout()->setContentsMargins(18, 18, 14, 14);
    }
};

} // namespace

void showError(QWidget *parent, const QString &message)
{
    PlainMessage(parent, "warning", message).exec();
}

void showInformation(QWidget *parent, const QString &message)
{
    PlainMessage(parent, "sward", message).exec();
}

bool attempt(QWidget *parent, const std::function<void()> &action)
{
    const std::optional<QString> failure = failureOf(action);
    if (failure)
        showError(parent, *failure);
    return !failure;
}

qsizetype ask(QWidget *parent, const QString &question, const QString &detail, const QStringList &answers)
{
    PlainMessage box(parent, "question", (question + "\n\n" + detail).trimmed());
    QList<QAbstractButton *> buttons;
    for (const QString &answer : answers) {
        const bool isFirst = buttons.isEmpty();
        const bool isLast = buttons.size() == answers.size() - 1;
        QPushButton *button =
            box.addButton(answer, isLast ? QMessageBox::RejectRole : QMessageBox::AcceptRole);
        if (isFirst)
            box.setDefaultButton(button);
        buttons.append(button);
    }
    box.setEscapeButton(buttons.last());
    box.exec();
    return box.clickedButton() ? buttons.indexOf(box.clickedButton()) : answers.size() - 1;
}

MayReplace askingToReplace(QWidget *parent, const QString &confirmed, const QString &cause)
{
    return [parent, confirmed, cause](QStringList files) {
        files.removeAll(absolutePath(confirmed));
        if (files.isEmpty())
            return true;
        QDir folder = QFileInfo(files.first()).dir();
        for (const QString &file : std::as_const(files)) {
            while (folder.relativeFilePath(file).startsWith("../"))
                folder.setPath(QFileInfo(folder.path()).path());
        }
        for (QString &file : files)
            file = folder.relativeFilePath(file);
        const QString question = Dialogs::tr("These files in “%1” hold other work. Replace them?");
        return ask(parent, question.arg(folder.dirName()),
                   (cause.isEmpty() ? cause : cause + "\n\n") +
                       QDir::toNativeSeparators(firstFew(files).join('\n')) + "\n\n" +
                       Dialogs::tr("Each is then kept as a .bak file beside it."),
                   {Dialogs::tr("&Replace"), Dialogs::tr("Cancel")}) == 0;
    };
}

QString withBackups(const QString &message, const Backups &backups)
{
    QStringList names;
    for (const QString &backup : backups)
        names.append(QFileInfo(backup).fileName());
    return names.isEmpty() ? message
                           : message + " · " + Dialogs::tr("Kept %1").arg(firstFew(names).join(", "));
}

QString askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    if (QDir::match(filter.section('(', -1).remove(')'), QFileInfo(path).fileName()))
        return path;

    // Qt takes the end of "hill v1.2" for an extension, and adds none.
    path += '.' + dialog.defaultSuffix();
    const bool isKept =
        QFileInfo::exists(path) && ask(parent, Dialogs::tr("Replace “%1”?").arg(QFileInfo(path).fileName()),
                                       {}, {Dialogs::tr("&Replace"), Dialogs::tr("Cancel")}) != 0;
    return isKept ? QString() : path;
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace sward
