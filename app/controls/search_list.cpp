#include "app/controls/search_list.h"

#include "app/controls/popup.h"
#include "app/controls/row_painting.h"
#include "app/theme/theme.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace sward {
namespace {

constexpr int indexRole = Qt::UserRole;
constexpr int detailRole = Qt::UserRole + 1;

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {60, 21}; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            row::fill(*painter, option.rect,
                      option.state & QStyle::State_Selected ? theme::selection : theme::hover);
        QRectF line = option.rect.adjusted(7, 0, -5, 0);
        const QString title = index.data().toString();
        painter->setFont(option.font);
        row::text(*painter, line, title, theme::text);
        line.setLeft(line.left() + option.fontMetrics.horizontalAdvance(title) + 6);
        painter->setFont(theme::smallFont());
        if (line.width() > 20)
            row::text(*painter, line, index.data(detailRole).toString(), theme::dimText, Qt::AlignRight);
        painter->restore();
    }
};

/// Lower is better; empty when a word is nowhere in the entry.
std::optional<int> rank(const SearchEntry &entry, const QString &search)
{
    if (search.isEmpty())
        return entry.onlyWhenSearched ? std::nullopt : std::optional(0);
    const auto hasAllWords = [&](const QString &text) {
        return std::ranges::all_of(
            search.split(' '), [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (entry.title.compare(search, Qt::CaseInsensitive) == 0 || entry.keywords == search)
        return 0;
    if (entry.title.startsWith(search, Qt::CaseInsensitive))
        return 1;
    const QString shown = entry.title + ' ' + entry.detail;
    if (hasAllWords(shown))
        return 2;
    if (hasAllWords(shown + ' ' + entry.keywords))
        return 3;
    return hasAllWords(shown + ' ' + entry.toolTip) ? std::optional(4) : std::nullopt;
}

} // namespace

QString captionOf(const QAction &action)
{
    static const QRegularExpression appended(R"(\(&\w\))"); // As Japanese writes it.
    static const QRegularExpression marked("&(.)");
    return action.text().remove(appended).replace(marked, "\\1");
}

SearchEntry entryFor(QAction &action, const QString &place)
{
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    return {.title = captionOf(action),
            .detail = keys.isEmpty() ? place : keys,
            .keywords = place,
            .choose = [action = QPointer(&action)] {
                if (action)
                    action->trigger();
            }};
}

SearchList::SearchList(const QString &placeholder, QWidget *parent)
    : QWidget(parent), m_field(new QLineEdit(this)), m_list(new QListWidget(this))
{
    m_field->setPlaceholderText(placeholder);
    m_field->setAccessibleName(placeholder);
    m_field->addAction(theme::drawing("search"), QLineEdit::LeadingPosition);
    m_field->installEventFilter(this);
    setFocusProxy(m_field);
    m_list->setObjectName("searchResults");
    m_list->setAccessibleName(tr("Results"));
    m_list->setItemDelegate(new EntryDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setMouseTracking(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_field, &QLineEdit::textChanged, this, &SearchList::refill);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex &index) { choose(index.row()); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_field);
    layout->addWidget(m_list, 1);
}

void SearchList::setEntries(QList<SearchEntry> entries)
{
    m_entries = std::move(entries);
    const int scrolled = m_list->verticalScrollBar()->value();
    refill();
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void SearchList::startSearch()
{
    m_field->selectAll();
    m_field->setFocus();
}

void SearchList::refill()
{
    const QString search = m_field->text().simplified();
    QList<std::pair<int, int>> found; // Rank, then index.
    for (int i = 0; i < m_entries.size(); ++i)
        if (const std::optional<int> place = rank(m_entries[i], search))
            found.append({*place, i});
    std::ranges::sort(found);

    m_list->clear();
    for (const auto &[place, index] : found) {
        const SearchEntry &entry = m_entries.at(index);
        auto *item = new QListWidgetItem(entry.title);
        item->setData(indexRole, index);
        item->setData(detailRole, entry.detail);
        item->setToolTip(theme::plainToolTip(entry.toolTip));
        m_list->addItem(item);
    }
    if (!search.isEmpty())
        m_list->setCurrentRow(0);
    update();
}

void SearchList::choose(int row)
{
    const QListWidgetItem *item = m_list->item(row);
    if (!item)
        return;
    const std::function<void()> action = m_entries.at(item->data(indexRole).toInt()).choose;
    m_field->clear();
    emit aboutToChoose();
    action();
}

bool SearchList::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent *>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(m_list, event);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        choose(std::max(m_list->currentRow(), 0));
        return true;
    case Qt::Key_Escape:
        m_field->clear();
        return false;
    default:
        return false;
    }
}

void SearchList::paintEvent(QPaintEvent *)
{
    if (m_list->count() > 0)
        return;
    QPainter painter(this);
    row::text(painter, QRectF(m_list->pos(), QSizeF(width(), 40)), tr("Nothing matches"), theme::dimText,
              Qt::AlignHCenter);
}

void offerEntries(const QString &placeholder, const QList<SearchEntry> &entries, QSize size,
                  const QRect &anchor, QWidget *parent)
{
    auto *list = new SearchList(placeholder);
    list->setEntries(entries);
    list->setFixedSize(size);
    auto *popup = new Popup(list, parent);
    QObject::connect(list, &SearchList::aboutToChoose, popup, &Popup::close);
    popup->showAt(anchor);
}

} // namespace sward
