#include "core/assets/scene_file.h"

#include "core/assets/asset_kind.h"
#include "core/assets/gltf_unpacking.h"
#include "core/files/file_io.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>
#include <assimp/DefaultLogger.hpp>
#include <assimp/GltfMaterial.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <mutex>
#include <span>

namespace sward {
namespace {

bool isGltf(const QString &path)
{
    return extensionOf(path).startsWith(u"gl");
}

/// The files that a scene names get the checks and limits of any other.
class SceneFiles : public Assimp::IOSystem {
public:
    explicit SceneFiles(const QString &path) : m_path(QDir::cleanPath(path))
    {
        m_contents[m_path] = readBytes(path, maxAssetBytes);
    }

    /// The path to give to Assimp, which for a packed glTF file is that of a plain one.
    QString prepare(const QString &shownPath)
    {
        QByteArray &bytes = m_contents[m_path];
        if (bytes.isEmpty())
            throw FileError(shownPath, Files::tr("The file is empty."));
        if (!QStringList{"glb", "fbx"}.contains(extensionOf(m_path)) && bytes.contains("\n<<<<<<<"))
            refuseMergeConflict(shownPath, QString::fromUtf8(bytes));
        if (extensionOf(m_path) == u"obj" && bytes.startsWith("\xef\xbb\xbf"))
            bytes.remove(0, 3);
        if (extensionOf(m_path) == u"obj") { // Assimp does not count .5 as a number.
            for (char digit = '0'; digit <= '9'; ++digit)
                bytes.replace(QByteArray(" .") + digit, QByteArray(" 0.") + digit)
                    .replace(QByteArray(" -.") + digit, QByteArray(" -0.") + digit);
        }
        if (isGltf(m_path))
            m_unpacked = unpackGltf(QByteArray(bytes), shownPath, [&](const QString &name) {
                const QByteArray content = read(name);
                requireAll(shownPath);
                return content;
            });
        return m_unpacked.isEmpty() ? m_path : QFileInfo(m_path).dir().filePath(unpackedGltfName);
    }

    /// Null if it cannot be read. `name` counts from the scene's folder.
    QByteArray read(const QString &name)
    {
        if (const auto unpacked = m_unpacked.constFind(QFileInfo(name).fileName());
            unpacked != m_unpacked.cend())
            return *unpacked;
        const QString path = locate(name);
        try {
            if (!m_contents.contains(path))
                m_contents[path] = readBytes(path, maxAssetBytes);
            return m_contents[path];
        } catch (const FileError &error) {
            m_failure = error.message();
            if (extensionOf(path) == u"mtl" && m_lostMaterials.isEmpty())
                m_lostMaterials.append(QFileInfo(path).fileName());
            return {};
        }
    }

    /// Throws FileError if a file that the scene names could not be read.
    void requireAll(const QString &shownPath) const
    {
        if (!m_failure.isEmpty())
            throw FileError(shownPath, Files::tr("A file that it needs cannot be read. %1").arg(m_failure));
    }

    /// An OBJ file's library of materials, if it is missing.
    [[nodiscard]] const QStringList &lostMaterials() const { return m_lostMaterials; }

    /// Those that were read, but for the scene's own.
    [[nodiscard]] QStringList companions() const
    {
        QStringList paths = m_contents.keys();
        paths.removeOne(m_path);
        return paths;
    }

    bool Exists(const char *name) const override
    {
        return m_unpacked.contains(QFileInfo(name).fileName()) || QFileInfo(locate(name)).isFile();
    }

    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream *file) override { delete file; }

    Assimp::IOStream *Open(const char *name, const char *) override
    {
        const QByteArray bytes = read(name);
        const auto *first = reinterpret_cast<const uint8_t *>(bytes.constData());
        return bytes.isNull() ? nullptr : new Assimp::MemoryIOStream(first, size_t(bytes.size()));
    }

private:
    /// Modelers write paths from their own computer, so a file is also looked for beside the scene.
    [[nodiscard]] QString locate(QString name) const
    {
        const QDir folder = QFileInfo(m_path).dir();
        if (name == m_path)
            return m_path;
        name.replace(u'\\', u'/');
        for (const QString &way : {name, QUrl::fromPercentEncoding(name.toUtf8()), name.section(u'/', -1)}) {
            if (QFileInfo(folder.filePath(way)).isFile())
                return QDir::cleanPath(folder.filePath(way));
        }
        return folder.filePath(name);
    }

    QString m_path;
    QString m_failure;
    QStringList m_lostMaterials;
    QMap<QString, QByteArray> m_contents;
    QMap<QString, QByteArray> m_unpacked; ///< By file name.
};

/// Assimp drops a face whose indices are out of range, and says so only in its log, which all threads share.
class DroppedFaces : public Assimp::NullLogger {
public:
    /// Whether this thread has dropped any since it last asked.
    static bool take()
    {
        static std::once_flag once;
        std::call_once(once, [] { Assimp::DefaultLogger::set(new DroppedFaces); });
        return std::exchange(hasDropped, false);
    }

