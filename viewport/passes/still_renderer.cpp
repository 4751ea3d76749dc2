#include "viewport/passes/still_renderer.h"

#include "viewport/gl/context.h"
#include "viewport/passes/loop_check.h"

#include <epoxy/gl.h>

namespace sward {

StillRenderer::StillRenderer(std::unique_ptr<GlContext> context) : m_context(std::move(context))
{
    m_context->makeCurrent();
    m_renderer = std::make_unique<Renderer>();
}

StillRenderer::~StillRenderer()
{
    // The members' GL objects go with this context current, and before it.
    m_context->makeCurrent();
}

Diagnostics StillRenderer::check(const Snapshot &snapshot)
{
    m_context->makeCurrent();
    const bool isNew = std::exchange(m_library, snapshot.library) != snapshot.library;
    if (isNew)
        m_diagnostics = validate(*m_library, isSoftwareGl());
    const Specialization settled = specializationOf(snapshot);
    if ((std::exchange(m_settled, settled) != settled || isNew) && !hasErrors(m_diagnostics))
        m_programs = std::make_unique<ProgramSet>(m_library, m_programs.get(),
                                                  LiveCode{settled.applied(m_library->previewCode)});
    return hasErrors(m_diagnostics) ? m_diagnostics : m_diagnostics + findRunawayLoops(snapshot, *m_programs);
}

Diagnostics StillRenderer::compile(const Snapshot &snapshot)
{
    try {
        const Diagnostics diagnostics = check(snapshot);
        for (const QString &name : hasErrors(diagnostics) ? QStringList() : m_programs->names()) {
            // These reach no code that the others do not.
            if (name != u"probe" && !name.endsWith(linearSuffix))
                m_programs->program(name);
        }
        return diagnostics;
    } catch (const ShaderError &error) {
        return m_diagnostics + error.faults;
    }
}

void StillRenderer::draw(const Snapshot &snapshot, const FrameRequest &request)
{
    if (const Diagnostics diagnostics = check(snapshot); hasErrors(diagnostics))
        throw ShaderError(diagnostics);
    m_report = m_renderer->render(snapshot, *m_programs, request);
    glFinish();
}

QImage StillRenderer::render(const Snapshot &snapshot, const FrameRequest &request)
{
    draw(snapshot, request);
    return m_renderer->image();
}

} // namespace sward
