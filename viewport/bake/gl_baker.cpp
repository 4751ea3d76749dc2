#include "viewport/bake/gl_baker.h"

#include "core/bundle/layer_code.h"
#include "core/glsl/built_ins.h"
#include "core/glsl/linker.h"
#include "core/glsl/rewriting.h"
#include "core/look/code_fault.h"
#include "core/look/look_file.h"
#include "core/look/specialization.h"
#include "core/scene/roles.h"
#include "viewport/gl/program.h"
#include "viewport/gl/target.h"
#include "viewport/passes/look_inputs.h"

namespace sward {
namespace {

/// One bake reads the images of all layers, which can be more than OpenGL's 16 unless the absent ones go.
Code withoutAbsentImages(Code code, const Snapshot &snapshot)
{
    for (const Parameter &parameter : snapshot.library->parameters) {
        if (parameter.kind == ValueKind::Image && !snapshot.images.contains(parameter.name))
            redefine(code, parameter.name + "_at",
                     generateCode("absent image", {{"name", parameter.name}}, parameter.place));
    }
    return code;
}

} // namespace

struct GlBaker::Tools {
    VertexArray emptyArray;
    Target target{GL_RGBA32F};
    LookInputs inputs;
    LibraryPtr library;
    Specialization settled;
    std::map<QString, Program> programs; ///< Of that library, by stage, form, layers and images.

    const Program &programFor(const Snapshot &snapshot, const Bake &bake)
    {
        const QList<Layer> layers = exportedLayers(snapshot);
        QString stage = bake.stage + bake.form + QString::number(bake.firstLayer);
        for (const Layer &layer : layers)
            stage += u' ' + layer.id;
        QStringList images = snapshot.images.keys();
        images.sort();
        stage += u' ' + images.join(u' ');
        const auto code = std::pair(snapshot.library, specializationOf(snapshot));
        if (std::pair(std::exchange(library, code.first), std::exchange(settled, code.second)) != code)
            programs.clear();
        if (!programs.contains(stage)) {
            const Linker linker(withoutAbsentImages(settled.applied(library->previewCode), snapshot));
            const auto written = [&](const Code &code) {
                return writeStage(fillTemplate("desktop header"), linker.link(code));
            };
            programs.try_emplace(
                stage,
                AssembledProgram{stage, written(builtInStage("passes/fullscreen.vert")),
                                 written(withLayers(settled.applied(builtInStage(bake.stage, bake.form)),
                                                    layers, bake.firstLayer))});
        }
        const Program &program = programs.at(stage);
        if (!program.errors().isEmpty())
            throwCodeFault(snapshot.look, describeFaults(snapshot.look, program.errors()).first());
        return program;
    }
};

GlBaker::GlBaker(std::unique_ptr<GlContext> context) : m_context(std::move(context))
{
    m_context->makeCurrent();
    m_tools = std::make_unique<Tools>();
}

GlBaker::~GlBaker()
{
    // The tools' GL objects go with this context current, and before it.
    m_context->makeCurrent();
}

QImage GlBaker::draw(const Snapshot &snapshot, const Bake &bake)
{
    m_context->makeCurrent();
    const Program &program = m_tools->programFor(snapshot, bake);
    Uniforms uniforms = m_tools->inputs.uniforms(snapshot, bake.seconds);
    uniforms.set("view_to_sun", toSun(snapshot));
    for (const auto &[name, value] : bake.uniforms.asKeyValueRange())
        uniforms.set(name, value);
    for (const auto &[name, parameter] : bake.images.asKeyValueRange())
        uniforms.alias(name, parameter.toUtf8());

    m_tools->target.bind(bake.size);
    program.use(uniforms);
    glBindVertexArray(m_tools->emptyArray.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    QImage image(bake.size, QImage::Format_RGBA32FPx4);
    glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_FLOAT, image.bits());
    return image;
}

} // namespace sward
