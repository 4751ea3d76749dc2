// Qt's offscreen surface needs an application object and its thread. A hidden window of WGL's needs neither.
#include "viewport/gl/context.h"

#include <array>
#include <qt_windows.h>

namespace sward {
namespace {

using Window = std::unique_ptr<std::remove_pointer_t<HWND>, decltype(&DestroyWindow)>;
/// Deleting a context also ends its being current.
using Wgl = std::unique_ptr<std::remove_pointer_t<HGLRC>, decltype(&wglDeleteContext)>;

/// Null if the driver has no OpenGL 3.3.
HGLRC createCoreContext(HDC device)
{
    // Only a context of the old kind tells how to make a newer one.
    const Wgl old(wglCreateContext(device), wglDeleteContext);
    if (!old || !wglMakeCurrent(device, old.get()))
        return nullptr;
    const auto create = reinterpret_cast<HGLRC(WINAPI *)(HDC, HGLRC, const int *)>(
        reinterpret_cast<void *>(wglGetProcAddress("wglCreateContextAttribsARB")));
    constexpr int majorVersion = 0x2091; // From WGL_ARB_create_context, whose default profile is the core.
    constexpr int minorVersion = 0x2092;
    // Some drivers give exactly the version that is asked for.
    for (const int major : {4, 3}) {
        const std::array version{majorVersion, major, minorVersion, 3, 0};
        if (HGLRC context = create ? create(device, nullptr, version.data()) : nullptr)
            return context;
    }
    return nullptr;
}

class WglContext : public GlContext {
public:
    WglContext()
    {
        const PIXELFORMATDESCRIPTOR format{.nSize = sizeof(PIXELFORMATDESCRIPTOR),
                                           .nVersion = 1,
                                           .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                           .iPixelType = PFD_TYPE_RGBA,
                                           .cColorBits = 32};
        if (m_window && SetPixelFormat(m_device, ChoosePixelFormat(m_device, &format), &format))
            m_context.reset(createCoreContext(m_device));
        if (!m_context)
            failForOldGl();
        WglContext::makeCurrent();
        watchDebugOutput();
    }

    void makeCurrent() override
    {
        if (wglGetCurrentContext() != m_context.get() && !wglMakeCurrent(m_device, m_context.get()))
            failToActivate();
    }

    void doneCurrent() override { wglMakeCurrent(nullptr, nullptr); }

private:
    Window m_window{CreateWindowW(L"STATIC", L"", WS_POPUP | WS_CLIPCHILDREN | WS_CLIPSIBLINGS, 0, 0, 1, 1,
                                  nullptr, nullptr, nullptr, nullptr),
                    DestroyWindow};
    HDC m_device = GetDC(m_window.get()); ///< It goes with the window.
    Wgl m_context{nullptr, wglDeleteContext};
};

} // namespace

std::unique_ptr<GlContext> createHeadlessContext()
{
    return std::make_unique<WglContext>();
}

} // namespace sward
