#include "app/exporting/budget_row.h"

#include "core/scene/budget.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace sward {

BudgetRow::BudgetRow(QWidget *parent)
    : QWidget(parent), m_tier(new QComboBox(this)), m_custom(new QSpinBox(this))
{
    const std::array<QString, tiers.size()> titles{tr("Desktop"), tr("Web"), tr("Mobile")};
    m_tier->setObjectName("exportTier");
    m_tier->setAccessibleName(tr("Budget"));
    m_tier->setToolTip(tr("The game thins the grass until plants and trees fit, from any camera."));
    m_tier->addItem(tr("No limit"), 0);
    for (size_t index = 0; index < tiers.size(); ++index) {
        const int triangles = tiers[index].triangles;
        m_tier->addItem(tr("%1: %L2 triangles").arg(titles[index]).arg(triangles), triangles);
    }
    m_tier->addItem(tr("Custom"));
    m_custom->setObjectName("exportTriangles");
    m_custom->setAccessibleName(tr("Triangles"));
    m_custom->setRange(1, mostBudget); // The page says why one is too small, where the field would drop it.
    m_custom->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    m_custom->setValue(200'000);
    m_custom->setSingleStep(10'000);
    m_custom->setGroupSeparatorShown(true);
    m_custom->setButtonSymbols(QSpinBox::NoButtons);
    m_custom->setSuffix(' ' + tr("triangles"));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_tier, 1);
    row->addWidget(m_custom, 1);
    setFocusProxy(m_tier);

    connect(m_tier, &QComboBox::activated, this, [this] {
        m_custom->setVisible(isCustom());
        emit edited();
    });
    connect(m_custom, &QSpinBox::valueChanged, this, &BudgetRow::edited);
}

int BudgetRow::budget() const
{
    return isCustom() ? m_custom->value() : m_tier->currentData().toInt();
}

void BudgetRow::setBudget(int triangles)
{
    const QSignalBlocker quiet(m_custom);
    const int tier = m_tier->findData(triangles);
    m_tier->setCurrentIndex(tier < 0 ? m_tier->count() - 1 : tier);
    if (isCustom())
        m_custom->setValue(triangles);
    m_custom->setVisible(isCustom());
}

bool BudgetRow::isCustom() const
{
    return !m_tier->currentData().isValid();
}

} // namespace sward
