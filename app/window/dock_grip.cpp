#include "app/window/dock_grip.h"

#include "app/controls/tool_button.h"
#include "app/theme/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QPainter>
#include <QToolButton>

namespace sward {

DockGrip::DockGrip(QDockWidget &dock) : QWidget(&dock)
{
    setCursor(Qt::OpenHandCursor);
    setToolTip(dock.windowTitle());
    QToolButton *close = makeToolButton("close", tr("Close %1").arg(dock.windowTitle()), this);
    close->setObjectName("closeDock");
    close->setIcon(theme::drawing("close")); // In its own gray, quieter than a tool's.
    close->setIconSize({12, 12});
    close->setFixedSize(22, 14);
    close->setCursor(Qt::ArrowCursor);
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, &dock, &QWidget::close);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(close, 0, Qt::AlignRight);
}

void DockGrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::border, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(width() / 2 - 12, height() / 2, width() / 2 + 12, height() / 2);
}

} // namespace sward
