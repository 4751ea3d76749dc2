// Library entries as tiles with pictures, which fill the width that they are given.
#pragma once
#include "core/look/preset_store.h"

#include <QListWidget>
#include <QTimer>

namespace sward {

class Thumbnails;

class EntryGrid : public QListWidget {
    Q_OBJECT

public:
    explicit EntryGrid(Thumbnails &thumbnails, QWidget *parent = nullptr);

    /// With `showKinds`, each tile also says what kind it is.
    void setEntries(const QList<PresetEntry> &entries, bool showKinds);
    [[nodiscard]] const QList<PresetEntry> &entries() const { return m_entries; }
    [[nodiscard]] std::optional<PresetEntry> currentEntry() const;
    void setCurrentEntry(const PresetEntry &entry);

signals:
    /// By a click, or Enter.
    void chosen(const PresetEntry &entry);
    /// The mouse has come to rest on a tile.
    void hovered(const PresetEntry &entry);
    /// It left the tiles, or clicked one.
    void hoverEnded();

protected:
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    class Tile;

    void pointAt(int row);
    void endHover();
    void fitTiles();

    Thumbnails &m_thumbnails;
    QList<PresetEntry> m_entries;
    bool m_showKinds = false;
    std::optional<QPoint> m_pointer; ///< While it is over the tiles.
    int m_pointedRow = -1;
    QTimer m_rest;
    QTimer m_away;
};

} // namespace sward
