// An OpenGL context that one thread at a time draws with.
#pragma once
#include <QString>
#include <memory>

namespace sward {

class GlContext {
public:
    virtual ~GlContext() = default;
    /// Throws MachineError if it cannot.
    virtual void makeCurrent() = 0;
    virtual void doneCurrent() = 0;
};

/// A context that needs no display. Throws MachineError if there is no OpenGL 3.3.
[[nodiscard]] std::unique_ptr<GlContext> createHeadlessContext();

/// The MachineErrors of a driver that makes no context for OpenGL 3.3, and of one that makes none current.
[[noreturn]] void failForOldGl();
[[noreturn]] void failToActivate();

/// Throws MachineError if the current context is older than OpenGL 3.3.
void requireBaselineGl();
/// Whether SWARD_GL_DEBUG is set, as it is in the tests.
[[nodiscard]] bool isDebuggingGl();
/// If so, any message of the current context's debug output aborts.
void watchDebugOutput();

[[nodiscard]] QString glRendererName();
/// Some lines on the current context, in OpenGL's own words.
[[nodiscard]] QString describeDriver();
/// Whether the current context draws on the processor.
[[nodiscard]] bool isSoftwareGl();

} // namespace sward
