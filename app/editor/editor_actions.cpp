// The editor's menu. No shortcut has both Ctrl and Alt, which is how AltGr arrives on Windows.
#include "app/editor/editor_panel.h"

#include "app/controls/notice_bar.h"
#include "app/editor/code_assistant.h"
#include "app/editor/code_commands.h"
#include "app/editor/code_view.h"
#include "app/editor/find_bar.h"
#include "app/editor/module_editor.h"
#include "app/editor/module_tabs.h"
#include "app/editor/probe.h"
#include "app/editor/problem_list.h"
#include "core/faults/input_error.h"

#include <QMenu>
#include <QSettings>

namespace sward {
namespace {

constexpr auto wrapKey = "editor/wrap";
constexpr auto dimKey = "editor/dimAnnotations";

} // namespace

QAction *EditorPanel::addCommand(const char *name, const QString &text, const QList<QKeySequence> &keys,
                                 const std::function<void()> &act)
{
    QAction *action = addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(action, &QAction::triggered, this, [this, act] {
        flush();
        emit wanted();
        m_notice->hide();
        try {
            act();
        } catch (const Error &error) {
            m_notice->tell(error.message());
        }
    });
    return action;
}

void EditorPanel::addSeparator()
{
    addAction(QString())->setSeparator(true);
}

void EditorPanel::addTextCommands()
{
    addCommand("find", tr("Find…"), {QKeySequence::Find}, [this] { m_findBar->open(FindBar::Mode::Find); });
    addCommand("findEverywhere", tr("Find in All Modules…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, [this] {
        m_findBar->open(FindBar::Mode::FindEverywhere);
    })->setShortcutContext(Qt::WindowShortcut);
    addCommand("replace", tr("Replace…"), {Qt::CTRL | Qt::Key_H},
               [this] { m_findBar->open(FindBar::Mode::Replace); });
    addCommand("findNext", tr("Find Next"), QKeySequence::keyBindings(QKeySequence::FindNext),
               [this] { m_findBar->findNext(); });
    addCommand("findPrevious", tr("Find Previous"), QKeySequence::keyBindings(QKeySequence::FindPrevious),
               [this] { m_findBar->findPrevious(); });
    addCommand("nextProblem", tr("Next Problem"), {Qt::Key_F8}, [this] {
        m_problems->chooseNext();
    })->setShortcutContext(Qt::WindowShortcut);
    addCommand("complete", tr("Complete"), {Qt::CTRL | Qt::Key_Space},
               [this] { m_tabs->current().assistant().complete(); });
    addCommand("comment", tr("Toggle Comment"), {Qt::CTRL | Qt::Key_Slash},
               [this] { m_tabs->current().view().toggleComment(); });
    addSeparator();
}

void EditorPanel::addPictureCommands()
{
    m_contextActions = {
        addCommand("definition", tr("Go to Definition"), {Qt::Key_F12},
                   [this] { m_commands->goToDefinition(m_tabs->current().view().cursorOffset()); }),
        addCommand("control", tr("Show Control"), {Qt::SHIFT | Qt::Key_F12},
                   [this] { m_commands->showControl(); }),
        addCommand("probe", tr("Probe Expression"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                   [this] { m_probe->start(m_tabs->current()); }),
        addCommand("promote", tr("Promote to Parameter…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M},
                   [this] { m_commands->promoteLiteral(); }),
    };
    addCommand("back", tr("Go Back"), {Qt::ALT | Qt::Key_Left}, [this] { m_commands->goBack(); });

    m_pause = addCommand("pause", tr("Pause Live Compiling"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B}, [] {});
    m_pause->setShortcutContext(Qt::WindowShortcut);
    m_pause->setCheckable(true);
    connect(m_pause, &QAction::toggled, this, [this](bool paused) {
        flush();
        if (paused)
            offerResume(tr("Live compiling is paused."));
        else
            m_pausedBar->hide();
        emit compilingPausedChanged(paused);
    });
    addCommand("compile", tr("Compile Now"), {Qt::CTRL | Qt::Key_Return}, [this] {
        if (m_pause->isChecked()) {
            emit compilingPausedChanged(false);
            emit compilingPausedChanged(true);
        }
    });
    addSeparator();
}

void EditorPanel::addModuleCommands()
{
    addCommand("openModule", tr("Open Module…"), {Qt::CTRL | Qt::Key_P}, [this] {
        m_tabs->offerModules();
    })->setShortcutContext(Qt::WindowShortcut);
    auto *menu = new QMenu(tr("Add an effect"), this);
    menu->addActions({
        addCommand("newWindEffect", tr("New Wind Effect…"), {}, [this] { m_commands->newEffect("wind"); }),
        addCommand("newColorEffect", tr("New Color Effect…"), {}, [this] { m_commands->newEffect("color"); }),
        addCommand("addModule", tr("Add Module from File…"), {}, [this] { m_commands->addModuleFromFile(); }),
    });
    m_tabs->addMenuButton(menu);
    m_differences = addCommand("differences", tr("Show Differences from Built-in"),
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, [this] { applyViewOptions(); });
    m_differences->setCheckable(true);
    m_revert = addCommand("revert", {}, {}, [this] { m_commands->revertModule(); });
    addCommand("external", tr("Open in External Editor"), {}, [this] { m_commands->openExternally(); });
    addCommand("closeTab", tr("Close Tab"), {Qt::CTRL | Qt::Key_W}, [this] { m_tabs->closeCurrent(); });
    addSeparator();
}

void EditorPanel::addViewCommands()
{
    const qsizetype first = actions().size();
    addCommand("foldAll", tr("Fold or Unfold All"), {}, [this] { m_tabs->current().view().foldAll(); });
    m_wrap = addCommand("wrap", tr("Wrap Long Lines"), {}, [this] {
        QSettings().setValue(wrapKey, m_wrap->isChecked());
        applyViewOptions();
    });
    m_wrap->setCheckable(true);
    m_wrap->setChecked(QSettings().value(wrapKey, true).toBool());
    m_dim = addCommand("dim", tr("Dim Annotations"), {}, [this] {
        QSettings().setValue(dimKey, m_dim->isChecked());
        applyViewOptions();
    });
    m_dim->setCheckable(true);
    m_dim->setChecked(QSettings().value(dimKey, true).toBool());
    addCommand("zoomIn", tr("Larger Text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               [this] { setZoom(m_zoom + 1); });
    addCommand("zoomOut", tr("Smaller Text"), {Qt::CTRL | Qt::Key_Minus}, [this] { setZoom(m_zoom - 1); });
    addCommand("zoomReset", tr("Normal Text Size"), {Qt::CTRL | Qt::Key_0}, [this] { setZoom(0); });

    // All in one menu would outgrow a laptop's screen.
    auto *display = new QMenu(tr("Display"), this);
    display->addActions(actions().mid(first));
    for (QAction *action : display->actions())
        removeAction(action);
    addAction(display->menuAction());
}

} // namespace sward
