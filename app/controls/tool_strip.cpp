#include "app/controls/tool_strip.h"

#include "app/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace sward {

ToolStrip::ToolStrip(const QString &title, const QString &icon, const QString &toolTip, QWidget *parent)
    : QWidget(parent), m_action(new QAction(theme::icon(icon), title, this)), m_row(new QHBoxLayout(this))
{
    m_row->setContentsMargins(6, 4, 6, 4);
    m_row->setSpacing(6);
    // A strip squeezes its controls rather than pushing the docks aside.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_action->setCheckable(true);
    m_action->setToolTip(toolTip);
    m_action->setIconVisibleInMenu(false);
    connect(m_action, &QAction::toggled, this, &QWidget::setVisible);
    hide();
}

bool ToolStrip::isOn() const
{
    return m_action->isChecked();
}

QPushButton *ToolStrip::addButton(const QString &text, const QString &toolTip,
                                  const std::function<void()> &onClick)
{
    auto *button = new QPushButton(text, this);
    button->setToolTip(toolTip);
    button->setFocusPolicy(Qt::TabFocus);
    button->setStyleSheet("QPushButton { padding: 3px 10px; }");
    connect(button, &QPushButton::clicked, this, onClick);
    m_row->addWidget(button);
    return button;
}

} // namespace sward