    void OnWarn(const char *message) override
    {
        hasDropped |= QLatin1StringView(message).contains(u"out-of-range");
    }

private:
    static inline thread_local bool hasDropped = false;
};

/// Lists of names are separated by commas.
QString plainName(const aiString &name)
{
    return QString::fromUtf8(name.C_Str()).replace(u',', u' ').simplified();
}

/// Brings an FBX file to meters, with Y up.
glm::dmat4 worldFromFile(const aiScene &scene)
{
    float centimeters = 100;
    double precise = 0;
    int upAxis = 1;
    if (scene.mMetaData) {
        if (!scene.mMetaData->Get("UnitScaleFactor", centimeters) &&
            scene.mMetaData->Get("UnitScaleFactor", precise))
            centimeters = float(precise);
        scene.mMetaData->Get("UpAxis", upAxis);
    }
    const glm::dmat3 upright = upAxis == 2 ? yUpFromZUp : glm::dmat3(1);
    return {upright * (centimeters > 0 ? centimeters / 100.0 : 1.0)};
}

class SceneImporter {
public:
    explicit SceneImporter(const QString &path)
        : m_path(path), m_isGltf(isGltf(path)), m_files(new SceneFiles(QFileInfo(path).absoluteFilePath()))
    {
        m_importer.SetIOHandler(m_files);
        m_importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
        m_importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    }

    Mesh read()
    {
        const QByteArray path = m_files->prepare(m_path).toUtf8();
        DroppedFaces::take();
        m_scene = m_importer.ReadFile(path.constData(), aiProcess_Triangulate | aiProcess_TransformUVCoords);
        if (!m_scene || !m_scene->mRootNode) {
            m_files->requireAll(m_path);
            const QString cause = QString::fromUtf8(m_importer.GetErrorString()).simplified().left(300);
            throw FileError(m_path, Files::tr("The mesh file is damaged (%1).").arg(cause));
        }
        require(!DroppedFaces::take());
        // An FBX file's root has no transform. Later Assimps put the file's unit and axis there.
        if (m_scene->mMetaData && m_scene->mMetaData->HasKey("UnitScaleFactor"))
            m_scene->mRootNode->mTransformation = {};
        const glm::dmat4 world = worldFromFile(*m_scene);
        m_mesh.metersPerUnit = world[0][0];
        for (std::vector<Visit> pending{{m_scene->mRootNode, world}}; !pending.empty();) {
            const Visit visit = std::move(pending.back());
            pending.pop_back();
            addNode(visit, pending);
        }
        if (m_mesh.parts.empty())
            throw FileError(m_path, Files::tr("The file has no triangles."));
        m_mesh.files = m_files->companions();
        if (m_mesh.files.isEmpty())
            m_mesh.lostTextures += m_files->lostMaterials();
        return std::move(m_mesh);
    }

private:
    struct Visit {
        const aiNode *node;
        glm::dmat4 worldFromParent;
        QStringList groups;
    };

    void addNode(const Visit &visit, std::vector<Visit> &pending)
    {
        const aiNode &node = *visit.node;
        const glm::dmat4 worldFromNode =
            visit.worldFromParent * glm::dmat4(glm::transpose(glm::make_mat4(&node.mTransformation.a1)));
        const QString name = plainName(node.mName);
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            require(index < m_scene->mNumMeshes);
            addPart({.name = name, .groups = visit.groups}, *m_scene->mMeshes[index], worldFromNode);
        }
        // Only a glTF file's root may be one of the artist's objects.
        const bool isMadeUp = !node.mParent && (!m_isGltf || name == u"ROOT");
        QStringList groups = visit.groups;
        if (node.mNumMeshes == 0 && !isMadeUp && !name.isEmpty())
            groups.append(name);
        for (unsigned child = node.mNumChildren; child > 0; --child)
            pending.push_back({node.mChildren[child - 1], worldFromNode, groups});
    }

    void addPart(MeshPart part, const aiMesh &source, const glm::dmat4 &worldFromMesh)
    {
        const bool isMirrored = glm::determinant(worldFromMesh) < 0;
        for (const aiFace &face : std::span(source.mFaces, source.mNumFaces)) {
            if (face.mNumIndices != 3)
                continue;
            if (++m_triangles > maxMeshTriangles)
                throw FileError(m_path,
                                Files::tr("A mesh may have at most %L1 triangles.").arg(maxMeshTriangles));
            for (const int corner : {0, isMirrored ? 2 : 1, isMirrored ? 1 : 2}) {
                require(source.mVertices && face.mIndices[corner] < source.mNumVertices);
                part.indices.push_back(face.mIndices[corner]);
            }
        }
        if (part.indices.empty())
            return;
        addVertices(part, source, worldFromMesh);
        m_mesh.parts.push_back(std::move(part));
    }

