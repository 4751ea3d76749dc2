#include "tests/engines/support/stand_in_proof.h"

#include <QJsonArray>
#include <QProcess>
#include <glm/gtc/matrix_transform.hpp>

namespace sward::test {

SnapshotPtr awkwardlyNamed(const QString &look, const QJsonObject &values)
{
    Look named = proofSnapshot(look, values)->look;
    named.name = "</script>\"*/\n#error \\";
    return SnapshotBuilder().build(named);
}

SnapshotPtr seenFromAbove(QJsonObject values)
{
    values["terrain_roll"] = 0;
    values["detail_far"] = 30;
    values["card_reach"] = 40;
    values["color_ground_blend"] = 1;
    Look look = awkwardlyNamed("plain", values)->look;
    look.cameras["default"] = {.target = {2, 2, -2}, .yaw = 250, .pitch = 35, .distance = 11};
    return SnapshotBuilder().build(look);
}

QString printedBy(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAll().constData());
    return QString::fromUtf8(process.readAll());
}

QRect drawnPart(const QImage &picture)
{
    QRect part;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            part |= picture.pixel(x, y) == qRgb(0, 0, 0) ? QRect() : QRect(x, y, 1, 1);
    }
    return part;
}

QColor meanOfDrawn(const QImage &picture)
{
    return picture.copy(drawnPart(picture))
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

QRect pictureOfSlope(const QJsonValue &camera, bool risesTowardZ, double margin, double height)
{
    const auto vectorOf = [](const QJsonValue &v) {
        return glm::dvec3(v[0].toDouble(), v[1].toDouble(), v[2].toDouble());
    };
    const glm::dmat4 view =
        glm::lookAt(vectorOf(camera["eye"]), vectorOf(camera["target"]), glm::dvec3(0, 1, 0));
    const glm::dvec4 viewport(0, proofSize.height(), proofSize.width(), -proofSize.height());
    const glm::dmat4 lens =
        glm::perspective(glm::radians(camera["fov"].toDouble()), viewport.z / -viewport.w, 0.1, 100.0);
    QRect part;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec3 side(corner & 1, bool(corner & 2) == risesTowardZ, bool(corner & 2));
        glm::dvec3 point =
            slopeCorner + side * slopeSize + (2.0 * side - 1.0) * glm::dvec3(margin, 0, margin);
        point.y += corner & 4 ? height : 0;
        const glm::dvec3 pixel = glm::project(point, view, lens, viewport);
        part |= QRect(int(pixel.x), int(pixel.y), 1, 1);
    }
    return part;
}

} // namespace sward::test
