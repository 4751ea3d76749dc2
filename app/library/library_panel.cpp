#include "app/library/library_panel.h"

#include "app/controls/dialogs.h"
#include "app/controls/notice_bar.h"
#include "app/controls/search_list.h"
#include "app/controls/tool_button.h"
#include "app/library/blend_bar.h"
#include "app/library/entry_grid.h"
#include "app/library/entry_look.h"
#include "app/library/preset_questions.h"
#include "app/library/preset_words.h"
#include "app/library/species_menu.h"
#include "app/library/thumbnails.h"
#include "app/theme/theme.h"
#include "core/faults/failure.h"
#include "core/faults/input_error.h"
#include "core/look/layer_edits.h"
#include "core/look/layer_titles.h"
#include "core/look/look_file.h"
#include "core/look/preset_code.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>
#include <QUndoStack>

namespace sward {
namespace {

bool matches(const PresetEntry &entry, const QStringList &words)
{
    const QString text =
        searchable(QStringList{shownTitle(entry), entry.name, kindTitle(entry.kind)}.join(' '));
    return std::ranges::all_of(words, [&](const QString &word) { return text.contains(word); });
}

QString commandFor(const PresetEntry &entry, const QString &title)
{
    return (entry.kind == "look"        ? LibraryPanel::tr("Open %1")
            : entry.kind == speciesKind ? LibraryPanel::tr("Add %1")
                                        : LibraryPanel::tr("Apply %1"))
        .arg(title);
}

} // namespace

LibraryPanel::LibraryPanel(Document &document, PresetStore &store, QWidget *parent)
    : QWidget(parent), m_document(document), m_store(store), m_thumbnails(new Thumbnails(this)),
      m_search(new QLineEdit), m_kinds(new QTabBar), m_grid(new EntryGrid(*m_thumbnails)),
      m_notice(new NoticeBar), m_footer(new QWidget), m_blend(new BlendBar(document)), m_save(new QPushButton)
{
    layOut();
    addEntryActions();
    connect(&store, &PresetStore::changed, this, &LibraryPanel::refill);
    connect(&store, &PresetStore::changed, this, &LibraryPanel::reportFaults);
    connect(&document, &Document::shownChanged, m_thumbnails, &Thumbnails::holdBack);
    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::refill);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_grid->setCurrentRow(0);
        m_grid->setFocus();
    });
    connect(m_kinds, &QTabBar::currentChanged, this, &LibraryPanel::refill);
    connect(m_grid, &EntryGrid::chosen, this, &LibraryPanel::choose);
    connect(m_grid, &EntryGrid::hovered, this, &LibraryPanel::preview);
    connect(m_grid, &EntryGrid::hoverEnded, this, &LibraryPanel::endPreview);
    connect(m_blend, &BlendBar::blended, this, &LibraryPanel::tellOutcome);
    connect(document.undoStack(), &QUndoStack::canRedoChanged, this, [this](bool isUndone) {
        if (!isUndone)
            return;
        withdraw(Topic::Outcome);
        m_grid->clearSelection();
    });
    connect(&document, &Document::replaced, this, [this] { withdraw(Topic::Outcome); });
    connect(m_kinds, &QTabBar::currentChanged, m_grid, &EntryGrid::scrollToTop);
    connect(m_blend, &BlendBar::blended, m_grid, &EntryGrid::clearSelection);
    connect(m_blend, &BlendBar::failed, this, [this](const QString &message) { tell(message); });
    connect(m_save, &QPushButton::clicked, this, [this] { savePreset(kind()); });
    connect(&document, &Document::replaced, this, &LibraryPanel::endPreview);
    connect(&document, &Document::changed, this, [this] { withdraw(Topic::Refusal); });
    connect(&document, &Document::saved, this, &LibraryPanel::keepOpenLook);
    connect(&document, &Document::replaced, this, &LibraryPanel::keepOpenLook);
    refill();
    reportFaults();
    keepOpenLook();
}

