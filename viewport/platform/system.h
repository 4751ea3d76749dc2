// What differs between operating systems. The build takes this folder's files for one of them, which also
// define `createHeadlessContext`.
#pragma once

namespace sward::platform {

/// Call it first, before any output and before the settings are read.
void prepareProcess();

[[nodiscard]] bool hasDisplay();
/// Call it before a QGuiApplication is made that only draws text into pictures, and may have no display.
void prepareFontsWithoutDisplay();
[[nodiscard]] bool isStderrATerminal();

/// Of this process.
[[nodiscard]] double residentMegabytes();
/// Hands back what the allocator keeps for the calling thread.
void releaseFreedMemory();

} // namespace sward::platform
