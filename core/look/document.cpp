#include "core/look/document.h"

#include "core/faults/input_error.h"
#include "core/look/decisions.h"
#include "core/look/look_change.h"
#include "core/look/look_file.h"
#include "core/look/values.h"
#include "core/modules/translated.h"

#include <QDir>
#include <QUndoStack>

namespace sward {
namespace {

std::optional<QString> ownText(const Look &look, const QString &module)
{
    return look.modules.contains(module) ? std::optional(look.modules[module]) : std::nullopt;
}

void setOwnText(Look &look, const QString &module, const std::optional<QString> &text)
{
    if (text)
        look.modules.insert(module, *text);
    else
        look.modules.remove(module);
}

Look withModulesOf(Look look, const Look &other)
{
    look.modules = other.modules;
    look.lostModules = other.lostModules;
    return look;
}

bool haveSameButModules(const Look &a, const Look &b)
{
    return haveSameContent(withModulesOf(a, b), b);
}

} // namespace

/// Pushed after its change has been made, so its first redo has nothing to do.
class Document::Step : public QUndoCommand {
public:
    Step(Document &document, const QString &text, LookChange change)
        : QUndoCommand(text), m_document(document), m_change(std::move(change))
    {
    }

    void undo() override { swap(); }

    void redo() override
    {
        if (std::exchange(m_isPushed, true))
            swap();
    }

private:
    // The way back is taken afresh, so that code typed since the step comes back with its module.
    void swap()
    {
        Look look = m_document.m_look;
        m_change.revert(look);
        if (m_document.m_openGestures > 0)
            m_change.revert(m_document.m_gestureStart);
        m_change = LookChange(m_document.m_look, look);
        m_document.adopt(std::move(look));
    }

