// Qt 6.4 makes no context without a display; EGL's surfaceless platform does.
#include "core/faults/system_error.h"
#include "viewport/gl/context.h"

#include <QCoreApplication>
#include <array>
#define EGL_NO_X11
#include <epoxy/egl.h>

namespace sward {
namespace {

class HeadlessContext : public GlContext {
    Q_DECLARE_TR_FUNCTIONS(HeadlessContext)

public:
    HeadlessContext()
    {
        if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
            m_display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        if (m_display == EGL_NO_DISPLAY || !eglInitialize(m_display, nullptr, nullptr))
            throw MachineError(
                tr("Sward needs OpenGL 3.3 or newer through EGL to render with no display, and "
                   "found no driver for it. On Debian, install libegl-mesa0 and libgl1-mesa-dri."));
        eglBindAPI(EGL_OPENGL_API);
        // Some drivers give exactly the version that is asked for.
        for (const EGLint major : {4, 3}) {
            const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, major, EGL_CONTEXT_MINOR_VERSION,
                                                3, EGL_NONE};
            if (m_context == EGL_NO_CONTEXT)
                m_context = eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
        }
        if (m_context == EGL_NO_CONTEXT)
            failForOldGl();
        HeadlessContext::makeCurrent();
        watchDebugOutput();
    }

    ~HeadlessContext() override
    {
        if (eglGetCurrentContext() == m_context)
            HeadlessContext::doneCurrent();
        eglDestroyContext(m_display, m_context);
    }

    void makeCurrent() override
    {
        eglBindAPI(EGL_OPENGL_API);
        if (!eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context))
            failToActivate();
    }

    void doneCurrent() override { eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT); }

private:
    EGLDisplay m_display = EGL_NO_DISPLAY;
    EGLContext m_context = EGL_NO_CONTEXT;
};

} // namespace

std::unique_ptr<GlContext> createHeadlessContext()
{
    return std::make_unique<HeadlessContext>();
}

} // namespace sward
