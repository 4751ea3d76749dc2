#include "app/window/help_menu.h"

#include "app/controls/dialogs.h"
#include "app/doctor/doctor_dialog.h"

namespace sward {

HelpMenu::HelpMenu(std::optional<GlPath> path, QWidget *parent) : QMenu(tr("&Help"), parent)
{
    addAction(tr("&Moving Around"), QKeySequence::HelpContents, this, [parent] {
        showInformation(parent, tr("Drag in the picture to orbit, or to pan the top-down view.\n"
                                   "Shift+drag, or drag with the right button, to pan.\n"
                                   "Scroll, or Ctrl+drag, to zoom.\n"
                                   "While you paint, hold Alt or use the middle button.\n\n"
                                   "Home returns to the look’s camera, and Space plays and pauses.\n"
                                   "Drag a walker to lead it through the grass.\n"
                                   "Drop a look, preset, palette, heightmap or picture on the window."));
    });
    addAction(tr("Check Graphics &Driver…"), this,
              [path, parent] { (new DoctorDialog(path, parent))->show(); });
    addAction(tr("&About Sward"), this, [parent] {
        showInformation(parent,
                        tr("Sward %1\n\nAn editor for stylized grass, built with Qt %2 and QScintilla. It is "
                           "free software under the GNU GPL, version 3, with no warranty.\n\nYour looks and "
                           "exports are your own, to use under any terms.")
                            .arg(SWARD_VERSION, qVersion()));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace sward
