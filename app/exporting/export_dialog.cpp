#include "app/exporting/export_dialog.h"

#include "app/controls/dialogs.h"
#include "app/exporting/picture_page.h"
#include "app/exporting/target_page.h"
#include "app/theme/theme.h"
#include "core/targets/exporter.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace sward {
namespace {

// Beside the targets' names.
constexpr auto picturePage = "picture";
constexpr auto loopPage = "loop";
constexpr int progressSteps = 1000;

} // namespace

ExportDialog::ExportDialog(const ExportSources &sources, FolderExporter &exporter, QWidget *parent)
    : QDialog(parent), m_viewport(sources.viewport), m_memory(sources.memory), m_folderTask(exporter.task()),
      m_list(new QListWidget(this)), m_pages(new QStackedWidget(this)),
      m_targetPage(new TargetPage(sources, exporter, m_pages)),
      m_picturePage(new PicturePage(sources, m_pictureTask, m_pages)), m_progress(new QProgressBar(this)),
      m_status(new QLabel(this)), m_close(new QPushButton(this)), m_export(new QPushButton(this))
{
    setWindowTitle(tr("Export"));
    fillList();
    m_pages->addWidget(m_targetPage);
    m_pages->addWidget(m_picturePage);

    auto *column = new QVBoxLayout;
    column->setContentsMargins(20, 20, 20, 16);
    column->setSpacing(16);
    column->addWidget(m_pages, 1);
    column->addLayout(buildFooter());
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_list);
    row->addLayout(column, 1);
    resize(820, 650);

    for (const ExportPage *each : std::array<ExportPage *, 2>{m_targetPage, m_picturePage})
        connect(each, &ExportPage::readyChanged, this, &ExportDialog::showState);
    connect(m_targetPage, &TargetPage::sourceRequested, this, &ExportDialog::sourceRequested);
    connect(m_targetPage, &TargetPage::optionsEdited, this, &ExportDialog::dropOutcome);
    connect(m_picturePage, &PicturePage::announced, this, &ExportDialog::announced);
    connect(m_picturePage, &PicturePage::announced, this, &ExportDialog::setStatus);
    connect(&exporter, &FolderExporter::announced, this, &ExportDialog::setStatus);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_memory.setValue("page", m_list->currentItem()->data(Qt::UserRole));
        showPage();
    });
    connect(&m_memory, &ExportMemory::switched, this, &ExportDialog::recall);
    follow(m_folderTask);
    follow(m_pictureTask);
    recall();
}

void ExportDialog::reject()
{
    if (!isBusy())
        return QDialog::reject();
    m_folderTask.cancel();
    m_pictureTask.cancel();
}

void ExportDialog::fillList()
{
    m_list->setObjectName("exportList");
    m_list->setAccessibleName(tr("What to export"));
    m_list->setStyleSheet(QString("#exportList { padding: 10px 8px; }"
                                  "#exportList::item { padding: 6px 8px; border-radius: 4px; }"
                                  "#exportList::item:selected { color: %1; }"
                                  "#exportList::item:disabled { color: %2; background: none; }")
                              .arg(theme::accent.name(), theme::dimText.name()));
    m_list->setFixedWidth(184);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto addHeading = [this](const QString &text) {
        auto *item = new QListWidgetItem(text, m_list);
        item->setFlags(Qt::NoItemFlags);
        item->setFont(theme::smallFont());
        item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        item->setSizeHint({0, m_list->count() == 1 ? 28 : 42});
    };
    const auto addPage = [this](const QString &title, const QString &name) {
        (new QListWidgetItem(title, m_list))->setData(Qt::UserRole, name);
    };
    addHeading(tr("For a game"));
    for (const ExportTarget &target : exportTargets())
        addPage(target.title, target.name);
    addHeading(tr("To show"));
    addPage(tr("Picture"), picturePage);
    addPage(tr("Loop"), loopPage);
}

QLayout *ExportDialog::buildFooter()
{
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 6);
    m_progress->setStyleSheet(QString("QProgressBar::chunk { background: %1; }").arg(theme::accent.name()));
    m_status->setObjectName("exportStatus");
    m_status->setProperty("role", "dim");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_close->setAutoDefault(false);
    m_export->setDefault(true);
    connect(m_close, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(m_export, &QPushButton::clicked, this, [this] { page().run(); });

    auto *footer = new QHBoxLayout;
    footer->setSpacing(8);
    footer->addWidget(m_progress);
    footer->addWidget(m_status, 1);
    for (QPushButton *button : {m_close, m_export}) {
        button->setMinimumWidth(88);
        footer->addWidget(button);
    }
    return footer;
}

void ExportDialog::follow(Worker &task)
{
    connect(&task, &Worker::busyChanged, this, [this] {
        m_progress->setRange(0, 0);
        m_timeLeft = {};
        if (isBusy())
            setStatus(tr("Exporting…"));
        showState();
    });
    connect(&task, &Worker::progressed, this, [this](double share) {
        m_progress->setRange(0, progressSteps);
        m_progress->setValue(qRound(share * progressSteps));
        if (const QString left = m_timeLeft.after(share); !left.isEmpty())
            setStatus(tr("Exporting… %1").arg(left));
    });
    connect(&task, &Worker::canceled, this, [this] { setStatus(tr("Canceled. No file was changed.")); });
    connect(&task, &Worker::failed, this, [this](const QString &message) {
        setStatus({});
        showError(this, message);
    });
}

void ExportDialog::recall()
{
    const QString usual = m_viewport.mainPane().view() == ViewKind::TopDown ? "godot2d" : "";
    const QModelIndexList last =
        m_list->model()->match(m_list->model()->index(0, 0), Qt::UserRole,
                               m_memory.value("page", usual).toString(), 1, Qt::MatchFixedString);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(std::max(last.value(0).row(), 1));
    showPage();
}

void ExportDialog::showPage()
{
    const QString name = m_list->currentItem()->data(Qt::UserRole).toString();
    if (name == picturePage || name == loopPage) {
        m_picturePage->setLoop(name == loopPage);
        m_pages->setCurrentWidget(m_picturePage);
    } else {
        m_targetPage->setTarget(findTarget(name));
        m_pages->setCurrentWidget(m_targetPage);
    }
    dropOutcome();
    showState();
}

void ExportDialog::dropOutcome()
{
    if (!isBusy())
        setStatus({});
}

void ExportDialog::showState()
{
    m_progress->setVisible(isBusy());
    m_close->setText(isBusy() ? tr("Cancel") : tr("Close"));
    m_export->setText(&page() == m_picturePage ? tr("&Export…") : tr("&Export"));
    m_export->setEnabled(!isBusy() && page().isReady());
}

void ExportDialog::setStatus(const QString &text)
{
    m_status->setText(text);
    m_status->setToolTip(theme::plainToolTip(text));
}

ExportPage &ExportDialog::page() const
{
    return *static_cast<ExportPage *>(m_pages->currentWidget());
}

bool ExportDialog::isBusy() const
{
    return m_folderTask.isBusy() || m_pictureTask.isBusy();
}

} // namespace sward
