#include "core/scene/shader_values.h"

#include "core/assets/card_picture.h"
#include "core/assets/color.h"
#include "core/assets/curve.h"
#include "core/assets/gradient.h"
#include "core/modules/library.h"

#include <QJsonArray>

namespace sward {
namespace {

glm::vec4 colorOf(const QJsonValue &value)
{
    const QColor color = QColor::fromString(value.toString());
    return {toLinear(color), color.alphaF()};
}

glm::vec4 vectorOf(const QJsonArray &numbers)
{
    glm::vec4 vector(0);
    for (int index = 0; index < std::min<qsizetype>(numbers.size(), 4); ++index)
        vector[index] = float(numbers[index].toDouble());
    return vector;
}

} // namespace

glm::vec4 uniformValue(const Parameter &parameter, const QJsonValue &value)
{
    const auto scalar = [](auto number) { return glm::vec4(float(number), 0, 0, 0); };
    switch (parameter.kind) {
    case ValueKind::Toggle:
        return scalar(value.toBool());
    case ValueKind::Choice:
        return scalar(parameter.choices.indexOf(value.toString()));
    case ValueKind::Vector:
        return vectorOf(value.toArray());
    case ValueKind::Color:
        return colorOf(value);
    case ValueKind::Palette:
        return scalar(std::min<qsizetype>(value.toArray().size(), atlasWidth));
    default:
        return scalar(value.toDouble());
    }
}

void fillAtlasRow(std::span<glm::vec4> row, ValueKind kind, const QJsonValue &value)
{
    const auto fill = [&](const auto &texelAt) {
        for (int texel = 0; texel < atlasWidth; ++texel)
            row[texel] = glm::vec4(glm::vec3(texelAt(texel / (atlasWidth - 1.0))), 1);
    };
    if (kind == ValueKind::Gradient) {
        fill([gradient = Gradient::fromValue(value)](double t) { return gradient.at(t); });
    } else if (kind == ValueKind::Curve) {
        fill([curve = Curve::fromValue(value)](double t) { return float(curve.at(t)); });
    } else {
        const QJsonArray colors = value.toArray();
        for (int index = 0; index < std::min<qsizetype>(colors.size(), atlasWidth); ++index)
            row[index] = colorOf(colors[index]);
    }
}

QImage linearCutout(const QImage &picture)
{
    constexpr int largest = 1024;
    const QImage reduced =
        cellCount(picture) == 1 && (picture.width() > largest || picture.height() > largest)
            ? picture.scaled(largest, largest, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  .convertToFormat(QImage::Format_RGBA8888)
            : picture;
    QImage linear(reduced.size(), QImage::Format_RGBA32FPx4);
    for (int y = 0; y < reduced.height(); ++y) {
        auto *row = reinterpret_cast<glm::vec4 *>(linear.scanLine(y));
        for (int x = 0; x < reduced.width(); ++x) {
            const QColor color = reduced.pixelColor(x, y);
            row[x] = glm::vec4(toLinear(color), 1) * color.alphaF();
        }
    }
    return linear;
}

bool repeats(ImageUse use)
{
    return use == ImageUse::Color || use == ImageUse::Data;
}

} // namespace sward