void LibraryPanel::startThumbnails()
{
    m_thumbnails->start();
}

QList<SearchEntry> LibraryPanel::searchEntries()
{
    QList<SearchEntry> entries;
    for (const PresetEntry &entry : m_store.entries())
        entries.append({.title = commandFor(entry, markedTitle(entry)),
                        .detail = kindTitle(entry.kind),
                        .keywords = entry.name,
                        .choose = [this, entry] { choose(entry); }});
    for (const QString &kind : presetKinds())
        entries.append({.title = tr("Save as Preset…"),
                        .detail = kindTitle(kind),
                        .keywords = kind,
                        .choose = [this, kind] { savePreset(kind); }});
    return entries;
}

QMenu *LibraryPanel::speciesMenu()
{
    auto *menu = new SpeciesMenu(m_store, this);
    connect(menu, &SpeciesMenu::chosen, this, &LibraryPanel::choose);
    connect(menu, &SpeciesMenu::restedOn, this, &LibraryPanel::preview);
    connect(menu, &QMenu::aboutToHide, this, &LibraryPanel::endPreview);
    return menu;
}

void LibraryPanel::setSelectedLayer(const QString &id)
{
    m_selectedLayer = id;
    updateFooter();
}

void LibraryPanel::layOut()
{
    m_search->setObjectName("librarySearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the library"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    auto *folderMenu = new QMenu(this);
    folderMenu->setObjectName("libraryFolders");
    connect(folderMenu, &QMenu::aboutToShow, this, [this, folderMenu] { fillFolderMenu(*folderMenu); });
    QToolButton *folders = makeToolButton("down", tr("Folders"), this);
    folders->setMenu(folderMenu);
    folders->setPopupMode(QToolButton::InstantPopup);
    auto *top = new QHBoxLayout;
    top->setContentsMargins(6, 4, 2, 2);
    top->setSpacing(2);
    top->addWidget(m_search);
    top->addWidget(folders);

    m_kinds->setObjectName("libraryKinds");
    m_kinds->setAccessibleName(tr("Kind of preset"));
    m_kinds->setStyleSheet("QTabBar::tab { padding-left: 3px; padding-right: 3px; }");
    m_kinds->setUsesScrollButtons(false);
    m_kinds->setElideMode(Qt::ElideRight);
    for (const QString &kind : QStringList{"look"} + presetKinds() + QStringList{speciesKind})
        m_kinds->setTabData(m_kinds->addTab(kindTitle(kind)), kind);

    m_notice->setObjectName("libraryNotice");
    auto *footer = new QVBoxLayout(m_footer);
    footer->setContentsMargins(6, 6, 6, 6);
    footer->addWidget(m_blend);
    footer->addWidget(m_save);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_kinds);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_notice);
    layout->addWidget(m_footer);
}

void LibraryPanel::addEntryActions()
{
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto add = [this](const QString &text, const QKeySequence &key, auto act, auto takes) {
        QAction *action = m_grid->addAction(
            text, key, this, [this, act] { attempt([&] { (this->*act)(*m_grid->currentEntry()); }); });
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        connect(m_grid, &EntryGrid::currentRowChanged, action, [this, action, takes] {
            const std::optional<PresetEntry> entry = m_grid->currentEntry();
            action->setEnabled(entry && entry->origin == PresetEntry::Origin::User && takes(*entry));
        });
    };
    const auto isPreset = [](const PresetEntry &entry) { return entry.kind != "look"; };
    add(tr("Rename…"), Qt::Key_F2, &LibraryPanel::renamePreset, isPreset);
    add(tr("Save a Copy…"), {}, &LibraryPanel::copyPreset, isPreset);
    add(tr("Delete…"), QKeySequence::Delete, &LibraryPanel::deletePreset, isPreset);
    add(tr("Take Look off the List"), {}, &LibraryPanel::forgetLook,
        [this](const PresetEntry &entry) { return m_store.keptLooks().contains(entry.path); });
}

