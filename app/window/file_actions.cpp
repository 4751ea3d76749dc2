#include "app/window/file_actions.h"

#include "app/controls/dialogs.h"
#include "app/controls/inline_edit.h"
#include "app/controls/recent_files.h"
#include "app/editor/editor_panel.h"
#include "core/look/collect_files.h"
#include "core/look/document.h"
#include "core/look/look_file.h"
#include "core/look/look_watcher.h"
#include "core/modules/translated.h"

#include <QFileDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTimer>

namespace sward {
namespace {

QString displayName(const Look &look)
{
    return look.path.isEmpty() ? translated(look.name) : QFileInfo(look.path).fileName();
}

} // namespace

FileActions::FileActions(Document &document, LookWatcher &watcher, EditorPanel &editor, QWidget *window)
    : QObject(window), m_document(document), m_editor(editor), m_window(window)
{
    connect(&document, &Document::fileStateChanged, this, &FileActions::updateTitle);
    connect(&document, &Document::replaced, this, &FileActions::updateTitle);
    connect(&watcher, &LookWatcher::lookConflict, this, &FileActions::resolveConflict, Qt::QueuedConnection);
    connect(&watcher, &LookWatcher::failed, this, &FileActions::announced);
    connect(&watcher, &LookWatcher::reloaded, this, [this](const QString &path) {
        const QFileInfo file(path);
        emit announced((file.exists() ? tr("Reloaded %1") : tr("%1 is gone")).arg(file.fileName()));
    });
    connect(&document, &Document::replaced, this, &FileActions::announceLosses);
    QTimer::singleShot(0, this, &FileActions::announceLosses); // Once somebody listens.
    updateTitle();
    rememberPath(m_document.look().path);
}

void FileActions::addTo(QMenu &menu)
{
    menu.addAction(tr("&New"), QKeySequence::New, this, [this] { open("meadow"); });
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileActions::chooseAndOpen);
    QMenu *recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, &FileActions::save);
    menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileActions::saveAs);
    menu.addAction(tr("&Collect Files"), this, &FileActions::collect);
}

void FileActions::open(const QString &pathOrName)
{
    // Read it before asking, so that a bad file asks nothing; and again after, since saving may replace it.
    if (attempt(m_window, [&] { std::ignore = openLook(pathOrName); }) && mayLeaveLook() &&
        attempt(m_window, [&] { m_document.replace(openLook(pathOrName)); }))
        rememberPath(m_document.look().path);
}

bool FileActions::mayLeaveLook()
{
    finishTyping();
    if (!m_document.isModified())
        return true;
    const qsizetype answer =
        ask(m_window, tr("Save the changes to “%1”?").arg(displayName(m_document.look())),
            tr("They are lost if you don’t."), {tr("&Save"), tr("&Don’t Save"), tr("Cancel")});
    return answer == 0 ? save() : answer == 1;
}

void FileActions::finishTyping()
{
    m_editor.flush();
    for (InlineEdit *field : m_window->findChildren<InlineEdit *>())
        field->finish();
}

void FileActions::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open"), workingFolder(m_document),
        tr("Looks and shaders (*.sward *.%1);;All files (*)").arg(shaderExtensions().join(" *.")));
    if (!path.isEmpty())
        open(path);
}

bool FileActions::save()
{
    const QString path = m_document.look().path;
    return path.isEmpty() ? saveAs() : saveTo(path, false);
}

bool FileActions::saveAs()
{
    const Look &look = m_document.look();
    return saveNear(look.path.isEmpty()
                        ? QDir(workingFolder(m_document)).filePath(look.name.toLower() + ".sward")
                        : look.path);
}

bool FileActions::saveNear(const QString &suggestion)
{
    const QString path =
        askSavePath(m_window, tr("Save As"), suggestion,
                    isShaderPath(suggestion) ? tr("Shaders (*.%1)").arg(shaderExtensions().join(" *."))
                                             : tr("Looks (*.sward)"));
    return !path.isEmpty() && saveTo(path, true);
}

bool FileActions::saveTo(const QString &path, bool isConfirmed)
{
    finishTyping();
    const QScopedValueRollback asking(m_isAsking, true);
    const MayReplace mayReplace = askingToReplace(m_window, isConfirmed ? path : QString());
    std::optional<Backups> backups;
    if (!attempt(m_window, [&] { backups = m_document.save(path, mayReplace); }) || !backups)
        return false;
    rememberPath(m_document.look().path);
    emit announced(withBackups(tr("Saved %1").arg(QDir::toNativeSeparators(path)), *backups));
    return true;
}

void FileActions::collect()
{
    if (m_document.look().path.isEmpty() && !saveAs())
        return;
    const QStringList outside = outsideFiles(m_document.look());
    if (outside.isEmpty()) {
        showInformation(m_window, tr("Every file that this look uses is already in its folder."));
        return;
    }
    if (ask(m_window, tr("Copy these files beside the look, and save it?"),
            QDir::toNativeSeparators(outside.join('\n')), {tr("&Collect"), tr("Cancel")}) != 0)
        return;
    const auto useCopies = [](Look &look) { look.values = collectFiles(look); };
    if (attempt(m_window, [&] { m_document.edit(tr("Collect Files"), useCopies); }))
        save();
}

void FileActions::resolveConflict()
{
    if (m_isAsking)
        return;
    const QScopedValueRollback asking(m_isAsking, true);
    const qsizetype answer = ask(
        m_window,
        tr("Another program changed “%1”, and you have unsaved changes.").arg(displayName(m_document.look())),
        tr("To keep both, save yours under another name."),
        {tr("Save Mine &As…"), tr("&Load Theirs"), tr("&Keep Mine")});
    const QFileInfo file(m_document.look().path);
    if (answer == 0)
        saveNear(file.dir().filePath(tr("%1-mine.%2").arg(file.completeBaseName(), file.suffix())));
    else if (answer == 1)
        m_document.revertToSaved();
    else
        m_document.keepMine();
}

// The list of problems has it too, but its dock may be closed.
void FileActions::announceLosses()
{
    for (const Diagnostic &fault : lostModuleFaults(m_document.look()))
        emit announced(fault.message);
}

void FileActions::fillRecentMenu(QMenu &menu)
{
    menu.clear();
    for (const QString &path : recentPaths())
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void FileActions::updateTitle()
{
    // Qt takes a doubled placeholder as text.
    m_window->setWindowTitle(displayName(m_document.look()).replace("[*]", "[*][*]") + "[*]");
    m_window->setWindowModified(m_document.isModified());
}

} // namespace sward
