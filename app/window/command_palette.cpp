#include "app/window/command_palette.h"

#include <QMainWindow>
#include <QMenuBar>

namespace sward {
namespace {

constexpr QSize listSize(480, 326);

void listItems(const QWidget &menu, const QStringList &path, const QAction *except,
               QList<SearchEntry> &entries)
{
    for (QAction *action : menu.actions()) {
        if (QMenu *submenu = action->menu()) {
            emit submenu->aboutToShow(); // Some fill or enable themselves only then.
            listItems(*submenu, path + QStringList{captionOf(*action)}, except, entries);
        } else if (action != except && action->isEnabled() && action->isVisible() && !action->isSeparator()) {
            SearchEntry entry = entryFor(*action, path.value(0));
            if (path.size() > 1)
                entry.title = CommandPalette::tr("%1: %2").arg(path.last(), entry.title);
            entries.append(entry);
        }
    }
}

} // namespace

CommandPalette::CommandPalette(QMainWindow &window, Source panelEntries)
    : QAction(tr("Co&mmand Palette…"), &window), m_window(window), m_panelEntries(std::move(panelEntries))
{
    setShortcut(Qt::CTRL | Qt::Key_K);
    connect(this, &QAction::triggered, this, &CommandPalette::open);
}

void CommandPalette::open()
{
    QList<SearchEntry> entries;
    listItems(*m_window.menuBar(), {}, this, entries);
    const QPoint corner((m_window.width() - listSize.width()) / 2, m_window.centralWidget()->y());
    offerEntries(tr("Find a command, a control, a look or a preset"), entries + m_panelEntries(), listSize,
                 {m_window.mapToGlobal(corner), QSize(1, 1)}, &m_window);
}

} // namespace sward
