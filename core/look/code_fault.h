// Whose fault it is when a look's shaders fail.
#pragma once
#include <QString>

namespace sward {

struct Look;

/// GLSL, nodes or wires. Without them, all its code is Sward's.
[[nodiscard]] bool hasOwnCode(const Look &look);

/// InputError if the look has code of its own, and otherwise InternalError.
[[noreturn]] void throwCodeFault(const Look &look, const QString &message);

} // namespace sward
