// How many triangles a look's plants may have in one picture.
#pragma once
#include "core/look/snapshot.h"

#include <array>

namespace sward {

struct Tier {
    const char *name; ///< As exported scripts spell it.
    int triangles;
};

inline constexpr std::array tiers{Tier{"desktop", 1'000'000}, Tier{"web", 300'000}, Tier{"mobile", 100'000}};

/// The bounds of a budget. 0 stands for no limit.
inline constexpr int leastBudget = 1000;
inline constexpr int mostBudget = 30'000'000;

/// Trees are never thinned, so the layers get what they leave of a budget.
[[nodiscard]] int treeTriangles(const Snapshot &snapshot);
/// An error if it is too small, or the trees alone would nearly fill it.
[[nodiscard]] Diagnostics budgetFaults(const Snapshot &snapshot, int budget);

} // namespace sward