    Document &m_document;
    LookChange m_change;
    bool m_isPushed = false;
};

Document::Document(Look look, Loading loading) : m_loading(loading), m_undoStack(new QUndoStack(this))
{
    replace(std::move(look));
}

const Look &Document::look() const
{
    return m_look;
}

SnapshotPtr Document::snapshot() const
{
    return m_snapshot;
}

std::shared_future<SnapshotPtr> Document::wholeSnapshot() const
{
    return std::async(std::launch::deferred, &SnapshotBuilder::build, m_builder, m_look);
}

SnapshotPtr Document::shownSnapshot() const
{
    return m_shown;
}

QUndoStack *Document::undoStack() const
{
    return m_undoStack;
}

bool Document::isModified() const
{
    return m_modified;
}

const Look &Document::savedLook() const
{
    return m_saved;
}

bool Document::isModuleModified(const QString &module) const
{
    return ownText(m_look, module) != ownText(m_saved, module);
}

void Document::edit(const QString &undoText, const Edit &change)
{
    Look after = m_look;
    change(after);
    if (haveSameContent(m_look, after))
        return;
    // Recorded first, since a listener may answer with an edit of its own.
    const Look before = std::exchange(m_look, after);
    if (m_openGestures == 0)
        record(undoText, before, after);
    else if (m_gestureText.isEmpty())
        m_gestureText = undoText;
    adopt(std::move(after));
}

void Document::setValue(const QString &parameter, const QJsonValue &value)
{
    const LibraryPtr library = m_snapshot->library;
    const Parameter *declared = library->parameter(parameter);
    if (declared && !fits(*declared, value) && value.isString())
        throw InputError(describeMisfit(*declared, '"' + value.toString() + '"'));
    if (declared && isAssetPath(value))
        return setFile({*declared, value.toString(), decisionsFor(m_look, parameter, value.toString())});
    const bool hasMeters = std::ranges::any_of(
        m_snapshot->interpretations, [](const auto &file) { return file->whiteMeters.has_value(); });
    changeValue(parameter, [&](Look &look) {
        // A default that was never set stays unset, so that a drag back to it is no change.
        const Look &start = m_openGestures > 0 ? m_gestureStart : m_look;
        if (declared && !start.values.contains(parameter) && value == declared->defaultValue)
            look.values.remove(parameter);
        else
            look.values.insert(parameter, value);
        look.paintedMaps.remove(parameter);
        if (isAssetPath(m_look.values.value(parameter)))
            setDecisions(look.values, parameter, {});
        if (hasMeters)
            yieldMeters(look, *library, parameter, value);
    });
}

void Document::offerFile(const Parameter &parameter, const QString &path,
                         std::function<void(const Reading &)> use)
{
    offerFile({parameter, path, decisionsFor(m_look, parameter.name, path)}, std::move(use));
}

void Document::offerFile(const Reading &reading, std::function<void(const Reading &)> use)
{
    if (m_loading == Loading::AtOnce)
        return use(reading);
    m_offers.removeIf(
        [&](const Offer &offer) { return offer.reading.parameter.name == reading.parameter.name; });
    m_offers.append({reading, std::move(use)});
    emit loadingChanged();
}

void Document::setFile(const Reading &reading)
{
    m_builder.preload(reading);
    const SnapshotPtr before = m_snapshot;
    changeValue(reading.parameter.name, [&](Look &look) { giveFile(look, *before->library, reading); });
    if (m_snapshot == before) // The same file again, which may not have been readable before.
        adopt(m_look);
    emit fileTaken(reading.parameter.name);
}

void Document::changeValue(const QString &parameter, const Edit &change)
{
    if (m_offers.removeIf([&](const Offer &offer) { return offer.reading.parameter.name == parameter; }) > 0)
        emit loadingChanged();
    const Parameter *declared = m_snapshot->library->parameter(parameter);
    edit(tr("Change %1").arg(declared ? translated(declared->label) : parameter), change);
}

void Document::beginGesture()
{
    if (m_openGestures++ > 0)
        return;
    m_gestureStart = m_look;
    m_gestureText.clear();
}

void Document::endGesture()
{
    if (m_openGestures == 0 || --m_openGestures > 0)
        return;
    const Look start = std::exchange(m_gestureStart, {});
    if (!haveSameContent(start, m_look))
        record(m_gestureText, start, m_look);
    emit loadingChanged();
}

void Document::setModuleText(const QString &module, const std::optional<QString> &text)
{
    if (ownText(m_look, module) == text)
        return;
    if (m_openGestures > 0)
        setOwnText(m_gestureStart, module, text);
    setOwnText(m_look, module, text);
    if (m_loading == Loading::AtOnce)
        return adopt(m_look);
    m_builder.parseLater(m_look.modules);
    emit loadingChanged();
    updateFileState();
    emit changed();
}

void Document::setPreview(Edit change)
{
    if (!m_preview && !change)
        return;
    if (!m_preview)
        m_previewBuilder = m_builder;
    m_preview = std::move(change);
    updateShown();
    emit shownChanged();
    emit loadingChanged();
}

void Document::replace(Look look)
{
    for (const auto &[name, camera] : standardCameras().toStdMap())
        look.cameras.insert(name, look.cameras.value(name, camera));
    emit aboutToBeReplaced();
    m_preview = {};
    m_openGestures = 0;
    m_contests.clear();
    m_offers.clear();
    m_builder = {};
    m_undoStack->clear();
    m_saved = look;
    adopt(std::move(look));
    emit replaced();
    emit fileStateChanged();
}

std::optional<Backups> Document::save(const QString &path, const MayReplace &mayReplace)
{
    finishParsing(); // New code may have new values to save. Files are saved by name, read or not.
    KnownFiles known = m_saved.files;
    KnownFiles conceded;
    for (const Contest &contest : std::as_const(m_contests)) {
        for (const QString &file : contest.files) {
            if (const QString theirs = known.take(file); contest.isDecided)
                conceded.insert(file, theirs);
        }
    }
    Look look = savedAs(m_look, path);
    const FileBatch batch = planSave(*m_snapshot, path, known);
    if (const QStringList files = batch.inTheWay(conceded);
        !files.isEmpty() && mayReplace && !mayReplace(files))
        return {};
    const Backups backups = batch.commit();
    look.files = batch.contents();
    m_contests.clear();
    m_undoStack->setClean();
    m_saved = look;
    m_look.files = look.files;
    adopt(savedAs(m_look, path)); // Not `look`: a file may have arrived while the question was open.
    emit saved();
    emit fileStateChanged();
    return backups;
}

bool Document::noteModuleOnDisk(const QString &module, const std::optional<QString> &text)
{
    const bool follows = !isModuleModified(module) || ownText(m_look, module) == text;
    setOwnText(m_saved, module, text);
    if (follows)
        setModuleText(module, text);
    else
        m_contests[module] = {{QDir(modulesFolder(m_look.path)).filePath(module)}};
    updateFileState();
    return follows;
}

void Document::noteFilesRead(const KnownFiles &files)
{
    m_saved.files.insert(files);
}

bool Document::noteLookOnDisk(Look onDisk)
{
    const bool follows = haveSameButModules(m_look, m_saved);
    const KnownFiles read = std::exchange(onDisk.files, m_saved.files);
    m_saved = withModulesOf(std::move(onDisk), m_saved);
    // The contest ends at once if the look follows.
    Contest &contest = m_contests[{}];
    contest.isDecided = false;
    for (const auto [file, digest] : read.asKeyValueRange()) {
        if (std::exchange(m_saved.files[file], digest) != digest)
            contest.files.insert(file);
    }
    if (follows)
        revertToSaved();
    updateFileState();
    return follows;
}

void Document::keepMine(const QString &module)
{
    if (m_contests.contains(module))
        m_contests[module].isDecided = true;
}

void Document::revertToSaved()
{
    edit(tr("Reload from Disk"), [this](Look &look) { look = withModulesOf(m_saved, look); });
}

void Document::reloadAsset(const QString &path)
{
    m_builder.reread(path);
    m_previewBuilder.reread(path);
    adopt(m_look);
}

bool Document::isLoading() const
{
    return parsing().valid() || !readings().isEmpty();
}

std::shared_future<LibraryPtr> Document::parsing() const
{
    return m_builder.parsing();
}

QList<Reading> Document::readings() const
{
    QList<Reading> readings = m_builder.readings();
    for (const Offer &offer : m_offers) {
        if (m_openGestures == 0 || !isReady(offer.reading.asset))
            readings.append(offer.reading);
    }
    return readings + m_previewBuilder.readings();
}

void Document::catchUp()
{
    const QList<Reading> named = m_builder.readings() + m_previewBuilder.readings();
    if (isReady(parsing()) || std::ranges::any_of(named, isReady<Asset>, &Reading::asset))
        adopt(m_look);
    // An offer waits for the end of a drag, whose undo step it would otherwise join.
    const auto ready = std::ranges::find_if(std::as_const(m_offers),
                                            [](const Offer &offer) { return isReady(offer.reading.asset); });
    if (ready == m_offers.cend() || m_openGestures > 0)
        return emit loadingChanged();
    const Offer offer = m_offers.takeAt(ready - m_offers.cbegin());
    emit loadingChanged();
    offer.use(offer.reading);
}

void Document::finishParsing()
{
    if (!parsing().valid())
        return;
    parsing().wait();
    adopt(m_look);
}

void Document::cancelReading()
{
    m_offers.clear();
    m_builder.cancelReadings();
    m_previewBuilder.cancelReadings();
    catchUp();
}

SnapshotPtr Document::snapshotOf(SnapshotBuilder &builder, const Look &look) const
{
    return m_loading == Loading::AtOnce ? builder.build(look) : builder.sketch(look);
}

void Document::adopt(Look look)
{
    m_look = std::move(look);
    m_snapshot = snapshotOf(m_builder, m_look);
    updateShown();
    updateFileState();
    emit shownChanged(); // First, so that the picture does not wait for the panels.
    emit loadingChanged();
    emit changed();
}

void Document::record(const QString &undoText, const Look &before, const Look &after)
{
    m_undoStack->push(new Step(*this, undoText, LookChange(before, after)));
}

void Document::updateShown()
{
    if (!m_preview) {
        m_shown = m_snapshot;
        m_previewBuilder = {};
        return;
    }
    Look previewed = m_look;
    m_preview(previewed);
    m_shown = snapshotOf(m_previewBuilder, previewed);
}

void Document::updateFileState()
{
    const bool modified = !haveSameContent(m_look, m_saved);
    m_contests.removeIf([this](QHash<QString, Contest>::iterator contest) {
        return contest.key().isEmpty() ? haveSameButModules(m_look, m_saved)
                                       : !isModuleModified(contest.key());
    });
    if (std::exchange(m_modified, modified) != modified)
        emit fileStateChanged();
}

} // namespace sward
