#include "app/window/bookmark.h"

#include "app/editor/editor_panel.h"
#include "app/inspector/outline_panel.h"
#include "app/layers/layers_panel.h"
#include "core/look/document.h"
#include "core/look/look_file.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QSettings>

namespace sward {
namespace {

constexpr auto lastLookKey = "bookmark/look";
constexpr auto marksKey = "bookmark/places"; // One for each look, the newest first.
constexpr int mostMarks = 40;

/// Empty for a look that has no file and is no built-in one.
QString sourceOf(const Look &look)
{
    if (!look.path.isEmpty())
        return look.path;
    return builtInLooks().contains(look.name.toLower()) ? look.name.toLower() : QString();
}

/// Empty for a look that was never open.
QVariantMap markOf(const Look &look)
{
    for (const QVariant &mark : QSettings().value(marksKey).toList()) {
        if (mark.toMap()["look"] == sourceOf(look))
            return mark.toMap();
    }
    return {};
}

QString keyOf(const ViewPane &pane)
{
    return pane.view() == ViewKind::Field ? "field" : "topdown";
}

/// The name of the look's camera that the pane follows, or else the numbers of its own.
QVariant viewOf(const ViewPane &pane)
{
    if (!pane.cameraName().isEmpty())
        return pane.cameraName();
    const Camera &camera = pane.camera();
    return QVariantList{camera.target.x, camera.target.y, camera.target.z, camera.yaw,
                        camera.pitch,    camera.distance, camera.fov,      camera.orthographic};
}

std::optional<Camera> cameraFrom(const QVariantList &numbers)
{
    const auto at = [&](int index) { return numbers.value(index).toDouble(); };
    const Camera camera{{at(0), at(1), at(2)}, at(3), at(4), at(5), at(6), numbers.value(7).toBool()};
    return camera.distance > 0 && camera.fov > 0 ? std::optional(camera) : std::nullopt;
}

} // namespace

Bookmark::Bookmark(Document &document, Viewport &viewport, EditorPanel &editor, LayersPanel &layers,
                   OutlinePanel &outline, QObject *parent)
    : QObject(parent), m_document(document), m_viewport(viewport), m_editor(editor), m_layers(layers),
      m_outline(outline)
{
    connect(&viewport, &Viewport::frameShown, this, &Bookmark::place, Qt::SingleShotConnection);
    connect(&document, &Document::saved, this, &Bookmark::place);
    connect(&document, &Document::replaced, this, &Bookmark::reopen);
    connect(&document, &Document::replaced, this, &Bookmark::place, Qt::QueuedConnection);
    reopen();
}

QString Bookmark::takeLook()
{
    QSettings settings;
    const QString look = settings.value(lastLookKey).toString();
    settings.remove(lastLookKey);
    settings.sync();
    return look;
}

void Bookmark::resume()
{
    const QVariantMap mark = markOf(m_document.look());
    m_outline.pick(mark["selected"].toString());
    m_layers.select(mark["layer"].toString());
    m_viewport.setViewLayout(ViewLayout(std::clamp(mark["layout"].toInt(), 0, int(ViewLayout::Split))));
    if (mark.contains("pausedAt")) {
        m_viewport.playback().setPlaying(false);
        m_viewport.playback().seek(mark["pausedAt"].toDouble());
    }
    returnTo(mark);
}

void Bookmark::reopen()
{
    // A built-in look is a fresh start, each time that it is chosen.
    if (!m_document.look().path.isEmpty())
        returnTo(markOf(m_document.look()));
}

void Bookmark::returnTo(const QVariantMap &mark)
{
    if (mark.isEmpty())
        return;
    m_editor.openOnly(mark["tabs"].toStringList(), mark["tab"].toString());
    restoreCameras(mark);
    if (!m_document.isLoading())
        return;

    // A level that is still being read resets the cameras when it arrives.
    auto *waiting = new QObject(this);
    connect(&m_document, &Document::replaced, waiting, [waiting] { delete waiting; });
    connect(&m_document, &Document::shownChanged, waiting, [this, mark, waiting] {
        if (!m_document.snapshot()->level && m_document.isLoading())
            return;
        if (m_document.snapshot()->level)
            restoreCameras(mark);
        m_document.disconnect(waiting);
    });
}

void Bookmark::place() const
{
    QVariantMap mark{{"look", sourceOf(m_document.look())}, {"layout", int(m_viewport.viewLayout())},
                     {"tabs", m_editor.openModules()},      {"tab", m_editor.currentModule()},
                     {"selected", m_outline.selected()},    {"layer", m_layers.selected()}};
    for (const ViewPane *pane : m_viewport.panes())
        mark[keyOf(*pane)] = viewOf(*pane);
    if (!m_viewport.playback().isPlaying())
        mark["pausedAt"] = m_viewport.playback().seconds();
    QSettings settings;
    QVariantList marks = settings.value(marksKey).toList();
    marks.removeIf([&](const QVariant &other) { return other.toMap()["look"] == mark["look"]; });
    marks.prepend(mark);
    settings.setValue(marksKey, marks.mid(0, mostMarks));
    settings.setValue(lastLookKey, mark["look"]);
}

void Bookmark::restoreCameras(const QVariantMap &mark)
{
    for (ViewPane *pane : m_viewport.panes()) {
        const QVariant view = mark[keyOf(*pane)];
        if (const std::optional<Camera> camera = cameraFrom(view.toList()))
            pane->setCamera(*camera);
        else
            m_viewport.useCamera(pane->view(), view.toString());
    }
}

} // namespace sward
