#include "tests/viewport/support/plain_scene.h"

#include <QColor>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

namespace sward::test {
namespace {

template <int Length, typename Number>
QList<float> listed(const glm::vec<Length, Number> &vector)
{
    const glm::vec<Length, float> narrow(vector);
    return {&narrow.x, &narrow.x + Length};
}

glm::dvec3 vectorOf(const QJsonValue &numbers)
{
    return {numbers[0].toDouble(), numbers[1].toDouble(), numbers[2].toDouble()};
}

glm::dvec4 travel(const glm::dvec2 &velocity, double seconds, double loop)
{
    constexpr double fullTurn = 2 * std::numbers::pi;
    if (loop <= 0)
        return {glm::mod(velocity * seconds + 512.0, 1024.0) - 512.0, 0, 0};
    const double share = glm::fract(seconds / loop);
    const glm::dvec2 lap = velocity * loop;
    if (glm::length(lap) < 1) {
        const glm::dvec2 aside(-lap.y, lap.x);
        return {(lap * std::sin(fullTurn * share) + aside * (1 - std::cos(fullTurn * share))) / fullTurn, 0,
                0};
    }
    const glm::dvec2 whole = glm::round(lap * std::max(1.0, 2 / glm::length(lap)));
    return {whole * share, whole};
}

glm::dvec2 alongPath(const QJsonArray &path, double share)
{
    const qsizetype points = path.size() / 2;
    const double at = glm::fract(share) * double(points);
    const auto point = [&](qsizetype index) {
        return glm::dvec2(path[index % points * 2].toDouble(), path[index % points * 2 + 1].toDouble());
    };
    return glm::mix(point(qsizetype(at)), point(qsizetype(at) + 1), glm::fract(at));
}

} // namespace

PlainScene::PlainScene(const QJsonObject &manifest, const QString &camera, QSize size, double seconds)
    : m_manifest(manifest)
{
    setParameters();
    setCamera(manifest["cameras"][camera].toObject(), size);
    setPhases(seconds);
    setTrails(seconds);
    m_uniforms.insert(evaluate(manifest["uniforms"].toObject()));
    const double around = glm::radians(role("sun_direction"));
    const double up = glm::radians(role("sun_height"));
    m_uniforms["view_to_sun"] =
        listed(glm::dvec3(std::cos(around) * std::cos(up), std::sin(up), -std::sin(around) * std::cos(up)));
}

void PlainScene::setParameters()
{
    for (const QJsonValue parameter : m_manifest["parameters"].toArray()) {
        const QString name = parameter["name"].toString();
        const QJsonValue given = parameter["value"];
        if (parameter["kind"] == "palette") {
            m_uniforms[name + "_count"] = {float(given.toArray().size())};
        } else if (parameter["kind"] == "color") {
            const QColor color = QColor::fromString(given.toString());
            m_uniforms[name] = listed(glm::convertSRGBToLinear(
                glm::vec4(color.redF(), color.greenF(), color.blueF(), color.alphaF())));
        } else if (parameter["kind"] == "vector") {
            m_uniforms[name] = listed(glm::dvec4(vectorOf(given), given[3].toDouble()));
        } else {
            m_uniforms[name] = {float(given.toDouble(given.toBool()))};
        }
    }
}

void PlainScene::setCamera(const QJsonObject &camera, QSize size)
{
    m_eye = vectorOf(camera["eye"]);
    const glm::dvec3 forward = vectorOf(camera["forward"]);
    const bool isParallel = camera["orthographic"].toBool();
    const double aspect = double(size.width()) / size.height();
    const double fov = glm::radians(camera["fov"].toDouble());
    const double half = isParallel ? camera["halfHeight"].toDouble() : std::tan(fov / 2);
    const double nearPlane = camera["near"].toDouble();
    const double farPlane = camera["far"].toDouble();
    m_clipFromWorld =
        (isParallel ? glm::ortho(-half * aspect, half * aspect, -half, half, nearPlane, farPlane)
                    : glm::perspective(fov, aspect, nearPlane, farPlane)) *
        glm::lookAt(m_eye, m_eye + forward, glm::dvec3(0, 1, 0));

    const glm::dvec2 axis = isParallel ? glm::dvec2(0, half) : glm::dvec2(half, 0);
    const glm::dvec3 middle = isParallel ? vectorOf(camera["target"]) : m_eye;
    m_lens = axis / 0.41421;
    m_middle = {middle.x, middle.z};
    m_parallelReach = isParallel ? std::hypot(half * aspect, (half + 15) / -forward.y) : 0;
    m_eyeHeight = m_eye.y - groundAt({m_eye.x, m_eye.z});
    m_altitude = m_lens.x * m_eyeHeight - m_lens.y * forward.y;

    const glm::mat4 narrow(m_clipFromWorld);
    m_uniforms["sward_clip_from_world"] = {&narrow[0].x, &narrow[0].x + 16};
    m_uniforms["view_eye"] = m_uniforms["detail_eye"] = listed(m_eye);
    m_uniforms["view_forward"] = listed(forward);
    m_uniforms["view_parallel"] = {float(isParallel)};
    m_uniforms["view_pixel"] = listed(2.0 * axis / double(size.height()));
    m_uniforms["detail_lens"] = listed(m_lens);
}

void PlainScene::setPhases(double seconds)
{
    const double loop = role("loop_length");
    m_uniforms["sward_time"] = {float(loop > 0 ? glm::mod(seconds, loop) : seconds)};
    for (const QJsonValue phase : m_manifest["phases"].toArray()) {
        const double scale = phase["scale"] == "" ? 1 : value(phase["scale"].toString());
        const double pace =
            scale == 0 ? 0 : value(phase["speed"].toString()) * phase["rate"].toDouble() / scale;
        const double angle = glm::radians(value(phase["direction"].toString()) + phase["turn"].toDouble());
        const double turns = loop > 0 ? glm::sign(pace) * std::max(std::round(std::abs(pace) * loop), 1.0) *
                                            glm::fract(seconds / loop)
                                      : pace * seconds;
        m_uniforms[phase["name"].toString()] =
            phase["direction"] == ""
                ? QList{float(glm::fract(turns))}
                : listed(travel(pace * glm::dvec2(std::cos(angle), -std::sin(angle)), seconds, loop));
    }
}

void PlainScene::setTrails(double seconds)
{
    const QJsonValue walkers = m_manifest.value("walkers");
    const double beat = role("walker_recovery") / 14;
    m_uniforms["trail_count"] = {float(walkers["paths"].toArray().size())};
    for (const QJsonValue path : walkers["paths"].toArray()) {
        std::vector<glm::dvec2> places;
        for (int step = 0; step < 16; ++step) {
            const double when = step == 0 ? seconds : (std::floor(seconds / beat) - (step - 1)) * beat;
            places.push_back(alongPath(path.toArray(), when / walkers["period"].toDouble()));
            m_uniforms["trail_steps"] += listed(glm::dvec4(places.back(), seconds - when, 0));
        }
        double radius = 0;
        for (const glm::dvec2 &place : places)
            radius = std::max(radius, glm::distance(place, places[8]));
        m_uniforms["trail_bounds"] += listed(glm::dvec4(places[8], radius + role("walker_reach"), 0));
    }
}

Numbers PlainScene::evaluate(const QJsonObject &terms) const
{
    Numbers numbers;
    for (const QString &name : terms.keys()) {
        for (const QJsonValue term : terms[name].toArray())
            numbers[name] += float((term["parameter"] == "" ? 1 : value(term["parameter"].toString())) *
                                   term["factor"].toDouble() *
                                   (1 + term["perMeter"].toDouble() * std::min(m_altitude, 30.0)));
    }
    return numbers;
}

double PlainScene::groundAt(const glm::dvec2 &place) const
{
    const QJsonValue land = m_manifest["land"];
    const int texels = land["texels"].toInt();
    const glm::dvec2 at =
        glm::clamp((place / land["side"].toDouble() + 0.5) * double(texels) - 0.5, 0.0, texels - 1.001);
    const auto height = [&](int x, int z) {
        return land["heights"][(int(at.y) + z) * texels + int(at.x) + x].toDouble();
    };
    const glm::dvec2 share = glm::fract(at);
    return glm::mix(glm::mix(height(0, 0), height(1, 0), share.x),
                    glm::mix(height(0, 1), height(1, 1), share.x), share.y);
}

bool PlainScene::isVisible(const glm::dvec2 &middle, double side) const
{
    // A ball around the tile's own ground culls more than an engine would, which keeps software GL quick.
    const glm::dvec4 center(middle.x, groundAt(middle), middle.y, 1);
    const double radius = side + m_manifest["land"]["reach"].toDouble();
    const glm::dvec4 depth = glm::row(m_clipFromWorld, 3);
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int index) {
        const glm::dvec4 plane = depth + glm::row(m_clipFromWorld, index / 2) * (index % 2 * 2 - 1.0);
        return glm::dot(plane, center) > -radius * glm::length(glm::dvec3(plane));
    });
}

