// The page of an engine or format: what goes, where to, and what to know first.
#pragma once
#include "app/exporting/export_page.h"
#include "app/exporting/folder_exporter.h"
#include "app/exporting/note_list.h"
#include "app/exporting/target_preview.h"
#include "core/export/target.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace sward {

class BudgetRow;
class FilePreview;
class GroundRows;
class PresetChecklist;

class TargetPage : public ExportPage {
    Q_OBJECT

public:
    TargetPage(const ExportSources &sources, FolderExporter &exporter, QWidget *parent);

    /// With what was last chosen for it.
    void setTarget(const ExportTarget &target);
    void run() override;

signals:
    void optionsEdited();
    void sourceRequested(const sward::SourcePlace &place);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void buildLists();
    void refresh() override;
    void refreshFiles();
    void recallFolder();
    void browse();
    /// What is remembered of this target and kind, which the exports that follow a save use too.
    [[nodiscard]] FolderChoice remembered() const;
    void keepOptions();
    void keepFolder();
    void showNotes();
    void showQuality();
    void updateReady();
    [[nodiscard]] QString kind() const;
    [[nodiscard]] bool takesBudget() const;
    [[nodiscard]] FolderChoice choice() const;

    FolderExporter &m_exporter;
    ExportTarget m_target;
    QComboBox *m_kind;
    BudgetRow *m_budget;
    GroundRows *m_ground;
    QLabel *m_quality;
    QLineEdit *m_folder;
    QCheckBox *m_onSave;
    NoteList *m_list = nullptr;
    PresetChecklist *m_presets = nullptr;
    FilePreview *m_files = nullptr;
    TargetPreview m_preview;
    std::optional<ExportNotes> m_notes; ///< Empty until the check has ended.
    Worker m_check{"check"};
};

} // namespace sward
