#include "app/window/main_window.h"

#include "app/editor/editor_panel.h"
#include "app/exporting/export_action.h"
#include "app/inspector/inspector_panel.h"
#include "app/inspector/outline_panel.h"
#include "app/language/language_menu.h"
#include "app/layers/layers_panel.h"
#include "app/library/library_panel.h"
#include "app/library/try_on_label.h"
#include "app/nodes/node_canvas.h"
#include "app/recovery/recovery.h"
#include "app/tasks/look_loader.h"
#include "app/timeline/timeline.h"
#include "app/window/bookmark.h"
#include "app/window/command_palette.h"
#include "app/window/cost_panel.h"
#include "app/window/debug_menu.h"
#include "app/window/docks.h"
#include "app/window/edit_actions.h"
#include "app/window/file_actions.h"
#include "app/window/help_menu.h"
#include "app/window/history_panel.h"
#include "app/window/status_bar.h"
#include "app/window/tool_bar.h"
#include "app/window/view_actions.h"
#include "app/window/welcome_panel.h"
#include "app/workspace/camera_menu.h"
#include "app/workspace/file_drop.h"
#include "app/workspace/node_thumbnails.h"
#include "app/workspace/workspace.h"
#include "core/look/document.h"
#include "core/modules/role_table.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>

namespace sward {

MainWindow::MainWindow(Document &document, LookWatcher &watcher, PresetStore &presets, const GlDevice &device)
    : m_document(document), m_viewport(new Viewport(device, this)),
      m_status(new StatusBar(*m_viewport, this)), m_recovery(new Recovery(document, *m_viewport, this))
{
    // First, so that the shaders compile while the panels are built.
    connectViewport();
    auto *loader = new LookLoader(document, this);
    connect(loader, &LookLoader::reading, m_status, &StatusBar::showReading);
    connect(&document, &Document::fileTaken, m_status, &StatusBar::awaitPicture);
    connect(m_status, &StatusBar::cancelRequested, loader, &LookLoader::cancel);

    m_canvas = new NodeCanvas(document, this);
    m_editor = new EditorPanel(document, watcher, this);
    m_library = new LibraryPanel(document, presets, this);
    m_layers = new LayersPanel(document, m_library->speciesMenu(), this);
    m_outline = new OutlinePanel(document, this);
    m_inspector = new InspectorPanel(document, *m_outline, this);
    m_docks = new Docks(*this, {m_library, m_layers, m_outline, m_inspector, m_canvas, m_editor});
    m_welcome = new WelcomePanel(this);
    m_docks->addClosed("welcome", tr("Welcome"), m_welcome);
    m_docks->addClosed("cost", tr("Cost"), new CostPanel(document, *m_viewport, this));
    m_docks->addClosed("history", tr("History"), new HistoryPanel(*document.undoStack(), this));
    m_files = new FileActions(document, watcher, *m_editor, this);
    m_recovery->start(*m_editor, [this] { return m_files->mayLeaveLook(); });
    m_workspace = new Workspace(document, presets, m_viewport, this);
    // After the tools, which reset the cameras when another look opens.
    m_bookmark = new Bookmark(document, *m_viewport, *m_editor, *m_layers, *m_outline, this);
    setCentralWidget(m_workspace);
    setStatusBar(m_status);
    buildBars();
    connectPanels();
    connectLayers();
    connectInspector();
    connectDrops();
    m_docks->restore();
    m_viewport->mainPane().setFocus();
}

void MainWindow::greetNewcomer()
{
    if (!Docks::areRemembered())
        findChild<QDockWidget *>("welcome")->toggleViewAction()->trigger();
}

void MainWindow::resume()
{
    m_bookmark->resume();
}

void MainWindow::announce(const QString &message)
{
    m_status->announce(message);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files->mayLeaveLook());
    if (!event->isAccepted())
        return;
    m_docks->remember();
    m_bookmark->place();
    m_exporting->finishSave();
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    // Not a shortcut, which would take Space from every button and toggle.
    if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier && !event->isAutoRepeat())
        m_viewport->playback().setPlaying(!m_viewport->playback().isPlaying());
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::buildBars()
{
    auto *views = new ViewActions(*m_viewport, this);
    auto *cameras = new CameraMenu(m_document, *m_viewport, this);
    auto *debug = new DebugMenu(m_document, *m_viewport, m_layers->growthAction(), this);
    auto *timeline = new Timeline(m_document, *m_viewport, this);
    connect(m_editor, &EditorPanel::probingChanged, debug, &DebugMenu::setProbing);
    connect(m_layers, &LayersPanel::selectionChanged, debug, &DebugMenu::setStudiedLayer);

    m_exporting = new ExportAction(m_document, *m_viewport, this);
    connect(m_exporting, &ExportAction::announced, m_status, &StatusBar::announce);
    connect(m_exporting, &ExportAction::sourceRequested, m_editor, &EditorPanel::reveal);

    QMenu *file = menuBar()->addMenu(tr("&File"));
    m_files->addTo(*file);
    m_recovery->addTo(*file);
    file->addSeparator();
    file->addAction(m_exporting);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    new EditActions(*m_document.undoStack(), *edit);
    edit->addSeparator();
    auto *palette = new CommandPalette(*this, [this] { return panelEntries(); });
    edit->addAction(palette);
    edit->addMenu(new LanguageMenu(this));
    connectWelcome(palette);

    QMenu *view = menuBar()->addMenu(tr("&View"));
    view->addActions(views->layouts());
    view->addSeparator();
    view->addMenu(cameras);
    view->addMenu(views->qualityMenu());
    view->addMenu(debug);
    view->addSeparator();
    view->addActions(timeline->actions());

    menuBar()->addMenu(m_layers->menu());
    QMenu *tools = menuBar()->addMenu(tr("&Tools"));
    m_workspace->addTo(*tools);

    menuBar()->addMenu(tr("&Code"))->addActions(m_editor->menuActions());
    m_docks->addTo(*menuBar()->addMenu(tr("&Window")));
    menuBar()->addMenu(new HelpMenu(m_viewport->options().path, this));

    addToolBar(new ToolBar({views->layouts(),
                            {cameras->button(), cameras},
                            timeline,
                            m_workspace->toggles(),
                            {views->qualityButton(), views->qualityMenu()},
                            m_exporting},
                           this));
}

