// The Export dialog: a list of what the look can become, the chosen one's page, and the work's progress. It
// leaves the window in use, so that a shot can be framed and an error fixed beside it.
#pragma once
#include "app/exporting/export_page.h"
#include "app/tasks/time_left.h"
#include "core/faults/diagnostic.h"
#include "viewport/view/worker.h"

#include <QDialog>

class QListWidget;
class QProgressBar;
class QStackedWidget;

namespace sward {

class FolderExporter;
class PicturePage;
class TargetPage;

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const ExportSources &sources, FolderExporter &exporter, QWidget *parent);

    /// Cancels the work if there is any, and closes otherwise.
    void reject() override;

signals:
    void announced(const QString &message);
    void sourceRequested(const sward::SourcePlace &place);

private:
    void fillList();
    [[nodiscard]] QLayout *buildFooter();
    void follow(Worker &task);
    void recall();
    void showPage();
    /// "Exported" would now seem to speak of other choices.
    void dropOutcome();
    void showState();
    void setStatus(const QString &text);
    [[nodiscard]] ExportPage &page() const;
    [[nodiscard]] bool isBusy() const;

    const Viewport &m_viewport;
    ExportMemory &m_memory;
    Worker &m_folderTask;
    Worker m_pictureTask{"record"};
    TimeLeft m_timeLeft;
    QListWidget *m_list;
    QStackedWidget *m_pages;
    TargetPage *m_targetPage;
    PicturePage *m_picturePage;
    QProgressBar *m_progress;
    QLabel *m_status;
    QPushButton *m_close;
    QPushButton *m_export;
};

} // namespace sward
