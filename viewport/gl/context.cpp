#include "viewport/gl/context.h"

#include "core/faults/system_error.h"
#include "viewport/gl/gl_path.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <epoxy/gl.h>

namespace sward {
namespace {

QString glString(GLenum name)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(glGetString(name)));
}

void GLAPIENTRY abortOn(GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar *message, const void *)
{
    qFatal("OpenGL: %s", message);
}

} // namespace

bool isDebuggingGl()
{
    return qEnvironmentVariableIsSet("SWARD_GL_DEBUG");
}

void watchDebugOutput()
{
    if (!isDebuggingGl() || !epoxy_has_gl_extension("GL_KHR_debug"))
        return;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    // The compiler's messages are about the artist's code, and reach them through its log.
    glDebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
    glDebugMessageCallback(abortOn, nullptr);
}

void failForOldGl()
{
    throw MachineError(QCoreApplication::translate(
        "GlContext", "Sward needs OpenGL 3.3 or newer, and the graphics driver does not offer it. "
                     "Updating the driver may help."));
}

void failToActivate()
{
    throw MachineError(QCoreApplication::translate(
        "GlContext", "The graphics driver refused to activate an OpenGL context."));
}

void requireBaselineGl()
{
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33)
        throw MachineError(
            QCoreApplication::translate(
                "GlContext", "Sward needs OpenGL 3.3 or newer, but the graphics driver offers %1 on %2.")
                .arg(glString(GL_VERSION), glString(GL_RENDERER)));
}

GlPath choosePath(std::optional<GlPath> forced)
{
    const bool hasCompute = epoxy_gl_version() >= 43;
    if (forced == GlPath::Compute && !hasCompute)
        throw MachineError(
            QCoreApplication::translate("GlContext",
                                        "OpenGL 4.3 was asked for, but the graphics driver offers %1 on %2.")
                .arg(glString(GL_VERSION), glString(GL_RENDERER)));
    return forced.value_or(hasCompute ? GlPath::Compute : GlPath::Baseline);
}

QString glRendererName()
{
    return glString(GL_RENDERER);
}

QString describeDriver()
{
    QStringList lines;
    for (const auto &[label, name] : {std::pair{"vendor", GL_VENDOR},
                                      {"renderer", GL_RENDERER},
                                      {"OpenGL", GL_VERSION},
                                      {"GLSL", GL_SHADING_LANGUAGE_VERSION}})
        lines.append(QString(label).leftJustified(10) + glString(name));
    QStringList limits;
    for (const auto &[label, name] : {std::pair{"texture side", GL_MAX_TEXTURE_SIZE},
                                      {"texture units", GL_MAX_TEXTURE_IMAGE_UNITS},
                                      {"vertex uniforms", GL_MAX_VERTEX_UNIFORM_COMPONENTS},
                                      {"fragment uniforms", GL_MAX_FRAGMENT_UNIFORM_COMPONENTS},
                                      {"samples", GL_MAX_SAMPLES}}) {
        GLint most = 0;
        glGetIntegerv(name, &most);
        limits.append(QStringLiteral("%1 %2").arg(label).arg(most));
    }
    return (lines << "limits    " + limits.join(", ")).join(u'\n');
}

bool isSoftwareGl()
{
    const QString renderer = glRendererName();
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                               [&](const char *name) { return renderer.contains(QLatin1String(name)); });
}

} // namespace sward
