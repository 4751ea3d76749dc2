#include "app/library/preset_questions.h"

#include "app/controls/dialogs.h"
#include "app/library/preset_words.h"
#include "core/faults/input_error.h"
#include "core/glsl/built_ins.h"
#include "core/look/preset_code.h"
#include "core/programs/assembly.h"

#include <QDir>
#include <QInputDialog>
#include <QLabel>

namespace sward {
namespace {

void requireWorkingCode(const Preset &preset, const Snapshot &snapshot, const QString &group)
{
    if (preset.modules.isEmpty() && preset.code.isEmpty())
        return;
    for (const Diagnostic &fault : validate(*snapshot.library)) {
        if (hasErrors({fault}) &&
            (preset.modules.contains(fault.place.file) || fault.place.file == layerModule(group)))
            throw InputError(
                PresetWords::tr(
                    "Its code would break every look that it is applied to, so mend that first. %1")
                    .arg(describe(fault)));
    }
}

/// Empty if canceled.
QString askForName(QWidget *parent, const QString &title, const QString &question, const QString &suggestion)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(question);
    dialog.setTextValue(suggestion);
    if (auto *label = dialog.findChild<QLabel *>()) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(320);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().simplified() : QString();
}

} // namespace

std::optional<Preset> agreedForm(QWidget *parent, const Preset &preset, const Look &look)
{
    const QStringList files = codeInTheWay(look, preset);
    if (files.isEmpty())
        return preset;
    const qsizetype answer =
        ask(parent,
            PresetWords::tr("This look has its own %1, and the preset has another.").arg(files.join(u", ")),
            PresetWords::tr("Keep Mine applies the preset's values to your code. Replace can be undone."),
            {PresetWords::tr("Keep Mine"), PresetWords::tr("Replace"), PresetWords::tr("Cancel")});
    if (answer > 1)
        return {};
    return answer == 0 ? sparingCode(preset, look) : preset;
}

std::optional<PresetEntry> askToSave(QWidget *parent, PresetStore &store, Preset preset,
                                     const Snapshot &snapshot, const QString &group)
{
    requireWorkingCode(preset, snapshot, group);
    const bool isSpecies = preset.kind == speciesKind;
    preset.name =
        askForName(parent, isSpecies ? PresetWords::tr("Save as Species") : PresetWords::tr("Save as Preset"),
                   describeCapture(preset, snapshot, group) + "\n\n" +
                       (isSpecies ? PresetWords::tr("Name for the new species:")
                                  : PresetWords::tr("Name for the new preset:")),
                   preset.name);
    if (preset.name.isEmpty())
        return {};
    if (store.userEntry(preset.kind, preset.name) &&
        ask(parent, PresetWords::tr("Replace your preset %1?").arg(preset.name), {},
            {PresetWords::tr("Replace"), PresetWords::tr("Cancel")}) != 0)
        return {};
    return store.save(preset);
}

std::optional<PresetEntry> askToRename(QWidget *parent, PresetStore &store, const PresetEntry &entry)
{
    const QString title =
        askForName(parent, PresetWords::tr("Rename Preset"), PresetWords::tr("Name:"), entry.title);
    if (title.isEmpty() || title == entry.title)
        return {};
    return store.rename(entry, title);
}

QString askToCopy(QWidget *parent, const PresetStore &store, const PresetEntry &entry)
{
    const QDir folder(store.teamFolders().value(0, QDir::homePath()));
    const QString path =
        askSavePath(parent, PresetWords::tr("Save a Copy"), folder.filePath(QFileInfo(entry.path).fileName()),
                    PresetWords::tr("Presets (*.sward)"));
    if (!path.isEmpty())
        savePreset(openPreset(entry.path), path);
    return path;
}

void askToDelete(QWidget *parent, PresetStore &store, const PresetEntry &entry)
{
    if (ask(parent, PresetWords::tr("Delete your preset %1?").arg(entry.title),
            PresetWords::tr("Looks that it was applied to stay as they are."),
            {PresetWords::tr("Delete"), PresetWords::tr("Cancel")}) == 0)
        store.remove(entry);
}

} // namespace sward
