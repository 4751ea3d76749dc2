#include "app/inspector/outline_panel.h"

#include "app/controls/row_painting.h"
#include "app/theme/theme.h"
#include "core/look/document.h"

#include <QPainter>
#include <QScrollBar>

namespace sward {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int cardsRole = Qt::UserRole + 1;

QString idOf(const QTreeWidgetItem *item)
{
    return item ? item->data(0, idRole).toString() : QString();
}

QStringList cardsUnder(const QTreeWidgetItem *item)
{
    return item ? item->data(0, cardsRole).toStringList() : QStringList();
}

} // namespace

OutlinePanel::OutlinePanel(const Document &document, QWidget *parent)
    : QTreeWidget(parent), m_document(document)
{
    setAccessibleName(tr("Outline"));
    setHeaderHidden(true);
    setIndentation(18);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (idOf(item) != m_selected)
            pick(idOf(item));
    });
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item) { open(*item); });
    connect(&document, &Document::changed, this, &OutlinePanel::follow);
    ensurePolished(); // Or the first rows would keep a height without the theme's padding.
    follow();
}

QStringList OutlinePanel::selectedCards() const
{
    return cardsUnder(m_items.value(m_selected));
}

QString OutlinePanel::selectedLayer() const
{
    const QTreeWidgetItem *item = m_items.value(m_selected);
    while (item && idOf(item->parent()) != partId("layers"))
        item = item->parent();
    return idOf(item).mid(partId({}).size());
}

void OutlinePanel::select(const QString &id)
{
    follow(); // Another panel may have heard of a new card first.
    QTreeWidgetItem *item = m_items.value(id);
    if (!item)
        return;
    m_selected = idOf(item);
    setCurrentItem(item);
    scrollToItem(item);
    emit selectionMoved();
}

void OutlinePanel::pick(const QString &id)
{
    select(id);
    const QList<Card> &cards = m_library->cards;
    const auto first = std::ranges::find(cards, selectedCards().value(0), &Card::id);
    if (first != cards.end() && !first->parameters.isEmpty())
        emit cardsRequested(first->parameters.first());
}

// Its neighbors close, so that the parts stay in view on a laptop.
void OutlinePanel::open(QTreeWidgetItem &item)
{
    if (item.childCount() == 0)
        return;
    const QTreeWidgetItem *parent = item.parent() ? item.parent() : invisibleRootItem();
    for (int row = 0; row < parent->childCount(); ++row)
        parent->child(row)->setExpanded(parent->child(row) == &item);
    scrollToItem(item.child(item.childCount() - 1));
    scrollToItem(&item);
}

void OutlinePanel::drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const
{
    const QTreeWidgetItem *item = itemFromIndex(index);
    painter->save();
    painter->fillRect(rect, item->isSelected() ? theme::selection : theme::base);
    painter->setRenderHint(QPainter::Antialiasing);
    if (item->childCount() > 0)
        row::chevron(*painter, QPointF(rect.right() - 7, rect.center().y() + 1), item->isExpanded(),
                     theme::dimText);
    painter->restore();
}

void OutlinePanel::follow()
{
    const SnapshotPtr snapshot = m_document.snapshot();
    if (m_library == snapshot->library && m_graph == snapshot->look.graph)
        return;
    m_library = snapshot->library;
    m_graph = snapshot->look.graph;
    const QList<OutlineEntry> outline = outlineOf(*snapshot);
    if (outline == m_outline)
        return;
    m_outline = outline;

    QStringList opened;
    for (const QTreeWidgetItem *item : std::as_const(m_items))
        if (item->isExpanded())
            opened.append(idOf(item));
    // What is selected if the entry has gone: the nearest part around it, or else where a look starts.
    QStringList choices;
    for (const QTreeWidgetItem *item = m_items.value(m_selected); item; item = item->parent())
        choices.append(idOf(item));
    choices << partId("wind") << outline.value(0).id;
    const int scrolled = verticalScrollBar()->value();
    {
        const QSignalBlocker blocker(this);
        m_items.clear();
        clear();
        addItems(outline, *invisibleRootItem());
        for (const QString &id : std::as_const(opened))
            if (QTreeWidgetItem *item = m_items.value(id))
                item->setExpanded(true);
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
        const auto choice =
            std::ranges::find_if(choices, [this](const QString &id) { return m_items.contains(id); });
        if (choice != choices.end())
            select(*choice);
    }
    emit selectionMoved();
}

void OutlinePanel::addItems(const QList<OutlineEntry> &entries, QTreeWidgetItem &parent)
{
    for (const OutlineEntry &entry : entries) {
        auto *item = new QTreeWidgetItem(&parent, {entry.title});
        item->setData(0, idRole, entry.id);
        item->setData(0, cardsRole, entry.cards);
        item->setToolTip(0, theme::plainToolTip(entry.toolTip));
        if (!item->parent())
            item->setFont(0, theme::headingFont());
        m_items.insert(entry.id, item);
        if (entry.children.isEmpty())
            m_items.insert(entry.cards.first(), item);
        addItems(entry.children, *item);
    }
}

} // namespace sward
