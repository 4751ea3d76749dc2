#include "app/layers/layer_list.h"

#include "app/controls/row_painting.h"
#include "app/theme/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace sward {
namespace {

// In pixels.
constexpr int layerRowHeight = 24;
constexpr int switchWidth = 28;
constexpr int longestName = 60; // letters

QIcon themeIcon(const QString &name)
{
    return theme::icon(name);
}

} // namespace

class LayerList::RowPainter : public QStyledItemDelegate {
public:
    explicit RowPainter(LayerList &list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {3 * switchWidth, layerRowHeight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const LayerRow layer = m_list.m_rows.value(index.row());
        const bool isSelected = option.state & QStyle::State_Selected;
        const bool isPointedAt = option.state & QStyle::State_MouseOver;
        painter->save();
        if (isSelected || isPointedAt)
            painter->fillRect(option.rect, isSelected ? theme::selection : theme::raised);
        const auto paintIcon = [&](const QIcon &icon, const QRect &area, bool isLit, QIcon::State state) {
            icon.paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {16, 16}, area),
                       Qt::AlignCenter, isLit ? QIcon::Normal : QIcon::Disabled, state);
        };
        paintIcon(!layer.isAdded ? m_grass
                  : layer.hidden ? m_hidden
                                 : m_shown,
                  m_list.eyeRect(index.row()), layer.isAdded && layer.isDrawn, QIcon::Off);
        if (layer.isAdded && (layer.solo || isSelected || isPointedAt))
            paintIcon(m_solo, m_list.soloRect(index.row()), layer.solo, layer.solo ? QIcon::On : QIcon::Off);
        painter->setFont(option.font);
        row::text(*painter, option.rect.adjusted(switchWidth + 2, 0, -switchWidth, 0), layer.title,
                  layer.isDrawn ? theme::text
                  : isSelected  ? theme::dimText
                                : theme::disabledText);
        painter->restore();
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        auto *field = new QLineEdit(parent);
        field->setAccessibleName(LayerList::tr("Layer name"));
        field->setMaxLength(longestName);
        return field;
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        editor->setGeometry(option.rect.adjusted(switchWidth - 5, 0, -2, 0));
    }

    void setModelData(QWidget *editor, QAbstractItemModel *, const QModelIndex &index) const override
    {
        const LayerRow layer = m_list.m_rows.value(index.row());
        const QString name = static_cast<QLineEdit *>(editor)->text().simplified();
        if (!name.isEmpty() && name != layer.title)
            emit m_list.renamed(layer.id, name);
    }

private:
    LayerList &m_list;
    QIcon m_grass = themeIcon("grass");
    QIcon m_shown = themeIcon("shown");
    QIcon m_hidden = themeIcon("hidden");
    QIcon m_solo = themeIcon("solo");
};

LayerList::LayerList(QWidget *parent) : QListWidget(parent)
{
    setAccessibleName(tr("Layers"));
    setItemDelegate(new RowPainter(*this));
    setEditTriggers(DoubleClicked);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::itemSelectionChanged, this, &LayerList::picked);
}

void LayerList::setRows(const QList<LayerRow> &rows)
{
    if (rows == m_rows)
        return;
    const QSignalBlocker blocker(this);
    const QString chosen = selected().id;
    if (!std::ranges::equal(rows, m_rows, {}, &LayerRow::id, &LayerRow::id)) {
        endDrag();
        if (isPersistentEditorOpen(currentItem())) // Its row may be another layer's now.
            closeEditor(indexWidget(currentIndex()), QAbstractItemDelegate::NoHint);
    }
    m_rows = rows;
    while (count() > rows.size())
        delete item(count() - 1);
    for (int row = 0; row < rows.size(); ++row) {
        if (row == count())
            addItem(QString());
        item(row)->setText(rows[row].title);
        item(row)->setFlags(item(row)->flags().setFlag(Qt::ItemIsEditable, rows[row].isAdded));
    }
    select(chosen);
    viewport()->update();
}

LayerRow LayerList::selected() const
{
    return m_rows.value(selectedIndexes().value(0).row());
}

