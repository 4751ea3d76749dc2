#include "core/targets/textures/textures_target.h"

#include "core/assets/image_file.h"
#include "core/bundle/layer_code.h"
#include "core/bundle/specimen.h"
#include "core/export/export_text.h"
#include "core/look/json_text.h"
#include "core/scene/motion.h"
#include "core/scene/roles.h"
#include "core/targets/textures/tiling.h"

#include <QJsonArray>
#include <QPainter>
#include <glm/glm.hpp>

namespace sward {
namespace {

constexpr int mapSide = 512;
constexpr int frameSide = 128;
constexpr int framesAcross = 8;
constexpr int frameCount = framesAcross * framesAcross;
constexpr int sheetColumns = 4;
const QJsonArray sheetCells{"short grass", "tall grass",    "grass in a gust", "untinted card",
                            "flower",      "second flower", "seed head",       "sprig"};

/// The wind or the clouds.
struct Weather {
    QString group;
    QPointF place;
    double meters = 32;
    double seconds = 8;
};

/// A square that is a quarter larger than its tile, to have something to overlap.
Texels bakeLarger(const Snapshot &snapshot, Baker &baker, Bake bake, const GroundSquare &tile)
{
    const int larger = tile.pixels + tile.pixels / 4;
    const double texel = tile.meters / tile.pixels;
    bake.size = {larger, larger};
    bake.uniforms["map_square"] = {tile.place.x(), tile.place.y(), larger * texel / 2, texel};
    return {larger, larger, finiteTexels(baker.draw(snapshot, bake))};
}

/// Each value becomes `value * scale + offset`, of which 0..1 is kept.
QImage toPicture(const Texels &texels, const glm::vec4 &scale = glm::vec4(1),
                 const glm::vec4 &offset = glm::vec4(0))
{
    QImage picture(texels.width, texels.height, QImage::Format_RGBX8888);
    std::ranges::transform(
        texels.values, reinterpret_cast<glm::u8vec4 *>(picture.bits()), [&](const glm::vec4 &value) {
            return glm::u8vec4(glm::clamp(glm::vec3(value * scale + offset), 0.0F, 1.0F) * 255.0F + 0.5F,
                               255);
        });
    return picture;
}

/// Pictures of one size and of four bytes a texel, row by row.
QImage toSheet(const QList<QImage> &cells, int across)
{
    const QImage &first = cells.first();
    QImage sheet(first.width() * across, first.height() * int(cells.size()) / across, first.format());
    // QPainter would premultiply, and lose the color of clear texels.
    for (int cell = 0; cell < cells.size(); ++cell) {
        for (int y = 0; y < first.height(); ++y)
            std::copy_n(cells[cell].constScanLine(y), first.bytesPerLine(),
                        sheet.scanLine(cell / across * first.height() + y) +
                            cell % across * first.bytesPerLine());
    }
    return sheet;
}

void addPicture(ExportFiles &files, const QString &name, const QImage &picture)
{
    files[name + ".png"] = {encodeImage(picture, name + ".png")};
}

/// Four of the group's largest cells, and the time that it takes to cross them.
Weather planWeather(const Snapshot &snapshot, const QString &group, QPointF place)
{
    Weather weather{group, place};
    double largest = 0;
    for (const Phase &phase : snapshot.library->phases) {
        const Parameter *speed = snapshot.library->parameter(phase.speed);
        const double cell = std::abs(snapshot.values[phase.scale].toDouble());
        if (!speed || speed->group != group || phase.direction.isEmpty() || cell <= largest)
            continue;
        largest = cell;
        weather.meters = std::ceil(4 * cell);
        const double metersASecond = std::max(std::abs(snapshot.values[phase.speed].toDouble()), 0.01);
        weather.seconds = std::clamp(std::round(weather.meters / metersASecond), 2.0, 60.0);
    }
    if (const double own = loopLength(snapshot); own > 0)
        weather.seconds = own;
    return weather;
}

Texels bakeMap(const Snapshot &snapshot, Baker &baker, const Weather &weather, int side, double seconds)
{
    const Bake bake{.stage = "export/textures/" + weather.group + ".frag", .seconds = seconds};
    const Texels larger = bakeLarger(snapshot, baker, bake, {weather.place, weather.meters, side});
    return weather.group == u"clouds" ? interlockedTile(larger, side) : blendedTile(larger, side);
}

std::vector<Texels> bakeLoop(const Snapshot &looping, Baker &baker, const Weather &weather)
{
    const auto frameAt = [&](double share) {
        return bakeMap(looping, baker, weather, frameSide, share * weather.seconds);
    };
    std::vector<Texels> frames;
    for (int frame = 0; frame < frameCount; ++frame)
        frames.push_back(frameAt(double(frame) / frameCount));

    // Phases close the loop by themselves. What GLSL that reads the time leaves open is made up gradually.
    const Texels end = frameAt(1 - 1e-6);
    constexpr int closing = frameCount / 4;
    for (int step = 1; step < closing; ++step) {
        std::vector<glm::vec4> &values = frames[frameCount - closing + step].values;
        for (size_t index = 0; index < values.size(); ++index)
            values[index] += (frames[0].values[index] - end.values[index]) * (float(step) / closing);
    }
    return frames;
}

/// Returns its entry in textures.json.
QJsonObject addWeather(ExportFiles &files, const ExportJob &job, const QString &group)
{
    const Weather weather = planWeather(job.snapshot, group, job.ground.place);
    Snapshot looping = job.snapshot;
    setLoopLength(looping, weather.seconds);
    std::vector<Texels> maps = bakeLoop(looping, job.baker, weather);
    maps.push_back(bakeMap(job.snapshot, job.baker, weather, mapSide, 0));

    QJsonObject description{{"meters", weather.meters}, {"seconds", weather.seconds}, {"frames", frameCount}};
    glm::vec4 scale(1);
    glm::vec4 offset(0);
    if (group == u"wind") {
        float bend = 0.5F;
        for (const Texels &map : maps) {
            for (const glm::vec4 &value : map.values)
                bend = std::max({bend, std::abs(value.x), std::abs(value.y)});
        }
        bend = std::ceil(2 * bend) / 2;
        description["bend"] = bend;
        scale = {0.5F / bend, 0.5F / bend, 1, 1};
        offset = {0.5F, 0.5F, 0, 0};
    }
    QList<QImage> pictures;
    for (const Texels &map : maps)
        pictures.append(toPicture(map, scale, offset));
    addPicture(files, group, pictures.takeLast());
    addPicture(files, group + "_loop", toSheet(pictures, framesAcross));
    return description;
}

/// The job's square, on a grid of whole texels. The pixel style gets one texel for each of its pixels, or the
/// tile's edge would cut through them, and so its tile may span more.
GroundSquare fittedGround(const ExportJob &job)
{
    GroundSquare ground = job.ground;
    const Bake grain{"export/textures/grain.frag",
                     {1, 1},
                     {{"sward_texel_side", glm::vec4(ground.meters / ground.pixels)}}};
    ground.meters *= std::max(std::round(finiteTexels(job.baker.draw(job.snapshot, grain)).front().x), 1.0F);
    const double texel = ground.meters / ground.pixels;
    ground.place = QPointF((ground.place / texel).toPoint()) * texel;
    return ground;
}

QImage bakeGround(const ExportJob &job, const GroundSquare &ground, const BakeUniforms &uniforms)
{
    const Bake bake{.stage = "export/textures/ground.frag", .uniforms = uniforms};
    return toPicture(splicedTile(bakeLarger(job.snapshot, job.baker, bake, ground), ground.pixels));
}

void addGrass(ExportFiles &files, const ExportJob &job, const GroundSquare &ground)
{
    const QList<Layer> layers = exportedLayers(job.snapshot);
    BakeUniforms uniforms = tuftUniforms(job);
    uniforms["sward_specimen_place"] = {ground.place.x(), ground.place.y(), 0, 0};
    for (const QString suffix : {"", "_albedo"}) {
        uniforms["sward_engine_light"] = glm::vec4(suffix.isEmpty() ? 0 : 1);
        addPicture(files, "ground" + suffix, bakeGround(job, ground, uniforms));
        QList<QImage> cells;
        for (int cell = 0; cell < sheetCells.size(); ++cell) {
            uniforms["card_cell"] = glm::vec4(cell);
            cells.append(bakeCutoutPicture(job, "export/textures/card.frag", uniforms));
        }
        addPicture(files, "cards" + suffix, toSheet(cells, sheetColumns));
        for (qsizetype number = 0; number < layers.size(); ++number)
            addPicture(files, "layers/" + layers[number].id + suffix,
                       bakeCutoutPicture(job, "export/textures/mark.frag", uniforms, {}, number));
    }
}

void addStrips(ExportFiles &files, const ExportJob &job)
{
    for (const Parameter &parameter : job.snapshot.library->parameters) {
        if (parameter.atlasRow < 0)
            continue;
        const bool isPalette = parameter.kind == ValueKind::Palette;
        const qsizetype entries =
            isPalette ? job.snapshot.values[parameter.name].toArray().size() : atlasWidth;
        const QImage strip = job.baker.draw(
            job.snapshot, {"export/textures/strip.frag",
                           {atlasWidth, 16},
                           {{"strip_row", glm::vec4(parameter.atlasRow)},
                            {"strip_entries", glm::vec4(entries)},
                            {"strip_is_curve", glm::vec4(parameter.kind == ValueKind::Curve)}}});
        addPicture(files, "gradients/" + parameter.name, strip.convertToFormat(QImage::Format_RGBX8888));
    }
}

QString describeWidening(const GroundSquare &ground)
{
    return Exports::tr("The pixel style needs one texel for each of its pixels, so the ground spans %L1 m.")
        .arg(ground.meters);
}

ExportFiles write(const ExportJob &job)
{
    const GroundSquare ground = fittedGround(job);
    if (ground.meters != job.ground.meters)
        job.remark(describeWidening(ground));
    ExportFiles files;
    addGrass(files, job, ground);
    addStrips(files, job);
    const QJsonObject measures{{"ground", QJsonObject{{"meters", ground.meters},
                                                      {"pixels", ground.pixels},
                                                      {"x", job.ground.place.x()},
                                                      {"z", job.ground.place.y()}}},
                               {"wind", addWeather(files, job, "wind")},
                               {"clouds", addWeather(files, job, "clouds")},
                               {"cards", QJsonObject{{"across", sheetColumns}, {"cells", sheetCells}}}};
    Blanks blanks{{"name", commentText(job.snapshot.look.name)}};
    for (const QString &picture : measures.keys()) {
        for (const QString &key : measures[picture].toObject().keys())
            blanks[picture + ' ' + key] = QString::number(measures[picture][key].toDouble());
    }
    files["textures.json"] = {formatJson(measures).toUtf8()};
    files["README.md"] = {fillExportFile("textures/README.md", blanks)};
    return files;
}

ExportPreview preview(const ExportJob &job)
{
    constexpr int shownSide = 320;
    constexpr int repeats = 5;
    const GroundSquare ground = fittedGround(job);
    const QImage tile =
        bakeGround(job, ground, tuftUniforms(job))
            .scaled(shownSide, shownSide, Qt::IgnoreAspectRatio,
                    ground.pixels > shownSide ? Qt::SmoothTransformation : Qt::FastTransformation);
    QImage row(repeats * shownSide, shownSide, QImage::Format_RGB32);
    QPainter(&row).fillRect(row.rect(), tile);
    return {row, ground.meters == job.ground.meters
                     ? Exports::tr("ground.png, which repeats every %L1 m").arg(ground.meters)
                     : describeWidening(ground)};
}

QStringList omissions(const Snapshot &snapshot)
{
    QStringList omitted{
        Exports::tr("These are pictures: no shader, mesh or parameter comes with them."),
        Exports::tr("Each map repeats one square of the field, so whatever varies beyond that is lost."),
        Exports::tr(
            "The ground is lit as if it were level, in still air, with no trails, shadows or haze, and "
            "without the Pixel art card."),
        Exports::tr("The grass takes no notice of paint, water, paths, soil, sand or rock.")};
    const Look &look = snapshot.look;
    if (!look.graph.wires.isEmpty() || !look.graph.layers.isEmpty() || !look.modules.isEmpty())
        omitted.prepend(
            Exports::tr("Wires, layers and your own code still follow the land, so a slope or a bank "
                        "in the square repeats with it. Choose an even place."));
    if (cardCells(snapshot) > 1)
        omitted.append(Exports::tr("The cards show only the first plant of your atlas."));
    return omitted + hiddenLayerOmissions(snapshot);
}

} // namespace

ExportTarget texturesTarget()
{
    return {.name = "textures",
            .title = Exports::tr("Textures"),
            .summary = Exports::tr("A tiling ground, looping wind and cloud maps, gradient strips and a card "
                                   "atlas, for any engine."),
            .omissions = omissions,
            .write = write,
            .takesGround = true,
            .preview = preview};
}

} // namespace sward