QList<SearchEntry> MainWindow::panelEntries()
{
    QWidget *panel = usesCanvas() ? static_cast<QWidget *>(m_canvas) : m_inspector;
    QList<SearchEntry> entries = usesCanvas() ? m_canvas->searchEntries() : m_inspector->searchEntries();
    for (SearchEntry &entry : entries)
        entry.choose = [this, panel, choose = entry.choose] {
            m_docks->reveal(panel);
            choose();
        };
    return entries + m_library->searchEntries();
}

void MainWindow::connectWelcome(QAction *palette)
{
    // Queued, since the path is remembered after the document has spoken.
    connect(&m_document, &Document::saved, m_welcome, &WelcomePanel::listRecentFiles, Qt::QueuedConnection);
    connect(&m_document, &Document::replaced, m_welcome, &WelcomePanel::listRecentFiles,
            Qt::QueuedConnection);
    connect(m_welcome, &WelcomePanel::lookRequested, m_files, &FileActions::open);
    connect(m_welcome, &WelcomePanel::hintChosen, this, [this, palette](WelcomePanel::Hint hint) {
        const ShaderLibrary &library = *m_document.snapshot()->library;
        switch (hint) {
        case WelcomePanel::Hint::Wind:
            return revealParameter(nameOf(library, Role::WindStrength));
        case WelcomePanel::Hint::Split:
            return m_viewport->setViewLayout(ViewLayout::Split);
        case WelcomePanel::Hint::Paint:
            return m_workspace->startPainting();
        case WelcomePanel::Hint::Code:
            if (const int hook = library.positionOf("wind_blow"); hook >= 0)
                m_editor->reveal(library.code[hook]->place);
            return;
        case WelcomePanel::Hint::Palette:
            return palette->trigger();
        }
    });
}

bool MainWindow::usesCanvas() const
{
    return m_canvas->isVisible() || (!m_inspector->isVisible() && m_docks->belongsHere(m_canvas));
}

void MainWindow::revealParameter(const QString &name)
{
    if (usesCanvas()) {
        m_docks->reveal(m_canvas);
        m_canvas->revealParameter(name);
    } else {
        m_docks->reveal(m_inspector);
        m_inspector->revealParameter(name);
    }
}

void MainWindow::connectViewport()
{
    const auto showLook = [this] { m_viewport->setSnapshot(m_document.shownSnapshot()); };
    const auto startOver = [this, showLook] {
        showLook();
        m_viewport->resetCameras();
        m_viewport->playback().seek(0);
    };
    connect(&m_document, &Document::shownChanged, this, showLook);
    connect(&m_document, &Document::replaced, this, startOver);
    startOver();
}

