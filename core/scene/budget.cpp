#include "core/scene/budget.h"

#include "core/scene/roles.h"

#include <QCoreApplication>

namespace sward {

int treeTriangles(const Snapshot &snapshot)
{
    return int(numberOf(snapshot, Role::TreeCount)) * 2 * (treeLeaves + latheSides * trunkRings);
}

Diagnostics budgetFaults(const Snapshot &snapshot, int budget)
{
    const int trees = treeTriangles(snapshot);
    const int least = trees + trees / 4; // The grass gets a fifth at least.
    if (budget == 0 || budget >= std::max(least, leastBudget))
        return {};
    if (least <= leastBudget)
        return {{{},
                 QCoreApplication::translate("Budget", "A budget is %L1 triangles or more, and not %L2.")
                     .arg(leastBudget)
                     .arg(budget)}};
    return {{{},
             QCoreApplication::translate("Budget",
                                         "The trees alone have %L1 triangles, which leaves too few of "
                                         "%L2 for the grass. Use fewer trees, or a budget of %L3 or more.")
                 .arg(trees)
                 .arg(budget)
                 .arg(least)}};
}

} // namespace sward
