// Draws a `glsl` export with plain OpenGL, as a studio's own engine would. It shares no code with viewport/.
#pragma once
#include "tests/viewport/support/plain_scene.h"
#include "viewport/gl/context.h"

#include <QImage>
#include <QMap>

namespace sward::test {

/// By path inside an export's folder.
using FolderContents = QMap<QString, QByteArray>;

struct PlainDraw {
    QByteArray vertex;
    QByteArray fragment;
    Numbers uniforms;
    std::vector<glm::vec3> runs;
    std::vector<glm::vec3> corners;
    std::vector<unsigned> triangles;
};

class PlainHost {
public:
    PlainHost();

    /// `extra` uniforms come after the scene's. Aborts if a shader does not compile.
    [[nodiscard]] QImage draw(const FolderContents &folder, const QString &camera, QSize size, double seconds,
                              const Numbers &extra = {});
    /// What these draws write, as RGBX32FPx4. `textures` are described as in the manifest.
    [[nodiscard]] QImage play(const FolderContents &folder, const QJsonArray &textures,
                              const QList<PlainDraw> &draws, QSize size);
    /// What a whole fragment shader writes to each pixel, row by row from the bottom.
    [[nodiscard]] std::vector<glm::vec4> shade(const QByteArray &fragment, QSize size,
                                               const Numbers &uniforms);

private:
    void begin(QSize size);
    unsigned use(const QByteArray &vertex, const QByteArray &fragment);

    std::unique_ptr<GlContext> m_context = createHeadlessContext();
    std::array<unsigned, 2> m_renderbuffers{}; ///< Color and depth.
    std::array<unsigned, 3> m_buffers{};       ///< Corners, runs and triangles.
    QHash<QByteArray, unsigned> m_programs;    ///< By their text.
};

} // namespace sward::test
