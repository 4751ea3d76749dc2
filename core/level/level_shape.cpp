#include "core/level/level_shape.h"

#include "core/assets/card_opacity.h"

#include <QHash>
#include <algorithm>
#include <meshoptimizer.h>
#include <numeric>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace sward {
namespace {

constexpr size_t mostPieceTriangles = 16384;

/// Far from the origin, a float is too coarse for grass, and the field does not reach. The level moves by
/// round numbers, so that what is painted on it stays in place while it is edited.
glm::dvec3 originFor(const glm::dvec3 &least, const glm::dvec3 &most)
{
    constexpr double nearOrigin = 128; // meters
    constexpr double step = 100;
    const glm::dvec3 size = most - least;
    const glm::dvec3 reach = glm::max(-least, most);
    glm::dvec3 origin = glm::round((least + most) / (2 * step)) * step;
    if (std::max(reach.x, reach.z) <= std::max(nearOrigin, 1.1 * std::max(size.x, size.z)))
        origin.x = origin.z = 0;
    if (least.y < step && most.y > -step)
        origin.y = 0;
    return origin;
}

QImage decodeTexture(const Material &material)
{
    constexpr int largestSide = 2048;
    QImage image = material.picture();
    const bool cutsOut = hasClearPixels(image);
    if (std::max(image.width(), image.height()) > largestSide)
        image = image.scaled(image.size().boundedTo({largestSide, largestSide}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    return image.convertToFormat(cutsOut ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
}

class ShapeBuilder {
public:
    ShapeBuilder(LevelShape &shape, const glm::dmat3 &metersFromFile)
        : m_shape(shape), m_metersFromFile(metersFromFile)
    {
    }

    void add(const MeshPart &source)
    {
        LevelPart part{source.groups + QStringList{source.name, source.material.name}, source.name,
                       materialOf(source.material), !source.colors[0].empty()};
        part.names.removeAll(QString());
        m_shape.nodeNames += source.groups + QStringList{source.name};

        m_vertices.clear();
        for (size_t index = 0; index < source.positions.size(); ++index) {
            const glm::vec4 color = part.hasVertexColors ? source.colors[0][index] : glm::vec4(1);
            m_vertices.push_back(
                {glm::vec3(m_metersFromFile * source.positions[index] - m_shape.origin),
                 source.uvs.empty() ? glm::vec2(0) : source.uvs[index],
                 glm::u16vec4(glm::round(glm::clamp(color, 0.0F, 1.0F) * 65535.0F)),
                 source.normals.empty()
                     ? glm::vec3(0)
                     : glm::vec3(glm::normalize(m_metersFromFile * glm::dvec3(source.normals[index])))});
        }
        std::vector<Triangle> triangles;
        double upward = 0;
        double downward = 0;
        for (size_t first = 0; first < source.indices.size(); first += 3) {
            const std::array corners{source.indices[first], source.indices[first + 1],
                                     source.indices[first + 2]};
            const auto at = [&](int corner) { return m_vertices[corners[corner]].position; };
            const glm::vec3 area = glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0F;
            (area.y > 0 ? upward : downward) += std::abs(area.y);
            m_shape.materials[part.material].area += glm::length(area);
            m_shape.facing += glm::abs(area);
            triangles.push_back({corners, at(0) + at(1) + at(2)});
        }
        part.flatArea = std::max(upward, downward);
        part.isInsideOut = upward < 0.05 * downward;
        m_shape.materials[part.material].flatArea += part.flatArea;
        m_shape.parts.push_back(part);
        split(triangles);
    }

private:
    struct Triangle {
        std::array<uint32_t, 3> corners;
        glm::vec3 sum; ///< Of its corners.
    };

    int materialOf(const Material &source)
    {
        if (const auto known = m_materials.constFind(source.index); known != m_materials.cend())
            return *known;
        LevelMaterial material{source.name, glm::clamp(glm::vec3(source.baseColor), 0.0F, 1.0F)};
        if (const char *file = source.texture.constData(); !source.texture.isEmpty()) {
            if (!m_textures.contains(file))
                m_textures[file] = decodeTexture(source);
            material.texture = m_textures[file];
            if (material.texture.isNull())
                m_shape.lostTextures.append(source.name);
        }
        material.cutsOut = !source.isOpaque && material.texture.hasAlphaChannel();
        m_shape.materials.push_back(material);
        return m_materials[source.index] = int(m_shape.materials.size()) - 1;
    }

    void split(std::span<Triangle> triangles)
    {
        if (triangles.size() <= mostPieceTriangles)
            return addPiece(triangles);
        Box box;
        for (const Triangle &triangle : triangles)
            box.add(triangle.sum);
        const glm::vec3 size = box.size();
        const int axis = size.y > std::max(size.x, size.z) ? 1 : size.x > size.z ? 0 : 2;
        const size_t half = triangles.size() / 2;
        std::ranges::nth_element(triangles, triangles.begin() + qsizetype(half), {},
                                 [axis](const Triangle &triangle) { return triangle.sum[axis]; });
        split(triangles.first(half));
        split(triangles.subspan(half));
    }

    void addPiece(std::span<const Triangle> triangles)
    {
        LevelPiece piece{.part = int(m_shape.parts.size()) - 1};
        std::vector<LevelVertex> corners;
        for (const Triangle &triangle : triangles) {
            for (const uint32_t corner : triangle.corners)
                piece.bounds.add(corners.emplace_back(m_vertices[corner]).position);
        }
        std::vector<uint32_t> indices(corners.size());
        std::vector<LevelVertex> welded(meshopt_generateVertexRemap(
            indices.data(), nullptr, indices.size(), corners.data(), corners.size(), sizeof(LevelVertex)));
        meshopt_remapVertexBuffer(welded.data(), corners.data(), corners.size(), sizeof(LevelVertex),
                                  indices.data());
        addDetail(piece, indices, 0);
        addCoarserDetails(piece, indices, welded);
        m_shape.vertices.insert(m_shape.vertices.end(), welded.begin(), welded.end());
        m_shape.bounds.add(piece.bounds.least);
        m_shape.bounds.add(piece.bounds.most);
        m_shape.pieces.push_back(std::move(piece));
    }

    /// Each has a quarter of the last one's triangles, and the same border, so that no crack opens.
    void addCoarserDetails(LevelPiece &piece, std::vector<uint32_t> indices,
                           const std::vector<LevelVertex> &vertices)
    {
        constexpr size_t fewestIndices = 3000;
        constexpr float pixelsToAnEdge = 8; // Colors and normals are lost too, so no triangle may be larger.
        if (indices.size() < fewestIndices)
            return;
        meshopt_generateShadowIndexBuffer(indices.data(), indices.data(), indices.size(), vertices.data(),
                                          vertices.size(), offsetof(LevelVertex, normal),
                                          sizeof(LevelVertex));
        const float *positions = &vertices.front().position.x;
        const float side = meshopt_simplifyScale(positions, vertices.size(), sizeof(LevelVertex));
        for (float strayed = 0; indices.size() >= fewestIndices;) {
            const size_t before = indices.size();
            float error = 0;
            indices.resize(meshopt_simplify(indices.data(), indices.data(), before, positions,
                                            vertices.size(), sizeof(LevelVertex), before / 4, 0.02F,
                                            meshopt_SimplifyLockBorder, &error));
            if (indices.empty() || 4 * indices.size() > 3 * before)
                return;
            strayed += error * side;
            const float edge = side * std::sqrt(6 / float(indices.size()));
            addDetail(piece, indices, std::max(strayed, edge / pixelsToAnEdge));
        }
    }

    /// `indices` count from the vertices that are added next.
    void addDetail(LevelPiece &piece, const std::vector<uint32_t> &indices, float coarseness)
    {
        piece.details.push_back({uint32_t(m_shape.indices.size()), uint32_t(indices.size()), coarseness});
        for (const uint32_t index : indices)
            m_shape.indices.push_back(uint32_t(m_shape.vertices.size()) + index);
    }

    LevelShape &m_shape;
    glm::dmat3 m_metersFromFile;
    std::vector<LevelVertex> m_vertices; ///< Of the part that is being added.
    QHash<int, int> m_materials;
    QHash<const char *, QImage> m_textures; ///< By their files' bytes, which materials share.
};

} // namespace

LevelShape::LevelShape(const Mesh &mesh, double scale, bool isZUp)
    : materialNames(mesh.materialNames()), lostTextures(mesh.lostTextures)
{
    const glm::dmat3 metersFromFile = (isZUp ? yUpFromZUp : glm::dmat3(1)) * scale;
    glm::dvec3 least(std::numeric_limits<double>::max());
    glm::dvec3 most = -least;
    for (const MeshPart &part : mesh.parts) {
        for (const glm::dvec3 &position : part.positions) {
            least = glm::min(least, metersFromFile * position);
            most = glm::max(most, metersFromFile * position);
        }
    }
    origin = originFor(least, most);
    ShapeBuilder builder(*this, metersFromFile);
    for (const MeshPart &part : mesh.parts)
        builder.add(part);
    nodeNames.removeAll(QString());
    nodeNames.removeDuplicates();
}

const LevelPiece &LevelShape::pieceAt(uint32_t index) const
{
    return *std::prev(std::ranges::upper_bound(
        pieces, index, {}, [](const LevelPiece &piece) { return piece.details.front().first; }));
}

std::optional<int> LevelShape::partAlong(const glm::vec3 &start, const glm::vec3 &direction) const
{
    std::optional<int> part;
    float nearest = std::numeric_limits<float>::max();
    for (const LevelPiece &piece : pieces) {
        const glm::vec3 toMiddle = piece.bounds.middle() - start;
        if (glm::length(glm::cross(toMiddle, glm::normalize(direction))) >
            glm::length(piece.bounds.size()) / 2)
            continue;
        const LevelPiece::Detail &whole = piece.details.front();
        for (uint32_t first = whole.first; first < whole.first + whole.count; first += 3) {
            const auto [a, b, c] = cornersAt(first);
            glm::vec2 within;
            float along = 0;
            if (glm::intersectRayTriangle(start, direction, a, b, c, within, along) && along > 0 &&
                along < nearest) {
                nearest = along;
                part = piece.part;
            }
        }
    }
    return part;
}

} // namespace sward