void LibraryPanel::fillFolderMenu(QMenu &menu)
{
    menu.clear();
    const QStringList folders = m_store.teamFolders();
    menu.addAction(tr("Show My Presets' Folder"), this, [this] {
        QDir().mkpath(m_store.userFolder());
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(m_store.userFolder())))
            tell(tr("The desktop has no file manager. Your presets are in %1.")
                     .arg(QDir::toNativeSeparators(m_store.userFolder())));
    });
    menu.addAction(tr("Add Team Folder…"), this, [this, folders] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Add Team Folder"));
        if (folder.isEmpty() || folders.contains(folder))
            return;
        // First, so that what goes wrong with the folder is said last.
        tell(tr("Looks and presets in %1 are now listed here, marked Team.")
                 .arg(QDir::toNativeSeparators(folder)));
        attempt([&] { m_store.setTeamFolders(folders + QStringList{folder}); });
    });
    menu.addSeparator();
    for (const QString &folder : folders) {
        QStringList others = folders;
        others.removeAll(folder);
        menu.addAction(tr("Stop Watching %1").arg(withoutMnemonics(QDir::toNativeSeparators(folder))), this,
                       [this, others] { attempt([&] { m_store.setTeamFolders(others); }); });
    }
}

QString LibraryPanel::kind() const
{
    return m_kinds->tabData(m_kinds->currentIndex()).toString();
}

void LibraryPanel::refill()
{
    const QStringList words = searchable(m_search->text()).split(' ', Qt::SkipEmptyParts);
    const bool searching = !words.isEmpty();
    QList<PresetEntry> entries = m_store.entries();
    entries.removeIf(
        [&](const PresetEntry &entry) { return searching ? !matches(entry, words) : entry.kind != kind(); });
    // A small screen shows only a few tiles, and the artist's own are the ones in daily use.
    std::stable_partition(entries.begin(), entries.end(), [](const PresetEntry &entry) {
        return entry.origin != PresetEntry::Origin::BuiltIn;
    });
    m_grid->setEntries(entries, searching);
    m_kinds->setVisible(!searching);
    m_footer->setVisible(!searching && kind() != "look");
    m_blend->setVisible(kind() != speciesKind);
    if (m_blend->isVisibleTo(this))
        m_blend->setPresets(entries);
    updateFooter();
}

void LibraryPanel::updateFooter()
{
    const bool isSpecies = kind() == speciesKind;
    m_save->setText(isSpecies ? tr("Save Layer as Species…") : tr("Save as Preset…"));
    m_save->setEnabled(!isSpecies || m_document.snapshot()->library->layers.contains(m_selectedLayer));
}

void LibraryPanel::reportFaults()
{
    if (std::exchange(m_faults, m_store.faults()) != m_store.faults() && !m_faults.isEmpty())
        tell(tr("Left out of the library:") + bulleted(m_faults));
}

void LibraryPanel::keepOpenLook()
{
    const QString path = m_document.look().path;
    if (path.isEmpty() || isShaderPath(path))
        return;
    if (const auto failure = failureOf([&] { m_store.keepLook(path); }))
        tell(*failure);
}

void LibraryPanel::tell(const QString &message, Topic topic)
{
    m_topic = topic;
    m_notice->tell(message);
}

void LibraryPanel::withdraw(Topic topic)
{
    if (m_topic == topic)
        m_notice->hide();
}

void LibraryPanel::attempt(const std::function<void()> &action)
{
    withdraw(Topic::Refusal);
    try {
        action();
    } catch (const Error &error) {
        isVisible() ? tell(error.message(), Topic::Refusal) : showError(window(), error.message());
    }
}

void LibraryPanel::preview(const PresetEntry &entry)
{
    try {
        m_document.setPreview(previewOf(entry, m_document.snapshot()->library));
        m_previewing = true;
        emit tryingOn((entry.kind == "look"        ? tr("Preview of %1 · click to open it")
                       : entry.kind == speciesKind ? tr("Preview of %1 · click to add it")
                                                   : tr("Preview of %1 · click to apply it"))
                          .arg(shownTitle(entry)));
    } catch (const InputError &) {
        endPreview(); // A click says why.
    }
}

