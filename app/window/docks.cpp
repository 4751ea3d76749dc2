#include "app/window/docks.h"

#include "app/window/dock_grip.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace sward {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto workspaceKey = "window/workspace";
/// In the order of Arrangement. The last was the only one of earlier releases.
constexpr std::array stateKeys{"window/look", "window/nodes", "window/code", "window/docks"};
constexpr QSize roomySize(1680, 980);
constexpr int libraryTabsWidth = 228;

QDockWidget *makeDock(QMainWindow &window, const char *name, const QString &title, QWidget *panel)
{
    auto *dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->setTitleBarWidget(new DockGrip(*dock));
    return dock;
}

} // namespace

Docks::Docks(QMainWindow &window, const Panels &panels)
    : QObject(&window), m_window(window),
      m_library(makeDock(window, "library", tr("Library"), panels.library)),
      m_layers(makeDock(window, "layers", tr("Layers"), panels.layers)),
      m_outline(makeDock(window, "outline", tr("Outline"), panels.outline)),
      m_inspector(makeDock(window, "inspector", tr("Inspector"), panels.inspector)),
      m_nodes(makeDock(window, "nodes", tr("Nodes"), panels.nodes)),
      m_code(makeDock(window, "code", tr("Code"), panels.code)), m_workspaces(new QActionGroup(this))
{
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget *Docks::addClosed(const char *name, const QString &title, QWidget *panel)
{
    QDockWidget *dock = m_closed.emplaceBack(makeDock(m_window, name, title, panel));
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock] { fitOpened(dock); });
    return dock;
}

void Docks::addTo(QMenu &menu)
{
    addWorkspaces(*menu.addMenu(tr("&Workspace")));
    menu.addSeparator();
    for (const QDockWidget *dock : all())
        menu.addAction(dock->toggleViewAction());
    menu.addSeparator();
    m_alone = menu.addAction(tr("&Viewport Alone"), Qt::CTRL | Qt::Key_4);
    m_alone->setCheckable(true);
    connect(m_alone, &QAction::toggled, this, &Docks::setViewportAlone);
    QAction *fullScreen = menu.addAction(tr("&Full Screen"), this, [this] {
        m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
    });
    // Qt has no standard key for it on some Linux desktops.
    const QKeySequence standard(QKeySequence::FullScreen);
    fullScreen->setShortcut(standard.isEmpty() ? Qt::Key_F11 : standard);
    menu.addAction(tr("&Reset Layout"), this,
                   [this] {
                       m_alone->setChecked(false);
                       arrangeByDefault();
                   })
        ->setObjectName("resetLayout");
}

void Docks::addWorkspaces(QMenu &menu)
{
    auto *buttons = new QWidget(m_window.menuBar());
    buttons->setObjectName("workspaces");
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto add = [&](Arrangement arrangement, const char *name, const QString &title,
                         const QString &purpose) {
        QAction *action = m_workspaces->addAction(title);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setShortcut(Qt::ALT | Qt::Key(Qt::Key_1 + int(arrangement)));
        action->setToolTip(tr("%1 (%2)").arg(purpose, action->shortcut().toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, arrangement] { enter(arrangement); });
        menu.addAction(action);
        auto *button = new QToolButton(buttons);
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    };
    add(Arrangement::Look, "lookWorkspace", tr("Look"), tr("The library, the outline and the inspector"));
    add(Arrangement::Nodes, "nodesWorkspace", tr("Nodes"), tr("Cards and wires"));
    add(Arrangement::Code, "codeWorkspace", tr("Code"), tr("The GLSL, beside its controls"));
    add(Arrangement::All, "allWorkspace", tr("All"), tr("The library, the cards and the code together"));
    m_window.menuBar()->setCornerWidget(buttons);
}

void Docks::restore()
{
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray()))
        m_window.resize(m_window.screen()->availableSize().boundedTo(roomySize));
    // Its frame would push the status bar off the screen.
    const QRect screen = m_window.screen()->availableGeometry();
    if (m_window.height() >= screen.height() || m_window.width() >= screen.width()) {
        m_window.move(screen.topLeft());
        m_window.setWindowState(Qt::WindowMaximized);
    }
    for (size_t index = 0; index < m_states.size(); ++index)
        m_states[index] = settings.value(stateKeys[index]).toByteArray();
    const Arrangement first = m_states.back().isEmpty() ? Arrangement::Look : Arrangement::All;
    m_arrangement =
        Arrangement(std::clamp(settings.value(workspaceKey, int(first)).toInt(), 0, int(Arrangement::All)));
    m_workspaces->actions().at(int(m_arrangement))->setChecked(true);
    arrangeByDefault();
    m_window.restoreState(m_states[size_t(m_arrangement)]);
}

void Docks::remember()
{
    if (!m_alone->isChecked())
        m_states[size_t(m_arrangement)] = m_window.saveState();
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(workspaceKey, int(m_arrangement));
    for (size_t index = 0; index < m_states.size(); ++index)
        settings.setValue(stateKeys[index], m_states[index]);
}

