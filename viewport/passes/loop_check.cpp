#include "viewport/passes/loop_check.h"

#include "core/scene/roles.h"
#include "viewport/gl/program.h"
#include "viewport/gl/target.h"
#include "viewport/passes/look_inputs.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>

namespace sward {
namespace {

constexpr int side = 16; // pixels, as shaders/passes/loop_check.frag expects

Diagnostic blame(const SourcePlace &loop)
{
    return {
        loop,
        QCoreApplication::translate(
            "LoopCheck",
            "This loop never ends, or takes too many turns to draw with. Check its condition and its step.")};
}

} // namespace

Diagnostics findRunawayLoops(const Snapshot &snapshot, ProgramSet &programs)
{
    const QList<SourcePlace> &loops = snapshot.library->guardedLoops;
    if (loops.isEmpty())
        return {};
    LookInputs inputs;
    const VertexArray emptyArray;
    Target target(GL_R32F);
    target.bind({side, side});
    glBindVertexArray(emptyArray.id());
    for (const double seconds : {0.0, 1.7, 60.3}) {
        Uniforms uniforms = inputs.uniforms(snapshot, seconds);
        uniforms.set("view_to_sun", toSun(snapshot));
        uniforms.set("sward_field_side", numberOf(snapshot, Role::FieldSize));
        uniforms.set("sward_resolution", glm::vec2(side));
        // These feed only results that go unused, but a driver may keep them all the same.
        for (const char *name : {"view_fine_light", "trail_count", "trail_steps", "trail_bounds"})
            uniforms.set(name, 0);
        programs.setNumbers(uniforms);
        programs.program(loopCheckProgram).use(uniforms);
        glClear(GL_COLOR_BUFFER_BIT); // A single-file shader may discard pixels.
        glDrawArrays(GL_TRIANGLES, 0, 3);
        std::array<float, size_t(side) * side> numbers{};
        glReadPixels(0, 0, side, side, GL_RED, GL_FLOAT, numbers.data());
        const float number = std::ranges::max(numbers);
        if (number >= 1 && number <= float(loops.size()))
            return {blame(loops[int(number) - 1])};
    }
    return {};
}

} // namespace sward
