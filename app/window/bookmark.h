// Where the artist left off: the look, its view, the code's tabs and the selection. It is kept in the
// settings, so that a look's file holds nothing of the window.
#pragma once
#include <QObject>
#include <QVariantMap>

namespace sward {

class Document;
class EditorPanel;
class LayersPanel;
class OutlinePanel;
class Viewport;

class Bookmark : public QObject {
    Q_OBJECT

public:
    /// It is placed with the first picture, whenever a look is opened or saved, and by `place`.
    Bookmark(Document &document, Viewport &viewport, EditorPanel &editor, LayersPanel &layers,
             OutlinePanel &outline, QObject *parent);

    /// The last look as `openLook` takes it; empty if there is none. It is forgotten until the bookmark is
    /// placed again, so that a look which ends Sward as it opens does not do so at every start.
    [[nodiscard]] static QString takeLook();
    /// Brings back the view, a pause, the tabs and the selection. Call it once that look is open.
    void resume();
    void place() const;

private:
    /// A look from a file gets back the cameras and tabs that it had when it was last saved, or Sward was
    /// left.
    void reopen();
    void returnTo(const QVariantMap &mark);
    void restoreCameras(const QVariantMap &mark);

    Document &m_document;
    Viewport &m_viewport;
    EditorPanel &m_editor;
    LayersPanel &m_layers;
    OutlinePanel &m_outline;
};

} // namespace sward
