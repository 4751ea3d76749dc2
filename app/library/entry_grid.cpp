#include "app/library/entry_grid.h"

#include "app/library/entry_look.h"
#include "app/library/preset_words.h"
#include "app/library/thumbnails.h"
#include "app/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace sward {
namespace {

// In pixels.
constexpr int narrowestLook = 100;
constexpr int narrowestPreset = 84;
constexpr int padding = 4;
constexpr int captionHeight = 22;
constexpr double cornerRadius = 4;

void paintBadge(QPainter &painter, const QRect &picture, const QString &text)
{
    const QRect badge(picture.topLeft() + QPoint(3, 3), painter.fontMetrics().size(0, text) + QSize(8, 1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 150));
    painter.drawRoundedRect(badge, 3, 3);
    painter.setPen(theme::text);
    painter.drawText(badge, Qt::AlignCenter, text);
}

} // namespace

class EntryGrid::Tile : public QStyledItemDelegate {
public:
    explicit Tile(EntryGrid &grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return m_grid.gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const PresetEntry &entry = m_grid.m_entries[index.row()];
        const QRect frame = option.rect.adjusted(padding, padding, -padding, -captionHeight);
        const bool selected = option.state & QStyle::State_Selected;
        const bool pointed = index.row() == m_grid.m_pointedRow;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(theme::smallFont());
        paintPicture(*painter, frame, entry);
        if (selected || pointed) {
            painter->setPen(QPen(selected ? theme::accent : theme::dimText, 1.5));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(frame).adjusted(-1, -1, 1, 1), cornerRadius + 1,
                                     cornerRadius + 1);
        }
        QStringList badges{m_grid.m_showKinds ? kindTitle(entry.kind) : QString(), originTitle(entry)};
        badges.removeAll(QString());
        if (!badges.isEmpty())
            paintBadge(*painter, frame, badges.join(" · "));
        painter->setPen(selected || pointed ? theme::text : theme::dimText);
        painter->drawText(
            QRect(frame.left() + 1, frame.bottom() + 2, frame.width(), captionHeight - 6), Qt::AlignVCenter,
            painter->fontMetrics().elidedText(shownTitle(entry), Qt::ElideRight, frame.width()));
        painter->restore();
    }

