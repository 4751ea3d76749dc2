#include "core/assets/gltf_unpacking.h"

#include "core/assets/scene_file.h"
#include "core/files/file_io.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <meshoptimizer.h>

namespace sward {
namespace {

constexpr QLatin1StringView meshoptExtension{"EXT_meshopt_compression"};
constexpr int gltfFloat = 5126;

template <typename Number>
float gltfNumber(const char *bytes, bool isShare)
{
    const float number = qFromLittleEndian<Number>(bytes);
    return isShare ? std::max(number / std::numeric_limits<Number>::max(), -1.0F) : number;
}

class GltfUnpacker {
public:
    GltfUnpacker(const QByteArray &bytes, const QString &path,
                 const std::function<QByteArray(const QString &)> &readFile)
        : m_path(path), m_readFile(readFile)
    {
        QByteArray text = bytes;
        if (bytes.startsWith("glTF")) {
            const qsizetype length =
                bytes.size() >= 20 ? qFromLittleEndian<quint32>(bytes.constData() + 12) : 0;
            text = bytes.mid(20, length);
            m_binaryStart = 28 + length;
            m_container = bytes;
        }
        m_scene = QJsonDocument::fromJson(text).object();
        m_buffers = m_scene.value("buffers").toArray();
        m_views = m_scene.value("bufferViews").toArray();
        m_accessors = m_scene.value("accessors").toArray();
        m_hasChanged = bytes.startsWith("\xef\xbb\xbf");
    }

    QMap<QString, QByteArray> unpack()
    {
        if (m_scene.isEmpty())
            return {};
        // Under Draco, one release of Assimp refuses an absurd count, and the next ignores it.
        for (const QJsonValue accessor : std::as_const(m_accessors))
            require(accessor["count"].toInteger() <= maxAssetBytes);
        for (qsizetype view = 0; view < m_views.size(); ++view)
            decompress(view);
        for (const QJsonValue mesh : m_scene.value("meshes").toArray()) {
            for (const QJsonValue primitive : mesh["primitives"].toArray()) {
                for (const QJsonValue accessor : primitive["attributes"].toObject())
                    makeFloats(accessor.toInt());
            }
        }
        if (m_scene.value("scenes").toArray().isEmpty())
            showEveryMesh();
        if (!m_hasChanged)
            return {};
        if (QJsonObject first = m_buffers.at(0).toObject();
            !m_container.isEmpty() && !first.contains("uri")) {
            first["uri"] = keep(bufferAt(0));
            m_buffers.replace(0, first);
        }
        m_scene["buffers"] = m_buffers;
        m_scene["bufferViews"] = m_views;
        m_scene["accessors"] = m_accessors;
        m_files[unpackedGltfName] = QJsonDocument(m_scene).toJson(QJsonDocument::Compact);
        return m_files;
    }

private:
    void require(bool holds) const { requireWholeMesh(holds, m_path); }

    QByteArray bufferAt(int index)
    {
        require(index >= 0 && index < m_buffers.size());
        QByteArray &content = m_contents[index];
        const QString uri = m_buffers.at(index)["uri"].toString();
        if (content.isNull())
            content = uri.isEmpty()              ? m_container.mid(m_binaryStart)
                      : uri.startsWith(u"data:") ? QByteArray::fromBase64(uri.section(u',', 1).toLatin1())
                                                 : m_readFile(uri);
        return content;
    }

    /// What a view, or its compressed twin, points to.
    QByteArrayView bytesOf(const QJsonValue &view)
    {
        const int index = view["buffer"].toInt(-1);
        const qint64 size = bufferAt(index).size();
        const qint64 offset = view["byteOffset"].toInteger();
        const qint64 length = view["byteLength"].toInteger();
        require(offset >= 0 && offset <= size && length >= 0 && length <= size - offset);
        return QByteArrayView(m_contents[index]).sliced(offset, length);
    }

    QByteArray roomFor(qint64 count, qint64 stride)
    {
        require(count > 0 && stride > 0 && stride <= 256 && count <= (maxAssetBytes - m_madeBytes) / stride);
        m_madeBytes += count * stride;
        return {count * stride, Qt::Uninitialized};
    }

    QString keep(const QByteArray &content)
    {
        m_hasChanged = true;
        return m_files.insert(QStringLiteral("sward-unpacked-%1.bin").arg(m_files.size()), content).key();
    }

    QJsonObject viewOf(const QByteArray &content)
    {
        m_contents[int(m_buffers.size())] = content;
        m_buffers.append(QJsonObject{{"uri", keep(content)}, {"byteLength", content.size()}});
        return {{"buffer", m_buffers.size() - 1}, {"byteLength", content.size()}};
    }

