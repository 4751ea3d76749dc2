#include "app/exporting/preset_checklist.h"

#include "app/theme/theme.h"
#include "core/modules/translated.h"

#include <QDir>
#include <QMouseEvent>

namespace sward {

PresetChecklist::PresetChecklist(QWidget *parent) : QListWidget(parent)
{
    setObjectName("exportPresets");
    setAccessibleName(tr("Presets that ship"));
    setStyleSheet("#exportPresets { border-radius: 6px; padding: 6px 8px; }"
                  "#exportPresets::item { padding: 0; }");
    setFixedWidth(210);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(2);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        m_ticks.byPath[item->data(Qt::UserRole).toString()] = item->checkState() == Qt::Checked;
        emit edited();
    });
}

void PresetChecklist::setEntries(const QList<PresetEntry> &entries, const QList<PresetEntry> &wired)
{
    if (m_entries == entries && m_wired == wired)
        return;
    m_entries = entries;
    m_wired = wired;
    fill();
}

void PresetChecklist::setTicks(const PresetTicks &ticks)
{
    m_ticks = ticks;
    fill();
}

void PresetChecklist::mouseReleaseEvent(QMouseEvent *event)
{
    QListWidgetItem *item = itemAt(event->pos());
    if (event->button() != Qt::LeftButton || !item || item != currentItem())
        return QListWidget::mouseReleaseEvent(event);
    const Qt::CheckState wanted = item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked;
    QListWidget::mouseReleaseEvent(event);
    item->setCheckState(wanted);
}

void PresetChecklist::fill()
{
    const QSignalBlocker quiet(this);
    const QMap<QString, QString> kinds{
        {"wind", tr("Wind: %1")}, {"color", tr("Color: %1")}, {"clouds", tr("Clouds: %1")}};
    clear();
    // The artist's own come first, since they are the ones to decide about.
    const QList<std::pair<PresetEntry::Origin, QString>> groups{
        {PresetEntry::Origin::User, tr("Your presets to ship")},
        {PresetEntry::Origin::Team, tr("Team presets to ship")},
        {PresetEntry::Origin::BuiltIn, tr("Built-in presets to ship")}};
    for (const auto &group : groups) {
        const bool isBuiltIn = group.first == PresetEntry::Origin::BuiltIn;
        QList<PresetEntry> entries = m_entries + m_wired;
        entries.removeIf([&](const PresetEntry &entry) { return entry.origin != group.first; });
        if (entries.isEmpty())
            continue;
        std::ranges::stable_sort(entries, std::greater(), &PresetEntry::kind);
        auto *heading = new QListWidgetItem(group.second, this);
        heading->setFlags(Qt::NoItemFlags);
        heading->setFont(theme::headingFont());
        heading->setForeground(theme::text);
        for (const PresetEntry &entry : std::as_const(entries)) {
            auto *item = new QListWidgetItem(
                kinds[entry.kind].arg(isBuiltIn ? translated(entry.title) : entry.title), this);
            if (m_wired.contains(entry)) {
                item->setText(tr("%1 (has wires)").arg(item->text()));
                item->setToolTip(
                    tr("A game cannot blend to a preset that has wires. Apply it to the look instead."));
                item->setCheckState(Qt::Unchecked);
                item->setFlags(Qt::NoItemFlags);
                continue;
            }
            item->setData(Qt::UserRole, entry.path);
            item->setCheckState(m_ticks.ships(entry) ? Qt::Checked : Qt::Unchecked);
            if (!isBuiltIn)
                item->setToolTip(theme::plainToolTip(QDir::toNativeSeparators(entry.path)));
        }
    }
}

} // namespace sward
