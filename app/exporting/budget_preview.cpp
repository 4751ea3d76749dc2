#include "app/exporting/budget_preview.h"

#include "app/controls/overlay.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

namespace sward {

BudgetPreview::BudgetPreview(Viewport &viewport, int budget) : m_viewport(&viewport), m_budget(budget)
{
    viewport.previewExport(budget);
    viewport.addTool(this);
}

BudgetPreview::~BudgetPreview()
{
    if (!m_viewport)
        return;
    m_viewport->previewExport(std::nullopt);
    m_viewport->removeTool(this);
}

void BudgetPreview::paint(const ViewPane &pane, QPainter &painter) const
{
    if (pane.view() == ViewKind::Field)
        drawTag(painter, QPointF(8, pane.height() - 8), Qt::BottomLeftCorner,
                m_budget == 0
                    ? tr("As exported, with no budget")
                    : tr("As exported: %L1 of %L2 triangles in plants and trees, some just out of view")
                          .arg(pane.report().budgeted)
                          .arg(m_budget));
}

} // namespace sward
