#include "app/window/tool_bar.h"

#include "app/controls/search_list.h"
#include "app/theme/theme.h"
#include "app/workspace/camera_menu.h"
#include "core/scene/fly_through.h"

#include <QToolButton>

namespace sward {

ToolBar::ToolBar(const Contents &contents, QWidget *parent)
    : QToolBar(tr("Toolbar"), parent), m_iconsWhenNarrow(contents.tools + QList{contents.camera.face})
{
    setObjectName("toolbar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    setIconSize({16, 16});
    setStyleSheet(QString("QToolBar { border-bottom: 2px solid %1; }").arg(theme::well.name()));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    for (QAction *action : contents.layouts + contents.tools)
        action->setIconText(captionOf(*action));
    addActions(contents.layouts);
    addSeparator();
    addMenuButton(contents.camera);
    m_camera = widgetForAction(contents.camera.face);
    const QFontMetrics metrics = m_camera->fontMetrics();
    m_cameraWidth = m_camera->sizeHint().width() + metrics.horizontalAdvance(cameraTitle(flyThroughName)) -
                    metrics.horizontalAdvance(contents.camera.face->iconText());
    addSeparator();
    addWidget(contents.timeline);
    addSeparator();
    addActions(contents.tools);
    addSeparator();
    addMenuButton(contents.quality);
    addAction(contents.exporting);
    widgetForAction(contents.exporting)->setProperty("primary", true);
}

void ToolBar::addMenuButton(const MenuButton &contents)
{
    addAction(contents.face);
    auto *button = qobject_cast<QToolButton *>(widgetForAction(contents.face));
    button->setMenu(contents.menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setStyleSheet(
        "QToolButton { padding-right: 14px; }"
        "QToolButton::menu-indicator { image: url(:/icons/down.png); width: 12px; height: 12px; "
        "subcontrol-position: right center; right: 3px; }");
}

void ToolBar::resizeEvent(QResizeEvent *event)
{
    const auto showCaptions = [this](bool shown) {
        for (QAction *action : std::as_const(m_iconsWhenNarrow))
            action->setPriority(shown ? QAction::NormalPriority : QAction::LowPriority);
        m_camera->setMinimumWidth(shown ? m_cameraWidth : 0);
    };
    showCaptions(true);
    showCaptions(sizeHint().width() <= width());
    QToolBar::resizeEvent(event);
}

} // namespace sward
