#include "app/exporting/target_page.h"

#include "app/controls/recent_files.h"
#include "app/exporting/budget_row.h"
#include "app/exporting/file_preview.h"
#include "app/exporting/ground_rows.h"
#include "app/exporting/picture_frame.h"
#include "app/exporting/preset_checklist.h"
#include "app/theme/theme.h"
#include "core/look/document.h"
#include "core/targets/exporter.h"
#include "viewport/view/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace sward {

TargetPage::TargetPage(const ExportSources &sources, FolderExporter &exporter, QWidget *parent)
    : ExportPage(sources, Qt::KeepAspectRatioByExpanding, parent), m_exporter(exporter),
      m_kind(new QComboBox(this)), m_budget(new BudgetRow(this)),
      m_quality(new QLabel(
          tr("Exports always have the detail of Medium quality, whatever the viewport is set to."), this)),
      m_preview(sources, *m_picture)
{
    m_form->addRow(tr("Co&ntents"), m_kind);
    m_form->addRow(tr("B&udget"), m_budget);
    m_ground = new GroundRows(*m_form, sources.viewport, this);
    m_folder = new QLineEdit(this);
    auto *browse = new QPushButton(tr("&Browse…"), this);
    browse->setAutoDefault(false);
    m_onSave = new QCheckBox(tr("Export again on every &save"), this);
    m_onSave->setToolTip(tr("An engine that watches the folder then shows each change."));
    m_quality->setObjectName("exportQuality");
    m_quality->setStyleSheet(QString("color: %1").arg(theme::warning.name()));
    m_quality->setWordWrap(true);
    m_kind->setObjectName("exportKind");
    m_kind->addItem(tr("The whole look"), QString());
    m_kind->addItem(tr("Only the wind, for a shader of your own"), "wind");
    m_kind->addItem(tr("Only the color, for a shader of your own"), "color");
    m_kind->addItem(tr("Only the clouds, for a shader of your own"), "clouds");
    m_folder->setObjectName("exportFolder");

    auto *folderLabel = new QLabel(tr("&Folder"), this);
    folderLabel->setBuddy(m_folder);
    auto *folderRow = new QHBoxLayout;
    folderRow->setSpacing(6);
    folderRow->addWidget(m_folder);
    folderRow->addWidget(browse);
    m_form->addRow(QString(), m_quality);
    m_form->addRow(folderLabel, folderRow);
    m_form->addRow(QString(), m_onSave);
    m_picture->setFixedHeight(140);
    buildLists();

    connect(m_kind, &QComboBox::activated, this, [this] {
        recallFolder();
        keepOptions();
        showNotes();
        refresh();
    });
    connect(m_budget, &BudgetRow::edited, this, [this] {
        keepOptions();
        refresh();
    });
    connect(m_presets, &PresetChecklist::edited, this, &TargetPage::keepOptions);
    connect(m_presets, &PresetChecklist::edited, this, &TargetPage::refreshSoon);
    connect(m_ground, &GroundRows::edited, this, &TargetPage::keepOptions);
    connect(m_ground, &GroundRows::edited, this, &TargetPage::refreshSoon);
    connect(&sources.viewport, &Viewport::viewLayoutChanged, this, &TargetPage::refreshSoon);
    connect(&sources.viewport, &Viewport::optionsChanged, this, &TargetPage::showQuality);
    connect(m_folder, &QLineEdit::textChanged, this, &TargetPage::updateReady);
    connect(m_folder, &QLineEdit::editingFinished, this, &TargetPage::keepFolder);
    connect(browse, &QPushButton::clicked, this, &TargetPage::browse);
    connect(m_onSave, &QCheckBox::clicked, this, [this] { m_sources.memory.remember(choice()); });
    connect(m_list, &NoteList::sourceRequested, this, &TargetPage::sourceRequested);
    connect(&m_check, &Worker::failed, m_list, &NoteList::setRemark);
}

void TargetPage::buildLists()
{
    auto *tabs = new QTabBar(this);
    tabs->setObjectName("exportTabs");
    tabs->setAccessibleName(tr("Notes or files"));
    tabs->setExpanding(false);
    tabs->addTab(tr("Notes"));
    tabs->addTab(tr("Files It Will Write"));
    auto *pages = new QStackedWidget(this);
    auto *notes = new QWidget(pages);
    m_list = new NoteList(notes);
    m_presets = new PresetChecklist(notes);
    m_files = new FilePreview(pages);
    auto *lists = new QHBoxLayout(notes);
    lists->setContentsMargins({});
    lists->setSpacing(8);
    lists->addWidget(m_list, 1);
    lists->addWidget(m_presets);
    pages->addWidget(notes);
    pages->addWidget(m_files);
    m_column->addSpacing(6);
    m_column->addWidget(tabs);
    m_column->addSpacing(6);
    m_column->addWidget(pages, 1);
    connect(tabs, &QTabBar::currentChanged, this, [this, pages](int index) {
        pages->setCurrentIndex(index);
        refreshFiles();
    });
}