    void decompress(qsizetype number)
    {
        const QJsonValue packed = m_views.at(number)["extensions"][meshoptExtension];
        if (!packed.isObject())
            return;
        const qint64 count = packed["count"].toInteger();
        const qint64 stride = packed["byteStride"].toInteger();
        const QByteArrayView source = bytesOf(packed);
        const QString mode = packed["mode"].toString();
        const QString filter = packed["filter"].toString();
        // The library takes these for granted. No stream packs more than 64 bytes into one.
        require(mode == u"ATTRIBUTES" ? stride % 4 == 0 : stride == 2 || stride == 4);
        require(mode != u"TRIANGLES" || count % 3 == 0);
        require(stride > 0 && count <= 64 * (source.size() + 256) / stride);
        QByteArray plain = roomFor(count, stride);
        int (*decode)(void *, size_t, size_t, const uchar *, size_t) = meshopt_decodeVertexBuffer;
        if (mode == u"TRIANGLES")
            decode = meshopt_decodeIndexBuffer;
        else if (mode != u"ATTRIBUTES")
            decode = meshopt_decodeIndexSequence;
        require(decode(plain.data(), count, stride, reinterpret_cast<const uchar *>(source.data()),
                       source.size()) == 0);
        if (filter == u"OCTAHEDRAL" && (stride == 4 || stride == 8))
            meshopt_decodeFilterOct(plain.data(), count, stride);
        else if (filter == u"EXPONENTIAL" && stride % 4 == 0)
            meshopt_decodeFilterExp(plain.data(), count, stride);
        QJsonObject view = viewOf(plain);
        if (mode == u"ATTRIBUTES")
            view["byteStride"] = stride;
        m_views.replace(number, view);
    }

    void makeFloats(int number)
    {
        using Reader = std::pair<int, float (*)(const char *, bool)>;
        static const QMap<int, Reader> readers{{5120, {1, gltfNumber<qint8>}},
                                               {5121, {1, gltfNumber<quint8>}},
                                               {5122, {2, gltfNumber<qint16>}},
                                               {5123, {2, gltfNumber<quint16>}}};
        QJsonObject accessor = m_accessors.at(number).toObject();
        const auto [size, numberAt] = readers.value(accessor.value("componentType").toInt());
        const qint64 components = accessor.value("type").toString().mid(3).toInt();
        if (!numberAt || components < 2 || !accessor.contains("bufferView") || accessor.contains("sparse"))
            return;
        const QJsonValue view = m_views.at(accessor.value("bufferView").toInt(-1));
        const QByteArrayView source = bytesOf(view);
        const qint64 count = accessor.value("count").toInteger();
        const qint64 offset = accessor.take("byteOffset").toInteger();
        const qint64 stride = view["byteStride"].toInteger(size * components);
        const bool isShare = accessor.take("normalized").toBool();
        require(count > 0 && count <= source.size() && stride > 0 && stride <= 256 && offset >= 0 &&
                offset <= source.size() - (count - 1) * stride - size * components);
        QByteArray floats = roomFor(count, 4 * components);
        for (qint64 i = 0; i < count * components; ++i)
            qToLittleEndian(
                numberAt(source.data() + offset + i / components * stride + i % components * size, isShare),
                floats.data() + 4 * i);
        m_views.append(viewOf(floats));
        accessor["bufferView"] = m_views.size() - 1;
        accessor["componentType"] = gltfFloat;
        m_accessors.replace(number, accessor);
    }

    /// Of a file that is a library of meshes, with no scene.
    void showEveryMesh()
    {
        QJsonArray nodes;
        QJsonArray numbers;
        for (const QJsonValue mesh : m_scene.value("meshes").toArray()) {
            numbers.append(nodes.size());
            nodes.append(QJsonObject{{"mesh", nodes.size()}, {"name", mesh["name"].toString()}});
        }
        m_scene["nodes"] = nodes;
        m_scene["scenes"] = QJsonArray{QJsonObject{{"nodes", numbers}}};
        m_hasChanged = true;
    }

    const QString &m_path;
    const std::function<QByteArray(const QString &)> &m_readFile;
    QByteArray m_container; ///< All of a .glb file.
    qsizetype m_binaryStart = 0;
    QJsonObject m_scene;
    QJsonArray m_buffers;
    QJsonArray m_views;
    QJsonArray m_accessors;
    QMap<int, QByteArray> m_contents; ///< Of the buffers.
    QMap<QString, QByteArray> m_files;
    qint64 m_madeBytes = 0;
    bool m_hasChanged = false;
};

} // namespace

QMap<QString, QByteArray> unpackGltf(const QByteArray &bytes, const QString &path,
                                     const std::function<QByteArray(const QString &)> &readFile)
{
    return GltfUnpacker(bytes, path, readFile).unpack();
}

} // namespace sward