bool Docks::areRemembered()
{
    return QSettings().contains(geometryKey);
}

bool Docks::belongsHere(const QWidget *panel) const
{
    return std::ranges::any_of(defaultPlaces(), [&](const Place &place) {
        return place.dock->widget() == panel && place.width > 0;
    });
}

void Docks::reveal(QWidget *panel)
{
    QWidget *dock = panel->parentWidget();
    if (dock->isHidden() && !belongsHere(panel))
        enter(dock == m_code ? Arrangement::Code : dock == m_nodes ? Arrangement::Nodes : Arrangement::Look);
    dock->show();
    dock->raise();
    m_window.layout()->activate();
}

QList<Docks::Place> Docks::defaultPlaces() const
{
    constexpr auto left = Qt::LeftDockWidgetArea;
    constexpr auto right = Qt::RightDockWidgetArea;
    constexpr auto bottom = Qt::BottomDockWidgetArea;
    QList<Place> further;
    for (QDockWidget *dock : m_closed)
        further.append({dock, m_arrangement == Arrangement::Look ? bottom : right});
    switch (m_arrangement) {
    case Arrangement::Look:
        return further +
               QList<Place>{
                   {m_library, left, 14, 64},    {m_layers, left, 14, 36}, {m_outline, right, 19, 36},
                   {m_inspector, right, 19, 64}, {m_code, right},          {m_nodes, bottom}};
    case Arrangement::Nodes:
        return further + QList<Place>{{m_library, left},         {m_outline, right},
                                      {m_layers, right, 17, 30}, {m_inspector, right, 17, 70},
                                      {m_code, right},           {m_nodes, bottom, 83, 50}};
    case Arrangement::Code:
        return further + QList<Place>{{m_library, left},
                                      {m_layers, left},
                                      {m_code, right, 48, 100},
                                      {m_outline, bottom, 20, 36},
                                      {m_inspector, bottom, 32, 36},
                                      {m_nodes, bottom}};
    case Arrangement::All:
        break;
    }
    // The layers lie beside their cards.
    return further + QList<Place>{{m_library, left, 14, 64}, {m_layers, left, 14, 36},
                                  {m_outline, right},        {m_inspector, right},
                                  {m_code, right, 30, 100},  {m_nodes, bottom, 56, 36}};
}

void Docks::enter(Arrangement arrangement)
{
    m_alone->setChecked(false);
    if (arrangement == m_arrangement)
        return;
    m_states[size_t(m_arrangement)] = m_window.saveState();
    m_arrangement = arrangement;
    m_workspaces->actions().at(int(arrangement))->setChecked(true);
    if (!m_window.restoreState(m_states[size_t(arrangement)]))
        arrangeByDefault();
    emit workspaceChanged();
}

void Docks::arrangeByDefault()
{
    QList<Place> places = defaultPlaces();
    for (const Place &place : std::as_const(places)) {
        place.dock->setFloating(false);
        m_window.addDockWidget(place.area, place.dock);
        place.dock->setVisible(place.width > 0);
    }
    places.removeIf([](const Place &place) { return place.width == 0; });

    const QSize size = m_window.size();
    const int bars = m_window.menuWidget()->sizeHint().height() +
                     m_window.findChild<QToolBar *>()->sizeHint().height() +
                     m_window.statusBar()->sizeHint().height() +
                     m_window.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent, nullptr, &m_window);
    QList<QDockWidget *> docks;
    QList<int> widths;
    QList<int> heights;
    for (const Place &place : std::as_const(places)) {
        docks.append(place.dock);
        widths.append(std::max(size.width() * place.width / 100, libraryTabsWidth));
        // The largest dock of a column gives up the height of the bars.
        heights.append(place.height > 50 ? size.height() - bars - size.height() * (100 - place.height) / 100
                                         : size.height() * place.height / 100);
    }
    m_window.resizeDocks(docks, widths, Qt::Horizontal);
    m_window.resizeDocks(docks, heights, Qt::Vertical);
}

// Qt shares the room out in proportion, which cuts the panel short.
void Docks::fitOpened(QDockWidget *dock)
{
    m_window.layout()->activate();
    if (!dock->isVisible() || dock->isFloating())
        return;
    const int wanted = dock->widget()->sizeHint().height() + dock->titleBarWidget()->height();
    if (m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
        return m_window.resizeDocks({dock}, {std::min(wanted, m_window.height() * 36 / 100)}, Qt::Vertical);
    QDockWidget *below = m_code->isVisible() ? m_code : m_inspector;
    if (!below->isVisible() || dock->x() != below->x())
        return;
    const int column = dock->height() + below->height();
    const int given = std::min(wanted, column * 2 / 3);
    m_window.resizeDocks({dock, below}, {given, column - given}, Qt::Vertical);
}

void Docks::setViewportAlone(bool alone)
{
    QByteArray &state = m_states[size_t(m_arrangement)];
    if (!alone) {
        m_window.restoreState(state);
        return;
    }
    state = m_window.saveState();
    for (QDockWidget *dock : all())
        dock->hide();
}

} // namespace sward
