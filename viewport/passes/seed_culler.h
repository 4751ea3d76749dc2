// The OpenGL 4.3 path: culls each seed by frustum and distance, and fills the draws that sow and show the
// rest.
#pragma once
#include "viewport/gl/handle.h"
#include "viewport/gl/program.h"
#include "viewport/passes/batches.h"

namespace sward {

/// Its programs reach none of a look's code, so no edit compiles them again.
class SeedCuller {
public:
    static constexpr int longestRun = 32;
    enum class Draw { Sowing, Plants, Meshes, Dyeing };

    SeedCuller();
    /// If the driver has refused a program, it must not be used.
    [[nodiscard]] Diagnostics errors() const { return m_mark.errors() + m_sum.errors() + m_list.errors(); }

    /// Call `begin`, then `mark` for the runs of each layer with its `sow_` uniforms, then `finish`.
    void begin(const Batches &batches, const Buffer &runs);
    void mark(Uniforms &uniforms, int firstRun, int endRun) const;
    void finish(Uniforms &uniforms, int runCount) const;

    /// One vec4 for each seed that was kept.
    [[nodiscard]] const Buffer &seeds() const { return m_seeds; }
    void draw(unsigned mode, size_t batch, Draw draw) const;
    /// How many plants each batch kept. It waits for the GPU, so it is for the report of a finished frame.
    [[nodiscard]] std::vector<int> keptCounts() const;

private:
    Program m_mark;
    Program m_sum;
    Program m_list;
    Buffer m_tallies;
    Buffer m_seeds;
    Buffer m_commands;
    size_t m_batchCount = 0;
};

} // namespace sward
