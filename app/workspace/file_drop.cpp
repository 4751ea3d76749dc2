#include "app/workspace/file_drop.h"

#include "app/controls/dialogs.h"
#include "app/library/entry_look.h"
#include "app/library/preset_words.h"
#include "app/reference/reference_picture.h"
#include "core/assets/asset_kind.h"
#include "core/assets/card_opacity.h"
#include "core/faults/input_error.h"
#include "core/look/document.h"
#include "core/look/graph_edits.h"
#include "core/look/layer_titles.h"
#include "core/look/look_file.h"
#include "core/look/preset.h"
#include "core/look/sward_file.h"
#include "core/look/values.h"
#include "core/modules/translated.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QScopeGuard>

namespace sward {
namespace {

QStringList droppedPaths(const QDropEvent &event)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    // A picture finds its opacity map by itself.
    for (const QString &path : QStringList(paths))
        paths.removeAll(paths.size() > 1 ? opacityMapBeside(path) : QString());
    return paths;
}

} // namespace

FileDrop::FileDrop(Document &document, QWidget *window)
    : QObject(window), m_document(document), m_window(window)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool FileDrop::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop)
        return false;
    auto &drop = *static_cast<QDropEvent *>(event);
    const QStringList paths = droppedPaths(drop);
    if (paths.isEmpty())
        return false;
    drop.setDropAction(Qt::CopyAction); // Never a move, which would delete the artist's file.
    drop.accept();
    if (event->type() == QEvent::Drop) {
        // Later, or the program that the files came from would hang for as long as a dialog is open.
        const auto takeAll = [this, paths, position = drop.position().toPoint()] {
            for (const QString &path : paths)
                attempt(m_window, [&] { take(path, position); });
        };
        QMetaObject::invokeMethod(this, takeAll, Qt::QueuedConnection);
    }
    return true;
}

void FileDrop::take(const QString &path, QPoint position)
{
    const bool isSwardFile = extensionOf(path) == "sward";
    if (isSwardFile && readSwardFile(path).kind != "look")
        applyPresetFile(path);
    else if (isSwardFile || isShaderPath(path))
        emit lookDropped(path);
    else if (qobject_cast<ReferencePicture *>(m_window->childAt(position)))
        emit referenceDropped(path);
    else
        offerUses(path, position);
}

void FileDrop::applyPresetFile(const QString &path)
{
    const Preset preset = openPreset(path);
    m_document.finishParsing();
    const LibraryPtr library = m_document.snapshot()->library;
    QStringList misfits;
    const bool isSpecies = preset.kind == speciesKind;
    m_document.edit((isSpecies ? tr("Add %1") : tr("Apply %1")).arg(preset.name),
                    [&](Look &look) { misfits = usePreset(look, *library, preset); });
    const QStringList done{(isSpecies ? tr("Added %1") : tr("Applied %1")).arg(preset.name)};
    if (misfits.isEmpty())
        emit announced((done + describeBorrowing(preset, *m_document.snapshot())).join(" · "));
    else
        showInformation(
            m_window, tr("Parts of “%1” did not fit this look:\n\n%2").arg(preset.name, misfits.join('\n')));
}

void FileDrop::offerUses(const QString &path, QPoint position)
{
    const LibraryPtr library = m_document.snapshot()->library;
    const QString fileName = QFileInfo(path).fileName();
    const bool isImage = assetKindOf(path) == AssetKind::Image;

    QMenu menu(m_window);
    menu.addAction(withoutMnemonics(tr("Use %1 as").arg(fileName)))->setEnabled(false);
    menu.addSeparator();
    if (isImage)
        menu.addAction(tr("Reference Picture"), this, [&] { emit referenceDropped(path); });
    // A PNG fits nearly everything, so its rarer uses go a level down.
    QMenu colors(tr("Colors"));
    QMenu painted(tr("Painted Map"));
    QMenu layers(tr("Layers"));
    const qsizetype headings = 2;
    for (const Card &card : library->cards) {
        for (const QString &name : card.parameters) {
            const Parameter &parameter = *library->parameter(name);
            if (!extensionsFor(parameter).contains(extensionOf(path)))
                continue;
            QMenu &section = !isImage                             ? menu
                             : parameter.kind != ValueKind::Image ? colors
                             : parameter.imageUse == ImageUse::Paint || parameter.imageUse == ImageUse::Relief
                                 ? painted
                             : card.layer.isEmpty() ? menu
                                                    : layers;
            section.addAction(
                withoutMnemonics(tr("%1: %2").arg(ownerTitle(m_document.look().graph, parameter),
                                                  translated(parameter.label))),
                this, [this, path, parameter] {
                    m_document.offerFile(parameter, path, std::bind_front(&FileDrop::use, this));
                });
        }
    }
    for (QMenu *section : {&layers, &colors, &painted})
        if (!section->isEmpty())
            menu.addMenu(section);
    if (menu.actions().size() == headings)
        throw InputError(
            tr("Nothing in this look can use %1. Sward takes looks, presets, shaders, pictures, "
               "heightmaps, palettes, gradients, lookup tables, and meshes in glTF, OBJ and FBX.")
                .arg(fileName));
    menu.exec(m_window->mapToGlobal(position));
}

void FileDrop::use(const Reading &file)
{
    const QString &parameter = file.parameter.name;
    const LibraryPtr library = m_document.snapshot()->library;
    const bool used = attempt(m_window, [&] {
        m_document.beginGesture();
        const auto end = qScopeGuard([this] { m_document.endGesture(); });
        m_document.setFile(file);
        m_document.edit(tr("Use File"), [&](Look &look) { switchOnNeeds(look, *library, parameter); });
    });
    if (used)
        emit assetUsed(parameter);
}

} // namespace sward
