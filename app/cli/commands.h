// The commands. Each declares its options, parses them and returns its exit status, or throws InputError or
// UsageError.
#pragma once
#include "app/cli/arguments.h"
#include "app/window/run_editor.h"

namespace sward::cli {

/// Thrown by a command that goes on in the editor, which needs an application object of another kind.
struct EditorWanted {
    QString look;
    std::optional<GlPath> path;
    EditorDriver driver;
};

int runNew(Arguments &arguments);
int runRender(Arguments &arguments);
int runCheck(Arguments &arguments);
int runParams(Arguments &arguments);
int runPresets(Arguments &arguments);
int runInspect(Arguments &arguments);
int runSheet(Arguments &arguments);
int runMatch(Arguments &arguments);
int runExport(Arguments &arguments);
int runBench(Arguments &arguments);
int runDoctor(Arguments &arguments);

} // namespace sward::cli
