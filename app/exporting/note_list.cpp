#include "app/exporting/note_list.h"

#include "app/theme/theme.h"

#include <QDir>

namespace sward {

NoteList::NoteList(QWidget *parent) : QListWidget(parent)
{
    setObjectName("exportNotes");
    setAccessibleName(tr("Before you export"));
    setStyleSheet("#exportNotes { border-radius: 6px; padding: 6px 8px; }"
                  "#exportNotes::item { padding: 0; }");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setTextElideMode(Qt::ElideMiddle);
    setResizeMode(Adjust);
    setSpacing(3);
    setWordWrap(true);
    connect(this, &QListWidget::itemClicked, this, &NoteList::choose);
    connect(this, &QListWidget::itemActivated, this, &NoteList::choose);
}

void NoteList::setNotes(const ExportNotes &notes)
{
    m_places.clear();
    clear();
    if (hasErrors(notes.faults))
        addHeading(tr("Fix these first"), theme::error);
    else if (!notes.faults.isEmpty())
        addHeading(tr("Warnings"), theme::warning);
    for (const Diagnostic &fault : notes.faults) {
        const QString file = QFileInfo(fault.place.file).fileName();
        const QString place = fault.place.line > 0 ? file + ':' + QString::number(fault.place.line) : file;
        m_places.insert(addNote((place + "   " + fault.message).trimmed(), theme::text), fault.place);
    }
    if (!notes.outsideFiles.isEmpty())
        addHeading(tr("Taken from outside the look’s folder"), theme::warning);
    for (const QString &file : notes.outsideFiles)
        addNote(QDir::toNativeSeparators(file), theme::dimText);
    if (!notes.omissions.isEmpty())
        addHeading(tr("Not carried"), theme::text);
    for (const QString &omission : notes.omissions)
        addNote(omission, theme::dimText);
}

void NoteList::setRemark(const QString &text)
{
    setNotes({});
    addNote(text, theme::dimText);
}

void NoteList::addHeading(const QString &text, const QColor &color)
{
    const bool isFirst = count() == 0;
    auto *item = new QListWidgetItem(text, this);
    item->setFlags(Qt::NoItemFlags);
    item->setFont(theme::headingFont());
    item->setForeground(color);
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    item->setSizeHint({0, fontMetrics().height() + (isFirst ? 2 : 10)});
}

QListWidgetItem *NoteList::addNote(const QString &text, const QColor &color)
{
    auto *item = new QListWidgetItem(text, this);
    item->setForeground(color);
    item->setToolTip(theme::plainToolTip(text));
    return item;
}

void NoteList::choose(const QListWidgetItem *item)
{
    if (const SourcePlace place = m_places.value(item); !place.file.isEmpty())
        emit sourceRequested(place);
}

} // namespace sward