    void addVertices(MeshPart &part, const aiMesh &source, const glm::dmat4 &worldFromMesh)
    {
        part.material = materialAt(source.mMaterialIndex);
        unsigned uvSet = 0;
        m_scene->mMaterials[source.mMaterialIndex]->Get(AI_MATKEY_UVWSRC(aiTextureType_DIFFUSE, 0), uvSet);
        const aiVector3D *uvs = source.mTextureCoords[source.HasTextureCoords(uvSet) ? uvSet : 0];
        const glm::dmat3 turn = glm::inverseTranspose(glm::dmat3(worldFromMesh));
        // Parts may share one long list of vertices, so each takes only those that it uses.
        std::vector<uint32_t> numbers(source.mNumVertices, UINT32_MAX);
        for (uint32_t &index : part.indices) {
            const uint32_t vertex = index;
            if (numbers[vertex] != UINT32_MAX) {
                index = numbers[vertex];
                continue;
            }
            index = numbers[vertex] = uint32_t(part.positions.size());
            const glm::dvec3 &position = part.positions.emplace_back(
                worldFromMesh * glm::dvec4(glm::make_vec3(&source.mVertices[vertex].x), 1));
            if (!std::isfinite(float(position.x + position.y + position.z)))
                throw FileError(m_path, Files::tr("The mesh file is damaged: a position is not a number."));
            if (source.mNormals)
                part.normals.push_back(unitNormal(
                    glm::normalize(turn * glm::dvec3(glm::make_vec3(&source.mNormals[vertex].x)))));
            if (uvs)
                part.uvs.emplace_back(uvs[vertex].x, 1 - uvs[vertex].y);
            if (source.mColors[0])
                part.colors[0].push_back(glm::make_vec4(&source.mColors[0][vertex].r));
        }
    }

    const Material &materialAt(unsigned index)
    {
        require(index < m_scene->mNumMaterials);
        if (m_materials.contains(index))
            return m_materials[index];
        const aiMaterial &own = *m_scene->mMaterials[index];
        Material &material = m_materials[index] = {.name = plainName(own.GetName()), .index = int(index)};
        // Assimp gives a material of its own to the parts that have none.
        if (m_isGltf ? index + 1 == m_scene->mNumMaterials : material.name == u"" AI_DEFAULT_MATERIAL_NAME)
            return material = {.index = int(index)};
        if (material.name.isEmpty())
            material.name = QStringLiteral("material%1").arg(index + 1);
        if (aiString name; own.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
            material.texture = textureFile(name);
        if (aiString name; own.GetTexture(aiTextureType_OPACITY, 0, &name) == AI_SUCCESS)
            material.opacity = textureFile(name);
        // Elsewhere than in glTF, a texture replaces the color.
        if (aiColor4D color;
            (m_isGltf || material.texture.isEmpty()) && own.Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS)
            material.baseColor = glm::make_vec4(&color.r);
        aiString alphaMode;
        own.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode);
        material.isOpaque = alphaMode == aiString("OPAQUE");
        return material;
    }

    QByteArray textureFile(const aiString &name)
    {
        const QString written = QString::fromUtf8(name.C_Str());
        if (const aiTexture *embedded = m_scene->GetEmbeddedTexture(name.C_Str())) {
            QByteArray &bytes = m_embedded[embedded];
            if (bytes.isNull() && embedded->mHeight == 0) // Then the width counts a file's bytes.
                bytes = QByteArray(reinterpret_cast<const char *>(embedded->pcData), embedded->mWidth);
            return bytes;
        }
        QByteArray bytes = m_files->read(written);
        if (bytes.isNull() && !m_mesh.lostTextures.contains(written))
            m_mesh.lostTextures.append(written);
        return bytes;
    }

    void require(bool holds) const { requireWholeMesh(holds, m_path); }

    const QString m_path;
    const bool m_isGltf;
    Assimp::Importer m_importer;
    SceneFiles *m_files; ///< The importer owns it.
    const aiScene *m_scene = nullptr;
    Mesh m_mesh;
    QMap<unsigned, Material> m_materials;
    QHash<const aiTexture *, QByteArray> m_embedded; ///< So that materials share them.
    int m_triangles = 0;
};

} // namespace

void requireWholeMesh(bool holds, const QString &path)
{
    if (!holds)
        throw FileError(path,
                        Files::tr("The mesh file is damaged: it refers to data that it does not hold."));
}

Mesh readScene(const QString &path)
{
    return SceneImporter(path).read();
}

} // namespace sward