private:
    void paintPicture(QPainter &painter, const QRect &frame, const PresetEntry &entry) const
    {
        const QImage picture = m_grid.m_thumbnails.picture(entry);
        QBrush brush(theme::raised);
        if (!picture.isNull()) {
            const double ratio = m_grid.devicePixelRatioF();
            brush = picture.scaled(frame.size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            brush.setTransform(
                QTransform::fromTranslate(frame.left(), frame.top()).scale(1 / ratio, 1 / ratio));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(frame, cornerRadius, cornerRadius);
        if (picture.isNull()) {
            const bool failed = !m_grid.m_thumbnails.fault(entry).isEmpty();
            painter.setPen(theme::disabledText);
            painter.drawText(frame, Qt::AlignCenter,
                             failed ? EntryGrid::tr("No picture") : EntryGrid::tr("Rendering…"));
        }
    }

    EntryGrid &m_grid;
};

EntryGrid::EntryGrid(Thumbnails &thumbnails, QWidget *parent) : QListWidget(parent), m_thumbnails(thumbnails)
{
    setObjectName("entries");
    setAccessibleName(tr("Looks and presets"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    setItemDelegate(new Tile(*this));
    setViewportMargins(padding, padding, 0, 0);

    // Neither a mouse on its way elsewhere nor the gap between two tiles should make the picture flicker.
    for (QTimer *timer : {&m_rest, &m_away}) {
        timer->setSingleShot(true);
        timer->setInterval(200);
    }
    m_rest.callOnTimeout(this, [this] { emit hovered(m_entries[m_pointedRow]); });
    m_away.callOnTimeout(this, &EntryGrid::hoverEnded);
    connect(&thumbnails, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex &index) {
        emit chosen(PresetEntry(m_entries[index.row()]));
        endHover();
    });
}

void EntryGrid::setEntries(const QList<PresetEntry> &entries, bool showKinds)
{
    const std::optional<PresetEntry> current = currentEntry();
    m_pointedRow = -1;
    endHover();
    clear();
    m_entries = entries;
    m_showKinds = showKinds;
    fitTiles();
    for (const PresetEntry &entry : entries)
        addItem(shownTitle(entry));
    if (current)
        setCurrentEntry(*current);
}

std::optional<PresetEntry> EntryGrid::currentEntry() const
{
    return currentItem() ? std::optional(m_entries[currentRow()]) : std::nullopt;
}

void EntryGrid::setCurrentEntry(const PresetEntry &entry)
{
    for (int row = 0; row < count(); ++row)
        if (m_entries[row].path == entry.path)
            setCurrentRow(row);
}

bool EntryGrid::viewportEvent(QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseMove:
        m_pointer = static_cast<QMouseEvent *>(event)->pos();
        pointAt(indexAt(*m_pointer).row());
        break;
    case QEvent::Leave:
    case QEvent::Hide:
    case QEvent::ContextMenu:
        m_pointer.reset();
        pointAt(-1);
        endHover();
        break;
    case QEvent::Resize:
        fitTiles();
        break;
    case QEvent::ToolTip:
        if (m_pointedRow >= 0) {
            const PresetEntry &entry = m_entries[m_pointedRow];
            const QString path = entry.origin == PresetEntry::Origin::BuiltIn ? QString() : entry.path;
            const QString contents = path.isEmpty() ? QString() : describeContents(entry);
            const QString text = QStringList{shownTitle(entry) + contents, path, m_thumbnails.fault(entry)}
                                     .join('\n')
                                     .trimmed();
            if (text != shownTitle(entry) || fontMetrics().horizontalAdvance(text) > gridSize().width())
                QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), theme::plainToolTip(text),
                                   viewport(), visualItemRect(item(m_pointedRow)));
        }
        return true;
    default:
        break;
    }
    return QListWidget::viewportEvent(event);
}

void EntryGrid::keyPressEvent(QKeyEvent *event)
{
    const std::optional<PresetEntry> entry = currentEntry();
    if (entry && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        endHover();
        emit chosen(*entry);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void EntryGrid::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::dimText);
    painter.drawText(viewport()->rect().adjusted(0, 24, 0, 0), Qt::AlignHCenter, tr("Nothing found"));
}

// A notice under the tiles takes their room, and may be about the very one that it would cover.
void EntryGrid::resizeEvent(QResizeEvent *event)
{
    const QListWidgetItem *chosen = selectedItems().value(0);
    const bool wasInView = chosen && visualItemRect(chosen).intersects({QPoint(), event->oldSize()});
    QListWidget::resizeEvent(event);
    if (!wasInView || event->size().height() >= event->oldSize().height())
        return;
    m_pointer.reset(); // The mouse has not asked for the tile that slides under it.
    updateGeometries();
    scrollToItem(chosen);
}

void EntryGrid::scrollContentsBy(int dx, int dy)
{
    QListWidget::scrollContentsBy(dx, dy);
    if (m_pointer)
        pointAt(indexAt(*m_pointer).row());
}

void EntryGrid::pointAt(int row)
{
    if (std::exchange(m_pointedRow, row) == row)
        return;
    (row < 0 ? m_rest : m_away).stop();
    (row < 0 ? m_away : m_rest).start();
    viewport()->update();
}

void EntryGrid::endHover()
{
    m_rest.stop();
    m_away.stop();
    emit hoverEnded();
}

void EntryGrid::fitTiles()
{
    // QListView always leaves room for a scroll bar, which also keeps the tiles still when one appears.
    const int room = width() - 2 * frameWidth() - padding - verticalScrollBar()->sizeHint().width() - 1;
    const bool allLooks =
        std::ranges::count(m_entries, QString("look"), &PresetEntry::kind) == m_entries.size();
    const int tileWidth = room / std::max(1, room / (allLooks ? narrowestLook : narrowestPreset));
    setGridSize({tileWidth, (tileWidth - 2 * padding) * 5 / 8 + padding + captionHeight});
    verticalScrollBar()->setSingleStep(captionHeight);
}

} // namespace sward
