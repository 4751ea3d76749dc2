#include "viewport/passes/look_inputs.h"

#include "core/assets/card_picture.h"
#include "core/files/file_io.h"
#include "core/scene/roles.h"
#include "core/scene/shader_values.h"

namespace sward {
namespace {

// A driver that runs out of memory may crash rather than say so. Room for its copy of the image, and for the
// work that follows, is therefore asked for first and given back untouched.
void requireRoomFor(const QImage &image, const QString &parameter)
{
    const qint64 bytes = image.sizeInBytes();
    try {
        const QByteArray room(bytes + std::min(bytes, 256 * megabyte), Qt::Uninitialized);
    } catch (const std::bad_alloc &) {
        throw InputError(Files::tr("There is not enough memory to draw %1, which is %2 × %3 pixels.")
                             .arg(parameter)
                             .arg(image.width())
                             .arg(image.height()));
    }
}

/// Sward reads images of 8193 pixels a side, and the oldest GPUs with OpenGL 3.3 stop at 8192.
QImage withinTextureLimit(const QImage &image)
{
    GLint most = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most);
    const QSize size = image.size().boundedTo({most, most});
    return size == image.size() ? image : image.scaled(size);
}

void uploadImage(Texture &texture, const QImage &image, ImageUse use)
{
    // Software GL reads even an image that a branch passes over, so an absent one is the cheapest to read.
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        texture.setOption(filter, image.isNull() ? GL_NEAREST : GL_LINEAR);
    if (image.isNull()) {
        const glm::vec4 clear(0);
        return texture.setImage(GL_RGBA8, {1, 1}, GL_FLOAT, &clear);
    }

    texture.setOption(GL_TEXTURE_WRAP_S, repeats(use) ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    texture.setOption(GL_TEXTURE_WRAP_T, repeats(use) ? GL_REPEAT : GL_CLAMP_TO_EDGE);

    const GLenum format =
        use == ImageUse::Height ? GL_R32F
        : use == ImageUse::Mesh || use == ImageUse::Plant || use == ImageUse::Cutout || use == ImageUse::Path
            ? GL_RGBA32F
        : use == ImageUse::Color ? GL_SRGB8_ALPHA8
        : image.depth() > 32     ? GL_RGBA16
                                 : GL_RGBA8;
    if (use == ImageUse::Cutout) {
        const QImage linear = linearCutout(image);
        return texture.setImage(format, linear.size(), GL_FLOAT, linear.constBits());
    }
    const GLenum type = image.depth() == 128  ? GL_FLOAT
                        : image.depth() == 64 ? GL_UNSIGNED_SHORT
                                              : GL_UNSIGNED_BYTE;
    texture.setImage(format, image.size(), type, image.constBits());
}

void fillTable(const NodeTable &table, Uniforms &uniforms)
{
    std::vector<glm::vec4> vectors(size_t(table.numbers.size()) / 4);
    for (int i = 0; i < table.numbers.size(); ++i) {
        const NodeTable::Number &number = table.numbers[i];
        const Uniforms::Value *value = uniforms.find(number.uniform);
        vectors[i / 4][i % 4] = value ? value->numbers.value(number.value) : float(number.value);
    }
    uniforms.set(table.name, std::span<const glm::vec4>(vectors));
}

} // namespace

Uniforms LookInputs::uniforms(const Snapshot &snapshot, double seconds, const PhaseOffsets &offsets)
{
    Uniforms uniforms;
    for (const Parameter &parameter : snapshot.library->parameters) {
        const QByteArray name = parameter.name.toUtf8();
        const QJsonValue value = snapshot.values[parameter.name];
        if (parameter.kind == ValueKind::Image) {
            const QImage image = snapshot.images.value(parameter.name);
            uniforms.set(name, textureOf(parameter, image));
            uniforms.set(name + "_size", glm::vec2(cellSize(image).width(), image.height()));
            if (parameter.imageUse == ImageUse::Cutout)
                uniforms.set(name + "_cells", double(cellCount(image)));
        } else if (parameter.kind == ValueKind::Palette) {
            uniforms.set(name + "_count", uniformValue(parameter, value));
        } else if (parameter.atlasRow < 0) {
            uniforms.set(name, uniformValue(parameter, value));
        }
    }
    std::erase_if(m_images, [&](const auto &entry) { return !snapshot.values.contains(entry.first); });

    for (const Phase &phase : snapshot.library->phases)
        uniforms.set(phase.name.toUtf8(), phaseAt(phase, snapshot, seconds, offsets));
    for (const NodeTable &table : snapshot.library->nodeTables)
        fillTable(table, uniforms);
    const double loop = loopLength(snapshot);
    uniforms.set("sward_time", loop > 0 ? glm::mod(seconds, loop) : seconds);
    uniforms.set("sward_card_cells", double(cardCells(snapshot)));
    m_level.setUniforms(snapshot.level, uniforms);
    updateAtlas(snapshot);
    uniforms.set("sward_atlas", m_atlas);
    return uniforms;
}

void LookInputs::updateAtlas(const Snapshot &snapshot)
{
    bool changed = false;
    for (const Parameter &parameter : snapshot.library->parameters) {
        if (parameter.atlasRow < 0)
            continue;
        if (parameter.atlasRow >= m_atlasRows.size()) {
            m_atlasRows.resize(parameter.atlasRow + 1);
            m_atlasTexels.resize(m_atlasRows.size() * atlasWidth);
        }
        const std::pair<ValueKind, QJsonValue> row{parameter.kind, snapshot.values[parameter.name]};
        if (std::exchange(m_atlasRows[parameter.atlasRow], row) == row)
            continue;
        fillAtlasRow(std::span(m_atlasTexels).subspan(size_t(parameter.atlasRow) * atlasWidth, atlasWidth),
                     row.first, row.second);
        changed = true;
    }
    if (changed)
        m_atlas.setImage(GL_RGBA32F, {atlasWidth, int(m_atlasRows.size())}, GL_FLOAT, m_atlasTexels.data());
}

const Texture &LookInputs::textureOf(const Parameter &parameter, const QImage &image)
{
    UploadedImage &uploaded = m_images[parameter.name];
    const std::pair source{image.cacheKey(), parameter.imageUse};
    if (uploaded.source != source) {
        requireRoomFor(image, parameter.name);
        uploadImage(uploaded.texture, withinTextureLimit(image), parameter.imageUse);
        uploaded.source = source;
    }
    return uploaded.texture;
}

} // namespace sward