void MainWindow::connectPanels()
{
    LiveRenderer *renderer = &m_viewport->renderer();
    const auto showDiagnostics = [this, renderer] {
        const Diagnostics diagnostics = renderer->diagnostics() + m_document.snapshot()->diagnostics;
        m_editor->setDiagnostics(diagnostics);
        m_status->showUnseenProblems(m_editor->isVisibleTo(this) ? 0 : diagnostics.size());
        m_status->showUnreadFile(*m_document.snapshot());
    };
    connect(renderer, &LiveRenderer::diagnosed, this, showDiagnostics);
    connect(&m_document, &Document::changed, this,
            [this, showDiagnostics, shown = m_document.snapshot()->diagnostics]() mutable {
                if (std::exchange(shown, m_document.snapshot()->diagnostics) !=
                    m_document.snapshot()->diagnostics)
                    showDiagnostics();
            });
    connect(findChild<QDockWidget *>("code")->toggleViewAction(), &QAction::toggled, m_status,
            showDiagnostics, Qt::QueuedConnection);
    showDiagnostics();

    connect(m_docks, &Docks::workspaceChanged, this, [this] { m_viewport->mainPane().setFocus(); });
    connect(m_editor, &EditorPanel::wanted, this, [this] { m_docks->reveal(m_editor); });
    connect(m_status, &StatusBar::problemRequested, m_editor, &EditorPanel::revealNextProblem);
    connect(m_editor, &EditorPanel::compilingPausedChanged, renderer, &LiveRenderer::setCompilingPaused);
    connect(m_editor, &EditorPanel::compilingPausedChanged, m_status, &StatusBar::setCompilingPaused);
    connect(m_editor, &EditorPanel::parameterRequested, this, &MainWindow::revealParameter);
    connect(m_status, &StatusBar::parameterRequested, this, &MainWindow::revealParameter);
    connect(m_canvas, &NodeCanvas::sourceRequested, m_editor, &EditorPanel::reveal);
    connect(m_library, &LibraryPanel::lookRequested, m_files, &FileActions::open);
    connect(m_viewport, &Viewport::frameShown, m_library, &LibraryPanel::startThumbnails,
            Qt::SingleShotConnection);
    connect(m_viewport, &Viewport::failedToDraw, m_library, &LibraryPanel::startThumbnails);
    new TryOnLabel(*m_library, *m_viewport);
    connect(m_files, &FileActions::announced, m_status, &StatusBar::announce);
    connect(m_recovery, &Recovery::announced, m_status, &StatusBar::announce);
    connect(m_canvas, &NodeCanvas::pathsRequested, m_workspace, &Workspace::editPaths);
    connect(m_workspace, &Workspace::announced, m_status, &StatusBar::announce);
    new NodeThumbnails(*m_viewport, *m_canvas);
}

void MainWindow::connectLayers()
{
    connect(m_layers, &LayersPanel::selectionChanged, this,
            [this](const QString &id, const QString &paintedMap) {
                m_library->setSelectedLayer(id);
                m_workspace->chooseMap(paintedMap);
            });
    connect(m_layers, &LayersPanel::paintRequested, this, [this](const QString &parameter) {
        m_workspace->chooseMap(parameter);
        m_workspace->startPainting();
    });
    connect(m_layers, &LayersPanel::cardsRequested, m_canvas, &NodeCanvas::showCardsOf);
    connect(m_layers, &LayersPanel::sourceRequested, m_editor, &EditorPanel::reveal);
    connect(m_layers, &LayersPanel::saveRequested, m_library, &LibraryPanel::saveSpecies);
    connect(m_canvas, &NodeCanvas::layerShown, m_layers, &LayersPanel::select);
}

void MainWindow::connectInspector()
{
    connect(m_layers, &LayersPanel::cardsRequested, this,
            [this] { m_outline->select(partId(m_layers->selected())); });
    connect(m_canvas, &NodeCanvas::cardFocused, m_outline, &OutlinePanel::select);
    connect(m_outline, &OutlinePanel::cardsRequested, m_canvas, &NodeCanvas::showCardsOf);
    // Or Delete and the brush would act on another layer than the one whose controls show.
    const auto followOutline = [this] {
        if (const QString layer = m_outline->selectedLayer(); !layer.isEmpty())
            m_layers->select(layer);
    };
    connect(m_canvas, &NodeCanvas::cardFocused, this, followOutline);
    connect(m_outline, &OutlinePanel::cardsRequested, this, followOutline);
    connect(m_inspector, &InspectorPanel::sourceRequested, m_editor, &EditorPanel::reveal);
    connect(m_inspector, &InspectorPanel::pathsRequested, m_workspace, &Workspace::editPaths);
    connect(m_inspector, &InspectorPanel::canvasRequested, this,
            [this](const QString &parameter, bool wires) {
                m_docks->reveal(m_canvas);
                wires ? m_canvas->offerNodesFor(parameter) : m_canvas->revealParameter(parameter);
            });
}

void MainWindow::connectDrops()
{
    auto *drop = new FileDrop(m_document, this);
    connect(drop, &FileDrop::lookDropped, m_files, &FileActions::open);
    connect(drop, &FileDrop::referenceDropped, m_workspace, &Workspace::pinReference);
    connect(drop, &FileDrop::assetUsed, this, [this](const QString &parameter) {
        usesCanvas() ? m_canvas->revealParameter(parameter) : m_inspector->revealParameter(parameter);
    });
    connect(drop, &FileDrop::announced, m_status, &StatusBar::announce);
}

} // namespace sward