void LayerList::select(const QString &id)
{
    const QSignalBlocker blocker(this);
    const auto found = std::ranges::find(std::as_const(m_rows), id, &LayerRow::id);
    if (found == m_rows.cend())
        selectionModel()->clear();
    else if (selected().id != id)
        setCurrentRow(int(found - m_rows.cbegin()), QItemSelectionModel::ClearAndSelect);
}

QRect LayerList::eyeRect(int row) const
{
    return {rowRect(row).topLeft(), QSize(switchWidth, layerRowHeight)};
}

QRect LayerList::soloRect(int row) const
{
    return eyeRect(row).translated(rowRect(row).width() - switchWidth, 0);
}

bool LayerList::useSwitchAt(QPoint point)
{
    const int row = indexAt(point).row();
    const LayerRow layer = m_rows.value(row);
    if (!layer.isAdded || !(eyeRect(row).contains(point) || soloRect(row).contains(point)))
        return false;
    eyeRect(row).contains(point) ? emit hideToggled(layer.id) : emit soloToggled(layer.id);
    return true;
}

void LayerList::mousePressEvent(QMouseEvent *event)
{
    const bool isLeft = event->button() == Qt::LeftButton;
    if (isLeft && useSwitchAt(event->pos()))
        return;
    const QString former = selected().id;
    QListWidget::mousePressEvent(event);
    if (!itemAt(event->pos()))
        clearSelection();
    else if (isLeft && selected().id == former)
        emit picked();
    if (isLeft && selected().isAdded)
        m_grip = event->pos();
}

void LayerList::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !useSwitchAt(event->pos()))
        QListWidget::mouseDoubleClickEvent(event);
}

void LayerList::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_grip || (!m_gap && (event->pos() - *m_grip).manhattanLength() < QApplication::startDragDistance()))
        return;
    const int firstAdded = int(std::ranges::count(m_rows, false, &LayerRow::isAdded));
    m_gap =
        std::clamp(qRound(double(event->pos().y() - rowRect(0).top()) / layerRowHeight), firstAdded, count());
    if (!viewport()->rect().contains(event->pos()))
        scrollToItem(item(std::min(*m_gap, count() - 1)));
    viewport()->update();
}

void LayerList::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<int> gap = m_gap;
    endDrag();
    setState(state() == EditingState ? EditingState : NoState);
    if (gap && event->button() == Qt::LeftButton)
        emit moved(selected().id, *gap - currentRow() - int(*gap > currentRow()));
}

void LayerList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        return QListWidget::keyPressEvent(event);
    m_grip ? endDrag() : clearSelection();
}

void LayerList::endDrag()
{
    m_grip.reset();
    m_gap.reset();
    viewport()->update();
}

void LayerList::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (count() == 0)
        return;
    QPainter painter(viewport());
    const auto topOf = [this](qsizetype row) { return rowRect(0).top() + int(row) * layerRowHeight; };
    const int ownEnd = topOf(std::ranges::count(m_rows, false, &LayerRow::isAdded));
    painter.fillRect(0, ownEnd, viewport()->width(), 1, theme::raised);
    if (m_gap)
        painter.fillRect(4, topOf(*m_gap) - 1, viewport()->width() - 8, 2, theme::accent);
    if (m_rows.last().isAdded)
        return;
    painter.setPen(theme::dimText);
    painter.setFont(theme::smallFont());
    painter.drawText(viewport()->rect().adjusted(12, ownEnd + 14, -12, 0),
                     Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("Add reeds, clover, poppies or another species."));
}

QString LayerList::toolTipAt(QPoint point) const
{
    const int row = indexAt(point).row();
    const LayerRow layer = m_rows.value(row);
    if (!layer.isAdded)
        return row < 0 ? QString() : tr("Part of every look. Its cards say how much of it grows.");
    if (eyeRect(row).contains(point))
        return layer.hidden ? tr("Show") : tr("Hide");
    if (soloRect(row).contains(point))
        return tr("Solo: show this layer alone");
    return tr("%1 (%2). It can crowd out the layers above it.").arg(layer.title, layer.id);
}

bool LayerList::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QListWidget::viewportEvent(event);
    const auto &help = *static_cast<QHelpEvent *>(event);
    QToolTip::showText(help.globalPos(), theme::plainToolTip(toolTipAt(help.pos())), viewport());
    return true;
}

} // namespace sward
