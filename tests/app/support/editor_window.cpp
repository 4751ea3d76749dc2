#include "tests/app/support/editor_window.h"

#include "app/theme/theme.h"
#include "app/window/bookmark.h"
#include "app/window/docks.h"
#include "app/window/main_window.h"
#include "core/look/look_file.h"
#include "core/look/look_watcher.h"
#include "core/look/preset_store.h"
#include "tests/core/support/looks.h"
#include "viewport/passes/still_renderer.h"
#include "viewport/platform/system.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/shared_context.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"
#include "viewport/view/worker.h"

#include <QApplication>
#include <QMenuBar>
#include <QSettings>
#include <QTest>
#include <QWindow>

namespace sward::test {
namespace {

void isolateProcess()
{
    static const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, QFile::encodeName(home.filePath(variable)));
    // All tests keep and share these, since compiling and the library's pictures would be most of each one.
    qputenv("MESA_SHADER_CACHE_DIR", SWARD_BUILD_DIR "/sward-test-shaders");
    qputenv("XDG_CACHE_HOME", SWARD_BUILD_DIR "/sward-test-cache");
    platform::prepareProcess();
    QCoreApplication::setApplicationName("Tests");
    QCoreApplication::setOrganizationName("Sward");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    prepareSharedContexts();
}

QAction *itemOf(const QWidget &menu, const QString &text)
{
    for (QAction *action : menu.actions())
        if (action->text().remove('&').remove(u'…') == text && action->isEnabled())
            return action;
    return nullptr;
}

Q_CONSTRUCTOR_FUNCTION(isolateProcess)

} // namespace

EditorWindow::EditorWindow(const QString &look, QSize size)
{
    if (qApp->styleSheet().isEmpty())
        applyTheme(*qApp);
    m_presets = std::make_unique<PresetStore>(path("user presets"));
    for (const char *group : {"window", "bookmark", "snapshots", "reference"})
        QSettings().remove(group);
    QSettings().setValue("window/workspace", int(Arrangement::All));
    QSettings().setValue("view/quality", int(Quality::Low));
    open(lookNamed(look), size);
    find<QAction>("resetLayout").trigger();
    activate();
}

EditorWindow::~EditorWindow() = default;

void EditorWindow::restart()
{
    const QSize size = m_window->size();
    QVERIFY(m_window->close());
    m_window.reset();
    m_watcher.reset();
    open(openLook(Bookmark::takeLook()), size);
    viewport().playback().setPlaying(true);
    m_window->resume();
    activate();
}

void EditorWindow::open(Look look, QSize size)
{
    m_document = std::make_unique<Document>(std::move(look), Loading::Deferred);
    m_watcher = std::make_unique<LookWatcher>(*m_document);
    m_window = std::make_unique<MainWindow>(*m_document, *m_watcher, *m_presets, detectGlDevice());
    m_window->setWindowState(Qt::WindowNoState);
    m_window->setGeometry({{0, 0}, size});
    viewport().playback().setPlaying(false);
    viewport().playback().seek(0);
    m_window->show();
}

QWidget &EditorWindow::window() const
{
    return *m_window;
}

Viewport &EditorWindow::viewport() const
{
    return find<Viewport>();
}

ViewPane &EditorWindow::pane(ViewKind view) const
{
    return viewport().pane(view);
}

bool EditorWindow::choose(const QString &menuPath) const
{
    const QWidget *menu = m_window->menuBar();
    for (const QString &text : menuPath.split('/')) {
        QAction *item = itemOf(*menu, text);
        if (!item)
            return false;
        if (!item->menu()) {
            item->trigger();
            return true;
        }
        emit item->menu()->aboutToShow();
        menu = item->menu();
    }
    return false;
}

QImage EditorWindow::picture(ViewKind view) const
{
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return !m_document->isLoading() && viewport().isSettled(); }, patience))
        QTest::qFail("the picture did not settle", __FILE__, __LINE__);
    return pane(view).picture();
}

QImage EditorWindow::still() const
{
    return StillRenderer(createSharedContext())
        .render(*m_document->snapshot(), viewport().requestFor(pane()));
}

std::promise<void> EditorWindow::hold(const QString &thread) const
{
    std::promise<void> hold;
    find<Worker>(thread).post([released = hold.get_future().share()] { released.wait(); });
    return hold;
}

int EditorWindow::programsCompiled() const
{
    return viewport().renderer().programsCompiled();
}

void EditorWindow::activate() const
{
    constexpr int eachTry = 3000; // ms
    if (!QTest::qWaitForWindowExposed(&window(), patience))
        qFatal("the window did not open");
    for (int waited = 0; waited < patience; waited += eachTry) {
        m_window->activateWindow();
        // On Wayland, qWaitForWindowActive does not wait for the focus.
        if (QTest::qWaitFor([this] { return window().windowHandle()->isActive(); }, eachTry))
            return;
        // With no window manager, X may hold that the window has the focus while Qt does not. Asking again
        // then sends no event, unless the focus has been elsewhere.
        QWindow elsewhere;
        elsewhere.show();
        elsewhere.requestActivate();
        std::ignore = QTest::qWaitForWindowActive(&elsewhere, eachTry);
    }
    QTest::qFail("the window did not become active", __FILE__, __LINE__);
}

void EditorWindow::screenshot(const QString &name) const
{
    const QString folder = qEnvironmentVariable("SWARD_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    picture();
    QDir().mkpath(folder);
    m_window->grab().save(QDir(folder).filePath(name + ".png"));
}

} // namespace sward::test