void TargetPage::setTarget(const ExportTarget &target)
{
    m_target = target;
    const QList<FolderChoice> earlier = m_sources.memory.folders();
    const auto last = std::ranges::find(earlier, target.name, &FolderChoice::target);
    m_kind->setCurrentIndex(last == earlier.end() ? 0 : std::max(m_kind->findData(last->kind), 0));
    m_form->setRowVisible(m_kind, target.writePreset != nullptr);
    m_notes.reset();
    recallFolder();
    showNotes();
    if (isVisible())
        refresh();
}

void TargetPage::run()
{
    m_sources.memory.remember(choice());
    m_exporter.run(choice(), window());
}

void TargetPage::hideEvent(QHideEvent *)
{
    keepFolder();
    m_preview.stop();
}

void TargetPage::refresh()
{
    if (isVisible())
        m_preview.show(m_target, choice());
    refreshFiles();
    if (m_notes && hasErrors(m_notes->faults)) { // This change may be what fixes them.
        m_notes.reset();
        showNotes();
    }
    FolderChoice whole = choice();
    whole.kind.clear();
    m_check.start([this, whole, snapshot = m_sources.document.wholeSnapshot()](const Task &task) {
        task.deliver(
            [this, notes = checkExport(*snapshot.get(), requestFor(whole)), presets = groupEntries()] {
                m_presets->setEntries(presets.blendable, presets.wired);
                m_notes = notes;
                showNotes();
            });
    });
}

void TargetPage::refreshFiles()
{
    if (isVisible() && m_files->isVisibleTo(this))
        m_files->make(m_sources.document, choice());
}

FolderChoice TargetPage::remembered() const
{
    for (const FolderChoice &earlier : m_sources.memory.folders()) {
        if (earlier.target == m_target.name && earlier.kind == kind())
            return earlier;
    }
    return {.target = m_target.name, .kind = kind()};
}

void TargetPage::recallFolder()
{
    const QString name =
        (fileStem(m_sources.document) + '-' + m_target.name) + (kind().isEmpty() ? "" : '-' + kind());
    const FolderChoice recalled = remembered();
    m_onSave->setChecked(recalled.isOnSave);
    m_budget->setBudget(recalled.budget);
    m_ground->setGround(recalled.ground);
    m_presets->setTicks(recalled.presets);
    m_folder->setText(QDir::toNativeSeparators(recalled.folder.isEmpty()
                                                   ? QDir(workingFolder(m_sources.document)).filePath(name)
                                                   : recalled.folder));
}

void TargetPage::browse()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Export To"), choice().folder);
    if (folder.isEmpty())
        return;
    m_folder->setText(QDir::toNativeSeparators(folder));
    m_folder->setModified(true);
    keepFolder();
}

void TargetPage::keepOptions()
{
    const FolderChoice shown = choice();
    FolderChoice kept = remembered();
    kept.budget = shown.budget;
    kept.presets = shown.presets;
    kept.ground = shown.ground;
    m_sources.memory.remember(kept);
    emit optionsEdited();
}

void TargetPage::keepFolder()
{
    if (!m_folder->isModified() || m_folder->text().trimmed().isEmpty())
        return;
    FolderChoice kept = remembered();
    kept.folder = choice().folder;
    m_sources.memory.remember(kept);
}

void TargetPage::showNotes()
{
    m_form->setRowVisible(m_budget, takesBudget());
    m_ground->setVisible(m_target.takesGround);
    m_presets->setVisible(m_target.takesPresets && kind().isEmpty());
    showQuality();
    setHeading(m_target.title,
               kind().isEmpty()
                   ? m_target.summary
                   : tr("One function with its values. The top of its file says how to call it."));
    if (m_notes) {
        m_list->setNotes({m_notes->faults, m_notes->outsideFiles, choice().omissions});
        if (m_list->count() == 0)
            m_list->setRemark(tr("Nothing is left out."));
    } else {
        m_list->setRemark(tr("Checking the look…"));
    }
    updateReady();
}

void TargetPage::showQuality()
{
    m_form->setRowVisible(m_quality,
                          kind().isEmpty() && m_sources.viewport.options().quality != Quality::Medium);
}

void TargetPage::updateReady()
{
    setReady(m_notes && !hasErrors(m_notes->faults) && !m_folder->text().trimmed().isEmpty());
    m_onSave->setEnabled(isReady() || m_onSave->isChecked());
}

QString TargetPage::kind() const
{
    return m_kind->currentData().toString();
}

bool TargetPage::takesBudget() const
{
    return m_target.takesBudget && kind().isEmpty();
}

FolderChoice TargetPage::choice() const
{
    const ExportNotes notes = m_notes.value_or(ExportNotes());
    const QString typed = QDir::fromNativeSeparators(m_folder->text().trimmed());
    const QString folder = typed.startsWith("~/") ? QDir::home().filePath(typed.mid(2)) : typed;
    return {.target = m_target.name,
            .kind = kind(),
            .folder = QDir::cleanPath(QDir(workingFolder(m_sources.document)).absoluteFilePath(folder)),
            .isOnSave = m_onSave->isChecked(),
            .omissions = kind().isEmpty() ? notes.omissions : QStringList(),
            .outsideFiles = notes.outsideFiles,
            .budget = takesBudget() ? m_budget->budget() : 0,
            .presets = m_presets->ticks(),
            .ground = m_ground->ground()};
}

} // namespace sward
