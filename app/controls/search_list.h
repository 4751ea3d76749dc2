// A search field over a list, in which typing filters, the arrows move and Enter or a click chooses.
#pragma once
#include <QWidget>
#include <functional>

class QAction;
class QLineEdit;
class QListWidget;

namespace sward {

struct SearchEntry {
    QString title;
    QString detail;   ///< Dim, at the right.
    QString keywords; ///< Searched, not shown.
    QString toolTip;
    bool onlyWhenSearched = false;
    std::function<void()> choose;
};

/// An action's text without its mnemonic.
[[nodiscard]] QString captionOf(const QAction &action);
/// An entry that triggers the action, with its shortcut or else `place` as the detail.
[[nodiscard]] SearchEntry entryFor(QAction &action, const QString &place);

class SearchList : public QWidget {
    Q_OBJECT

public:
    explicit SearchList(const QString &placeholder, QWidget *parent = nullptr);

    void setEntries(QList<SearchEntry> entries);
    /// Takes the keyboard, with the last search selected.
    void startSearch();

signals:
    /// Sent before the entry's own action runs.
    void aboutToChoose();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void refill();
    void choose(int row);

    QList<SearchEntry> m_entries;
    QLineEdit *m_field;
    QListWidget *m_list;
};

/// Shows a SearchList of that size in a Popup, which closes before the chosen entry's action runs.
/// The anchor is in global coordinates.
void offerEntries(const QString &placeholder, const QList<SearchEntry> &entries, QSize size,
                  const QRect &anchor, QWidget *parent);

} // namespace sward
