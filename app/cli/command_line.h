// The program's entry: runs one command, or opens the editor.
#pragma once

namespace sward {

/// Makes the application object, so none may exist yet. Returns 0 when done, 1 for bad input, 2 for bad
/// usage.
int runCommandLine(int &argc, char **argv);

} // namespace sward
