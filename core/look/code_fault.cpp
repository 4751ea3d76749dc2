#include "core/look/code_fault.h"

#include "core/faults/input_error.h"
#include "core/faults/system_error.h"
#include "core/look/look.h"

namespace sward {

bool hasOwnCode(const Look &look)
{
    return !look.modules.isEmpty() || !look.graph.nodes.isEmpty() || !look.graph.wires.isEmpty();
}

void throwCodeFault(const Look &look, const QString &message)
{
    if (!hasOwnCode(look))
        throw InternalError(message);
    throw InputError(message);
}

} // namespace sward
