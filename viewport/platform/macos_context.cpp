// CGL makes a context on any thread, with no window and no application object.
#include "viewport/gl/context.h"

#include <OpenGL/OpenGL.h>
#include <array>

namespace sward {
namespace {

class CglContext : public GlContext {
public:
    CglContext()
    {
        // This profile is the newest that the Mac has, from 3.2 to 4.1.
        const std::array wanted{kCGLPFAOpenGLProfile, CGLPixelFormatAttribute(kCGLOGLPVersion_3_2_Core),
                                kCGLPFAAllowOfflineRenderers, CGLPixelFormatAttribute(0)};
        CGLPixelFormatObj format = nullptr;
        GLint screens = 0;
        if (CGLChoosePixelFormat(wanted.data(), &format, &screens) == kCGLNoError && format)
            CGLCreateContext(format, nullptr, &m_context);
        CGLDestroyPixelFormat(format);
        if (!m_context)
            failForOldGl();
        CglContext::makeCurrent();
        requireBaselineGl();
    }

    ~CglContext() override { CGLDestroyContext(m_context); }

    void makeCurrent() override
    {
        if (CGLSetCurrentContext(m_context) != kCGLNoError)
            failToActivate();
    }

    void doneCurrent() override { CGLSetCurrentContext(nullptr); }

private:
    CGLContextObj m_context = nullptr;
};

} // namespace

std::unique_ptr<GlContext> createHeadlessContext()
{
    return std::make_unique<CglContext>();
}

} // namespace sward
