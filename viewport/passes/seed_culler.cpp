#include "viewport/passes/seed_culler.h"

namespace sward {
namespace {

/// As Batch in shaders/compute/sum.comp. The first four are in the order of SeedCuller::Draw.
struct Commands {
    glm::uvec4 sowing;
    glm::uvec4 plants;
    glm::uvec4 meshes;
    glm::uvec4 dyeing;
    glm::uvec4 runs;
};

enum Binding { RunsBinding = 1, TalliesBinding, SeedsBinding, CommandsBinding };

void provide(Binding binding, const Buffer &buffer, size_t bytes, const void *data = nullptr)
{
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer.id());
    glBufferData(GL_SHADER_STORAGE_BUFFER, GLsizeiptr(bytes), data, GL_DYNAMIC_COPY);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, buffer.id());
}

void dispatchOverRuns(int count)
{
    constexpr int groupSize = 64;
    glDispatchCompute((count + groupSize - 1) / groupSize, 1, 1);
}

} // namespace

SeedCuller::SeedCuller()
    : m_mark(assembleCompute("mark")), m_sum(assembleCompute("sum")), m_list(assembleCompute("list"))
{
}

void SeedCuller::begin(const Batches &batches, const Buffer &runs)
{
    std::vector<Commands> commands;
    size_t seeds = 0;
    for (const Batch &batch : batches.list) {
        commands.push_back({{0, 0, 0, 0},
                            {batch.vertices, 0, 0, 0},
                            {batch.meshCorners, 0, 0, 0},
                            {0, 0, 0, 0},
                            {batch.firstRun, batch.endRun, batch.instancesEach, 0}});
        seeds += batch.plants;
    }
    m_batchCount = commands.size();
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, RunsBinding, runs.id());
    provide(TalliesBinding, m_tallies, (batches.runs.size() + 1) * sizeof(glm::uvec2));
    provide(SeedsBinding, m_seeds, seeds * sizeof(glm::vec4));
    provide(CommandsBinding, m_commands, commands.size() * sizeof(Commands), commands.data());
}

void SeedCuller::mark(Uniforms &uniforms, int firstRun, int endRun) const
{
    uniforms.set("cull_runs", glm::ivec2(firstRun, endRun));
    m_mark.use(uniforms);
    dispatchOverRuns(endRun - firstRun);
}

void SeedCuller::finish(Uniforms &uniforms, int runCount) const
{
    uniforms.set("cull_runs", glm::ivec2(0, runCount));
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    m_sum.use(uniforms);
    glDispatchCompute(1, 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    m_list.use(uniforms);
    dispatchOverRuns(runCount);
    glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                    GL_BUFFER_UPDATE_BARRIER_BIT);
}

void SeedCuller::draw(unsigned mode, size_t batch, Draw draw) const
{
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, m_commands.id());
    glDrawArraysIndirect(
        mode, reinterpret_cast<const void *>(batch * sizeof(Commands) + size_t(draw) * sizeof(glm::uvec4)));
}

std::vector<int> SeedCuller::keptCounts() const
{
    std::vector<Commands> commands(m_batchCount);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, m_commands.id());
    glGetBufferSubData(GL_DRAW_INDIRECT_BUFFER, 0, GLsizeiptr(commands.size() * sizeof(Commands)),
                       commands.data());
    std::vector<int> counts(commands.size());
    std::ranges::transform(commands, counts.begin(),
                           [](const Commands &batch) { return int(batch.sowing.x); });
    return counts;
}

} // namespace sward
