// The real window, for tests to drive with keys and the mouse. Using it also prepares OpenGL, and moves the
// settings, presets and caches into a temporary folder.
#pragma once
#include "core/look/document.h"
#include "viewport/passes/frame.h"

#include <QTemporaryDir>
#include <QWidget>

namespace sward {
class LookWatcher;
class MainWindow;
class PresetStore;
class ViewPane;
class Viewport;
} // namespace sward

namespace sward::test {

/// Milliseconds to wait for anything, on a busy machine with no GPU.
inline constexpr int patience = 120'000;

class EditorWindow {
public:
    /// Shown and active, paused at time zero, at low quality. It does not wait for the first picture.
    /// It is in the workspace All, which has the library, the canvas and the code, and remembers nothing of
    /// earlier windows.
    explicit EditorWindow(const QString &look = "plain", QSize size = {1280, 720});
    ~EditorWindow();

    /// Closes the window, which must have nothing to save, and starts again as `sward` with no argument does.
    void restart();

    [[nodiscard]] QWidget &window() const;
    [[nodiscard]] Document &document() const { return *m_document; }
    [[nodiscard]] PresetStore &presets() const { return *m_presets; }
    [[nodiscard]] Viewport &viewport() const;
    [[nodiscard]] ViewPane &pane(ViewKind view = ViewKind::Field) const;
    /// A path in a folder that goes when the window does.
    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }

    /// The first child of that type and, if one is given, that object name. Aborts if there is none.
    template <class Child>
    [[nodiscard]] Child &find(const QString &name = {}) const
    {
        auto *child = window().findChild<Child *>(name);
        if (!child)
            qFatal("the window has no %s named \"%s\"", Child::staticMetaObject.className(),
                   qUtf8Printable(name));
        return *child;
    }

    /// Chooses a menu item by its path, with no ampersands or ellipsis: "View/Debug/Wind". False if it is
    /// absent or disabled.
    [[nodiscard]] bool choose(const QString &menuPath) const;

    /// Waits until every compile has ended and the paused picture is final, and returns it.
    QImage picture(ViewKind view = ViewKind::Field) const;
    /// What `sward render` gives for the look, camera and time that the field shows.
    [[nodiscard]] QImage still() const;
    /// Until the result is destroyed, the window's "read" or "render" thread is busy, as if it were slow.
    [[nodiscard]] std::promise<void> hold(const QString &thread) const;
    [[nodiscard]] int programsCompiled() const;
    /// Gives the window the keyboard again, as a window manager would after a dialog.
    void activate() const;
    /// Writes the window to NAME.png in the folder that SWARD_SCREENSHOTS names, if it is set.
    void screenshot(const QString &name) const;

private:
    void open(Look look, QSize size);

    QTemporaryDir m_folder;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<LookWatcher> m_watcher;
    std::unique_ptr<PresetStore> m_presets;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace sward::test
