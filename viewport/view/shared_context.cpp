#include <epoxy/gl.h> // Before Qt's own GL headers.

#include "viewport/view/shared_context.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <mutex>

namespace sward {
namespace {

/// A driver can deadlock while contexts are made and deleted on several threads at once, as Wine's does.
[[nodiscard]] std::unique_lock<std::mutex> lockLifetimes()
{
    static std::mutex lifetimes;
    return std::unique_lock(lifetimes);
}

class SharedContext : public GlContext {
public:
    SharedContext(ShareGroup group, std::function<void()> onLost)
        : m_group(std::move(group)), m_onLost(std::move(onLost))
    {
        m_surface->create();
    }

    ~SharedContext() override
    {
        const auto lock = lockLifetimes();
        m_context.reset();
    }

    void makeCurrent() override
    {
        if (!m_context)
            return start(m_group.get());
        // On some platforms Qt reads the reset itself, and then refuses.
        if (m_context->makeCurrent(m_surface.get()) &&
            (!m_reportsResets || glGetGraphicsResetStatusARB() == GL_NO_ERROR))
            return;
        if (m_onLost)
            m_onLost();
        start(nullptr);
    }

    void doneCurrent() override
    {
        if (m_context)
            m_context->doneCurrent();
    }

private:
    void start(QOpenGLContext *group)
    {
        const auto lock = lockLifetimes();
        m_context.reset();
        auto context = std::make_unique<QOpenGLContext>();
        context->setShareContext(group);
        // Some drivers give exactly the version that is asked for.
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setVersion(4, 3);
        context->setFormat(format);
        if (!context->create() || context->shareContext() != group) {
            context->setFormat(QSurfaceFormat::defaultFormat());
            context->setShareContext(group);
            context->create();
        }
        if (!context->isValid() || !context->makeCurrent(m_surface.get()))
            failForOldGl();
        requireBaselineGl(); // Qt takes an older context rather than none.
        m_context = std::move(context);
        // Without a group this is the stand-in for a lost context, to which every old name is an error.
        if (group)
            watchDebugOutput();
        m_reportsResets = epoxy_has_gl_extension("GL_ARB_robustness");
    }

    ShareGroup m_group;
    std::function<void()> m_onLost;
    bool m_reportsResets = false;
    // Only the GUI thread may delete a surface.
    std::unique_ptr<QOffscreenSurface, QScopedPointerDeleteLater> m_surface{new QOffscreenSurface};
    std::unique_ptr<QOpenGLContext> m_context;
};

} // namespace

void prepareSharedContexts()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL); // Under Wayland, Qt may choose OpenGL ES otherwise.
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

ShareGroup windowShareGroup()
{
    return {QOpenGLContext::globalShareContext(), [](QOpenGLContext *) {}};
}

ShareGroup createShareGroup()
{
    ShareGroup group(new QOpenGLContext, QScopedPointerDeleteLater());
    group->create();
    return group;
}

std::unique_ptr<GlContext> createSharedContext(ShareGroup group, std::function<void()> onLost)
{
    return std::make_unique<SharedContext>(std::move(group), std::move(onLost));
}

} // namespace sward