Numbers PlainScene::uniforms(const QJsonObject &draw) const
{
    Numbers numbers = m_uniforms;
    numbers.insert(evaluate(m_manifest["beds"][draw["instances"].toString()]["uniforms"].toObject()));
    return numbers;
}

std::vector<glm::vec3> PlainScene::runs(const QJsonObject &draw) const
{
    std::vector<glm::vec3> runs;
    const QString kind = draw["instances"].toString();
    const QJsonValue bed = m_manifest["beds"][kind];
    if (!bed.isObject()) {
        const int count =
            kind == "once" ? 1 : int(kind == "trees" ? role("tree_count") : value("trail_count"));
        for (int number = 0; number < count; ++number)
            runs.emplace_back(0, 0, number);
        return runs;
    }

    const Numbers set = uniforms(draw);
    const QList<float> range = set["sow_range"];
    const double tile = bed["tile"].toDouble();
    const double reach = m_parallelReach > 0 ? m_parallelReach : range[3] / m_lens.x;
    const glm::ivec2 first(glm::floor((m_middle - reach) / tile));
    const glm::ivec2 last(glm::floor((m_middle + reach) / tile));
    for (int k = first.y; k <= last.y; ++k) {
        for (int i = first.x; i <= last.x; ++i) {
            const glm::dvec2 least = glm::dvec2(i, k) * tile;
            const glm::dvec2 eye(m_eye.x, m_eye.z);
            const double flat = glm::distance(eye, glm::clamp(eye, least, least + tile));
            const double nearest = m_lens.x * std::hypot(flat, 0.7 * m_eyeHeight) + m_lens.y;
            const double farthest = nearest + m_lens.x * (1.5 * tile + 0.5 * m_eyeHeight + 0.1 * flat);
            const double fade = glm::smoothstep<double>(range[0], range[1], farthest) *
                                (1 - glm::smoothstep<double>(range[2], range[3], nearest));
            const double plants =
                set["sow_density"][0] * bed["most"].toDouble() * tile * tile * fade *
                std::pow(std::min(set["sow_thinning"][0] / nearest, 1.0), set["sow_thinning"][1]);
            const int level = nearest < set["sow_levels"][0] ? 0 : nearest < set["sow_levels"][1] ? 1 : 2;
            if (!draw["levels"].toArray().contains(level) || !isVisible(least + tile / 2, tile))
                continue;
            for (int plant = 0; plant < plants - 0.5; plant += bed["run"].toInt())
                runs.emplace_back(i, k, plant);
        }
    }
    return runs;
}

} // namespace sward::test
