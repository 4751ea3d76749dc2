#include "app/exporting/file_preview.h"

#include "app/exporting/folder_exporter.h"
#include "app/exporting/picture_frame.h"
#include "app/tasks/drawing_task.h"
#include "app/theme/theme.h"
#include "core/look/document.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTreeWidget>

namespace sward {
namespace {

constexpr int mostShownBytes = 200'000;

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

FilePreview::FilePreview(QWidget *parent)
    : QWidget(parent), m_list(new QTreeWidget(this)), m_content(new QStackedWidget(this)),
      m_picture(new PictureFrame(Qt::KeepAspectRatio, m_content)), m_text(new QPlainTextEdit(m_content))
{
    m_list->setObjectName("exportFiles");
    m_list->setAccessibleName(tr("Files"));
    m_list->setColumnCount(2);
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionsMovable(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_text->setObjectName("exportFileText");
    m_text->setAccessibleName(tr("The chosen file"));
    m_text->setReadOnly(true);
    m_text->setFont(theme::codeFont());
    m_content->addWidget(m_picture);
    m_content->addWidget(m_text);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_list, 4);
    row->addWidget(m_content, 5);
    for (QWidget *side : std::array<QWidget *, 2>{m_list, m_content})
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &FilePreview::showChosen);
    connect(&m_work, &Worker::failed, this, &FilePreview::say);
}

void FilePreview::make(const Document &document, const FolderChoice &choice)
{
    say(tr("Making the files, without writing them…"));
    m_work.start(DrawingTask::of([this, choice, snapshot = document.wholeSnapshot()](DrawingTask &task) {
        task.deliver(
            [this, files = makeExport(*snapshot.get(), requestFor(choice), hostFor(task))] { list(files); });
    }));
}

void FilePreview::hideEvent(QHideEvent *)
{
    m_work.cancel();
}

void FilePreview::list(const ExportFiles &files)
{
    m_files = files;
    m_list->show();
    qint64 total = 0;
    const QString wanted = files.contains(m_chosen) ? m_chosen : "README.md";
    QTreeWidgetItem *chosen = nullptr;
    for (const auto [name, file] : files.asKeyValueRange()) {
        auto *item = new QTreeWidgetItem(m_list, {name, sizeText(file.bytes.size())});
        item->setToolTip(0, theme::plainToolTip(name));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, theme::dimText);
        total += file.bytes.size();
        if (!chosen || name == wanted)
            chosen = item;
    }
    m_list->setHeaderLabels({tr("Files: %1").arg(files.size()), sizeText(total)});
    m_list->setCurrentItem(chosen);
}

void FilePreview::say(const QString &text)
{
    const QSignalBlocker quiet(m_list);
    m_files.clear();
    m_list->clear();
    m_list->hide();
    m_picture->setText(text);
    m_content->setCurrentWidget(m_picture);
}

void FilePreview::showChosen()
{
    if (!m_list->currentItem())
        return;
    m_chosen = m_list->currentItem()->text(0);
    const QByteArray bytes = m_files.value(m_chosen).bytes;
    if (!bytes.contains('\0')) {
        m_text->setLineWrapMode(m_chosen.endsWith(u".md") ? QPlainTextEdit::WidgetWidth
                                                          : QPlainTextEdit::NoWrap);
        m_text->setPlainText(QString::fromUtf8(bytes.left(mostShownBytes)) +
                             (bytes.size() > mostShownBytes ? "…" : ""));
        return m_content->setCurrentWidget(m_text);
    }
    if (const QImage picture = QImage::fromData(bytes, "png"); !picture.isNull())
        m_picture->setPicture(picture, QString("%1 × %2").arg(picture.width()).arg(picture.height()));
    else
        m_picture->setText(tr("This file is neither text nor a picture."));
    m_content->setCurrentWidget(m_picture);
}

} // namespace sward