void LibraryPanel::endPreview()
{
    if (!std::exchange(m_previewing, false))
        return;
    m_document.setPreview({});
    emit tryingOn({});
}

void LibraryPanel::choose(const PresetEntry &entry)
{
    if (entry.kind == "look")
        return emit lookRequested(entry.origin == PresetEntry::Origin::BuiltIn ? entry.name : entry.path);
    attempt([&] {
        m_document.finishParsing();
        const std::optional<Preset> preset = agreedForm(this, openPreset(entry.path), m_document.look());
        if (!preset)
            return;
        const SnapshotPtr before = m_document.snapshot();
        QStringList misfits;
        if (entry.kind == speciesKind || !preset->modules.isEmpty())
            endPreview(); // Or it would be there twice for a moment.
        m_document.edit(commandFor(entry, shownTitle(entry)),
                        [&](Look &look) { misfits = usePreset(look, *before->library, *preset); });
        QStringList lines = describeBorrowing(*preset, *m_document.snapshot()) +
                            describeCode(*preset, *before, m_document.look());
        // The artist has agreed to these, so they are no misfits.
        for (const QString &file : codeInTheWay(before->look, *preset)) {
            if (misfits.removeOne(describeReplacement(file)))
                lines.append(describeReplacement(file));
        }
        if (misfits.isEmpty() && haveSameContent(before->look, m_document.look()))
            lines.prepend(tr("This look already has all that %1 holds.").arg(shownTitle(entry)));
        tellOutcome(lines, misfits);
    });
}

void LibraryPanel::tellOutcome(QStringList lines, const QStringList &misfits)
{
    if (!misfits.isEmpty())
        lines.append(tr("Applied, but for what did not fit this look:") + bulleted(misfits));
    if (lines.isEmpty())
        m_notice->hide();
    else
        tell(lines.join('\n'), Topic::Outcome);
}

void LibraryPanel::savePreset(const QString &group)
{
    if (group == speciesKind)
        return saveSpecies(m_selectedLayer);
    const SnapshotPtr snapshot = m_document.wholeSnapshot().get();
    attempt([&] { save(capturePreset(*snapshot, group, {}), *snapshot, group); });
}

void LibraryPanel::saveSpecies(const QString &layer)
{
    const SnapshotPtr snapshot = m_document.wholeSnapshot().get();
    if (snapshot->library->layers.contains(layer))
        attempt([&] {
            save(captureSpecies(*snapshot, layer, layerTitle(snapshot->look.graph, layer)), *snapshot, layer);
        });
}

void LibraryPanel::save(const Preset &preset, const Snapshot &snapshot, const QString &group)
{
    const std::optional<PresetEntry> saved = askToSave(this, m_store, preset, snapshot, group);
    if (!saved)
        return;
    for (int tab = 0; tab < m_kinds->count(); ++tab) {
        if (m_kinds->tabData(tab) == preset.kind)
            m_kinds->setCurrentIndex(tab);
    }
    m_grid->setCurrentEntry(*saved);
}

void LibraryPanel::renamePreset(const PresetEntry &entry)
{
    if (const std::optional<PresetEntry> renamed = askToRename(this, m_store, entry))
        m_grid->setCurrentEntry(*renamed);
}

void LibraryPanel::copyPreset(const PresetEntry &entry)
{
    if (const QString path = askToCopy(this, m_store, entry); !path.isEmpty())
        tell(tr("Copied to %1").arg(QDir::toNativeSeparators(path)));
}

void LibraryPanel::deletePreset(const PresetEntry &entry)
{
    askToDelete(this, m_store, entry);
}

void LibraryPanel::forgetLook(const PresetEntry &entry)
{
    m_store.forgetLook(entry.path);
}

} // namespace sward
