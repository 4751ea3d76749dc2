// The Outline dock: the look's parts and their cards as a tree, in which one entry is selected.
#pragma once
#include "app/inspector/outline.h"
#include "core/look/snapshot.h"

#include <QTreeWidget>

namespace sward {

class Document;

class OutlinePanel : public QTreeWidget {
    Q_OBJECT

public:
    /// It starts on the wind.
    explicit OutlinePanel(const Document &document, QWidget *parent = nullptr);

    /// The entry's id.
    [[nodiscard]] QString selected() const { return m_selected; }
    [[nodiscard]] QStringList selectedCards() const;
    /// The id of the layer that the entry is or lies in; empty for none.
    [[nodiscard]] QString selectedLayer() const;
    /// Takes an entry's id or a card's. One that the look lacks changes nothing.
    void select(const QString &id);
    /// As `select`, and as if the artist had clicked it.
    void pick(const QString &id);

    [[nodiscard]] QSize sizeHint() const override { return {240, 260}; }

signals:
    /// `selectedCards` may be new.
    void selectionMoved();
    /// The artist has turned to the cards from this parameter's on.
    void cardsRequested(const QString &parameter);

protected:
    void drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const override;

private:
    void follow();
    void addItems(const QList<OutlineEntry> &entries, QTreeWidgetItem &parent);
    void open(QTreeWidgetItem &item);

    const Document &m_document;
    LibraryPtr m_library; ///< With the graph, what the outline was made from.
    Graph m_graph;
    QList<OutlineEntry> m_outline;
    QHash<QString, QTreeWidgetItem *> m_items; ///< By id, also of a card that is alone in its part.
    QString m_selected;
};

} // namespace sward
