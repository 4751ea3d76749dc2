// The editor's window, which only connects its parts.
#pragma once
#include "viewport/view/presenter.h"

#include <QMainWindow>

namespace sward {

class Bookmark;
class Docks;
class Document;
class EditorPanel;
class ExportAction;
class FileActions;
class InspectorPanel;
class LayersPanel;
class LibraryPanel;
class LookWatcher;
class NodeCanvas;
class OutlinePanel;
class PresetStore;
class Recovery;
class StatusBar;
class Viewport;
class WelcomePanel;
class Workspace;
struct SearchEntry;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Document &document, LookWatcher &watcher, PresetStore &presets, const GlDevice &device);

    /// Opens the Welcome dock, unless the window has been used before. Call it once the window is shown.
    void greetNewcomer();
    /// Brings back the view, the tabs and the selection that the open look was last left with.
    void resume();
    /// In the status bar.
    void announce(const QString &message);

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void buildBars();
    void connectWelcome(QAction *palette);
    [[nodiscard]] QList<SearchEntry> panelEntries();
    void connectViewport();
    void connectPanels();
    void connectLayers();
    void connectInspector();
    void connectDrops();
    /// Whether a control is shown on the canvas, and not in the inspector.
    [[nodiscard]] bool usesCanvas() const;
    void revealParameter(const QString &name);

    Document &m_document;
    Viewport *m_viewport;
    NodeCanvas *m_canvas;
    EditorPanel *m_editor;
    LibraryPanel *m_library;
    LayersPanel *m_layers;
    OutlinePanel *m_outline;
    InspectorPanel *m_inspector;
    Workspace *m_workspace;
    WelcomePanel *m_welcome;
    Docks *m_docks;
    StatusBar *m_status;
    Recovery *m_recovery;
    Bookmark *m_bookmark;
    FileActions *m_files;
    ExportAction *m_exporting;
};

} // namespace sward
