// Chooses the presets that ship with an export.
#pragma once
#include "app/exporting/export_memory.h"

#include <QListWidget>

namespace sward {

class PresetChecklist : public QListWidget {
    Q_OBJECT

public:
    explicit PresetChecklist(QWidget *parent);

    /// Those that are `wired` are listed too, but cannot be ticked.
    void setEntries(const QList<PresetEntry> &entries, const QList<PresetEntry> &wired);
    [[nodiscard]] const PresetTicks &ticks() const { return m_ticks; }
    void setTicks(const PresetTicks &ticks);

signals:
    void edited();

protected:
    /// A click on a name ticks it, as on any check box.
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void fill();

    QList<PresetEntry> m_entries;
    QList<PresetEntry> m_wired;
    PresetTicks m_ticks;
};

} // namespace sward
