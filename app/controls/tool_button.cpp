#include "app/controls/tool_button.h"

#include "app/theme/theme.h"

#include <QToolButton>

namespace sward {

QToolButton *makeToolButton(const QString &icon, const QString &toolTip, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setObjectName(icon);
    button->setIcon(theme::icon(icon));
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setFixedSize(26, 24);
    return button;
}

} // namespace sward
