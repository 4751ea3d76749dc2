#include "core/look/sward_file.h"

#include "core/assets/color_text.h"
#include "core/assets/image_file.h"
#include "core/files/file_batch.h"
#include "core/files/file_io.h"
#include "core/files/file_names.h"
#include "core/glsl/built_ins.h"
#include "core/graph/wiring.h"
#include "core/look/asset.h"
#include "core/look/json_text.h"
#include "core/look/values.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace sward {
namespace {

const QStringList knownKeys{"camera_keys", "cameras", "format", "kind",   "layers", "layout",
                            "modules",     "name",    "nodes",  "values", "wires"};

const QString ownModule = QStringLiteral("own");

constexpr int mostEntries = 10'000;

bool isIdentifier(const QString &name)
{
    static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
    return identifier.match(name).hasMatch();
}

/// A place in a file's JSON, which fails with its own line when it holds the wrong thing.
struct Member {
    const QString &path;
    const QHash<QStringList, int> &lines;
    QStringList keys;
    QJsonValue value;

    [[nodiscard]] Member operator[](const QString &key) const
    {
        return {path, lines, keys + QStringList{key}, object().value(key)};
    }
    [[nodiscard]] int line() const { return lines.value(keys); }
    [[nodiscard]] SourcePlace place() const { return {QFileInfo(path).absoluteFilePath(), line()}; }
    [[nodiscard]] bool exists() const { return !value.isUndefined(); }

    void require(bool holds, const QString &expected) const
    {
        if (!holds)
            throw FileError(path, line(), Files::tr("\"%1\" must be %2.").arg(keys.join('.'), expected));
    }

    [[nodiscard]] QJsonObject object() const
    {
        require(!exists() || value.isObject(), Files::tr("an object in braces"));
        if (value.toObject().size() > mostEntries)
            throw FileError(path, line(),
                            Files::tr("An object in braces may have at most %1 entries.").arg(mostEntries));
        return value.toObject();
    }

    [[nodiscard]] QString identifier() const
    {
        require(isIdentifier(value.toString()), Files::tr("a name of letters, digits and underscores"));
        return value.toString();
    }

    [[nodiscard]] bool flag(bool otherwise) const
    {
        require(!exists() || value.isBool(), Files::tr("true or false"));
        return value.toBool(otherwise);
    }

    [[nodiscard]] double number(double otherwise, double lowest, double highest) const
    {
        require(!exists() || (value.isDouble() && value.toDouble() >= lowest && value.toDouble() <= highest),
                Files::tr("a number from %1 to %2").arg(lowest).arg(highest));
        return value.toDouble(otherwise);
    }

    [[nodiscard]] double coordinate(int index, int count) const
    {
        require(value.toArray().size() == count, Files::tr("%1 numbers").arg(count));
        return Member{path, lines, keys, value[index]}.number(0, -1e7, 1e7);
    }
};

Camera readCamera(const Member &member, Camera camera)
{
    if (const Member target = member["target"]; target.exists())
        camera.target = {target.coordinate(0, 3), target.coordinate(1, 3), target.coordinate(2, 3)};
    camera.yaw = member["yaw"].number(camera.yaw, -1e7, 1e7);
    camera.pitch = member["pitch"].number(camera.pitch, -90, 90);
    camera.distance = member["distance"].number(camera.distance, 0.001, 1e6);
    camera.fov = member["fov"].number(camera.fov, 1, 179);
    camera.orthographic = member["orthographic"].flag(camera.orthographic);
    return camera;
}

CameraKeys readCameraKeys(const Member &member)
{
    CameraKeys keys;
    for (const QString &name : member.object().keys()) {
        bool isNumber = false;
        const double seconds = name.toDouble(&isNumber);
        member[name].require(isNumber && seconds >= 0 && seconds <= latestCameraKey,
                             Files::tr("named by its time, from 0 to %1 seconds").arg(latestCameraKey));
        member[name].require(!keys.contains(keyTimeNear(seconds)),
                             Files::tr("at least 0.01 seconds from every other key"));
        keys.insert(keyTimeNear(seconds), readCamera(member[name], {}));
    }
    return keys;
}

CardLayout readLayout(const Member &member)
{
    CardLayout layout;
    if (const Member position = member["position"]; position.exists())
        layout.position = QPointF(position.coordinate(0, 2), position.coordinate(1, 2)).toPoint();
    if (member["collapsed"].exists())
        layout.collapsed = member["collapsed"].flag(false);
    return layout;
}

QList<AddedLayer> readAddedLayers(const Member &member)
{
    member.require(member.object().size() <= mostAddedLayers,
                   Files::tr("at most %1 layers").arg(mostAddedLayers));
    QList<AddedLayer> layers;
    for (const QString &id : member.object().keys()) {
        member[id].require(isLayerId(id),
                           Files::tr("named with small letters and then a number, as reeds1 is"));
        layers.append({id, member[id]["name"].value.toString(id), member[id]["hidden"].flag(false),
                       member[id]["solo"].flag(false)});
    }
    const auto orderOf = [&](const AddedLayer &layer) {
        return member[layer.id]["order"].number(0, -1e7, 1e7);
    };
    std::ranges::stable_sort(layers, {}, orderOf);
    return layers;
}

/// A handwritten color may be any of CSS's.
QJsonValue withColorsPlain(const QJsonValue &value)
{
    if (!value.isArray())
        return value.isString() ? withPlainColors(value.toString()) : value;
    QJsonArray entries;
    for (const QJsonValue entry : value.toArray())
        entries.append(withColorsPlain(entry));
    return entries;
}

Graph readGraph(const Member &root)
{
    Graph graph{.layers = readAddedLayers(root["layers"])};
    const Member nodes = root["nodes"];
    nodes.require(nodes.object().size() <= mostNodes, Files::tr("at most %1 nodes").arg(mostNodes));
    for (const QString &id : nodes.object().keys()) {
        nodes[id].require(isIdentifier(id), Files::tr("a name of letters, digits and underscores"));
        graph.nodes.insert(id, {nodes[id]["operator"].identifier(), nodes[id]["muted"].flag(false)});
        graph.nodePlaces.insert(id, nodes[id].place());
    }
    for (const QString &parameter : root["wires"].object().keys()) {
        graph.wires.insert(parameter, root["wires"][parameter].identifier());
        graph.wirePlaces.insert(parameter, root["wires"][parameter].place());
    }
    return graph;
}

QString readKind(const Member &root)
{
    const Member format = root["format"];
    if (!format.exists())
        throw FileError(root.path, 1, Files::tr("This is not a look or a preset: it has no \"format\"."));
    if (format.value.toDouble() > formatVersion)
        throw FileError(root.path, format.line(),
                        Files::tr("The file has format %1, from a newer Sward. This one reads format %2.")
                            .arg(format.value.toDouble())
                            .arg(formatVersion));
    format.require(format.value == formatVersion, Files::tr("the number %1").arg(formatVersion));
    const QStringList kinds{"look", "wind", "color", "clouds", "species"};
    const QString kind = root["kind"].exists() ? root["kind"].value.toString().toLower() : kinds.first();
    root["kind"].require(kinds.contains(kind), Files::tr("one of %1").arg(kinds.join(", ")));
    return kind;
}

QJsonObject toJson(const Camera &camera)
{
    QJsonObject json{{"target", QJsonArray{camera.target.x, camera.target.y, camera.target.z}},
                     {"yaw", camera.yaw},
                     {"pitch", camera.pitch},
                     {"distance", camera.distance},
                     {"fov", camera.fov}};
    if (camera.orthographic)
        json["orthographic"] = true;
    return json;
}

QJsonObject toJson(const CardLayout &layout)
{
    QJsonObject json;
    if (layout.position)
        json["position"] = QJsonArray{layout.position->x(), layout.position->y()};
    if (layout.collapsed)
        json["collapsed"] = *layout.collapsed;
    return json;
}

QJsonObject toJson(const Node &node)
{
    QJsonObject json{{"operator", node.operatorName}};
    if (node.muted)
        json["muted"] = true;
    return json;
}

QJsonObject toJson(const QList<AddedLayer> &layers)
{
    QJsonObject byId;
    for (const AddedLayer &layer : layers) {
        QJsonObject json{{"name", layer.name}, {"order", byId.size() + 1}};
        if (layer.hidden)
            json["hidden"] = true;
        if (layer.solo)
            json["solo"] = true;
        byId[layer.id] = json;
    }
    return byId;
}

QString toJson(const QString &text)
{
    return text;
}

template <typename Value>
void insertAll(QJsonObject &root, const QString &key, const QMap<QString, Value> &entries)
{
    QJsonObject json;
    for (const auto [name, entry] : entries.asKeyValueRange())
        json[name] = toJson(entry);
    if (!json.isEmpty())
        root[key] = json;
}

} // namespace

SwardFile readSwardFile(const QString &path)
{
    KnownFiles files;
    const QString text = readText(path, 8 * megabyte, &files);
    const QJsonObject json = parseJsonObject(text, path);
    const QHash<QStringList, int> lines = keyLines(text, path);
    const Member root{path, lines, {}, json};
    const QFileInfo info(path);

    SwardFile file{readKind(root)};
    Look &look = file.content;
    look.name = json["name"].toString(info.completeBaseName());
    look.files = files;
    look.graph = readGraph(root);
    look.values = root["values"].object();
    for (auto value = look.values.begin(); value != look.values.end(); ++value) {
        look.valuePlaces.insert(value.key(), root["values"][value.key()].place());
        if (isAssetPath(*value))
            *value = withCaseOnDisk(
                QDir::cleanPath(info.dir().absoluteFilePath(value->toString().replace('\\', '/'))));
        else
            *value = withColorsPlain(*value);
    }
    for (const QString &name : root["cameras"].object().keys())
        look.cameras.insert(name, readCamera(root["cameras"][name], standardCameras().value(name)));
    look.cameraKeys = readCameraKeys(root["camera_keys"]);
    for (const QString &card : root["layout"].object().keys()) {
        if (const CardLayout layout = readLayout(root["layout"][card]); layout != CardLayout())
            look.layout.insert(card, layout);
    }
    const QJsonObject modules = json["modules"].toObject();
    for (const QString &module : modules.keys()) {
        if (modules[module] == ownModule)
            look.lostModules.append(module);
    }
    look.unknownKeys = json;
    for (const QString &key : knownKeys)
        look.unknownKeys.remove(key);
    return file;
}

// A map from outside the file's folder stays a path too, so that it is named before an export packs it.
void loadPaintedMaps(Look &look)
{
    qint64 heldBytes = 0;
    for (auto value = look.values.begin(); value != look.values.end(); ++value) {
        const QString path = value->toString();
        if (!isIdentifier(value.key()) || !path.endsWith(".paint/" + value.key() + ".png") ||
            heldBytes >= maxLookImageBytes ||
            !liesInside(QFileInfo(look.valuePlaces.value(value.key()).file).path(), path))
            continue;
        try {
            // Before it is decoded, so that a change in between is never taken for what was read.
            KnownFiles file;
            std::ignore = readBytes(path, maxAssetBytes, &file);
            // As it is stored: sculpting has 16 bits.
            const QImage map = readAsset({.kind = ValueKind::Image, .imageUse = ImageUse::Data}, path).image;
            heldBytes += map.sizeInBytes();
            look.paintedMaps.insert(value.key(), map);
            look.files.insert(file);
            *value = "";
        } catch (const FileError &) {
            continue; // The snapshot reads the path again, and names the cause.
        }
    }
}

void writeSwardFile(FileBatch &batch, const SwardFile &file, const QString &path,
                    const ShaderLibrary &library)
{
    const Look &look = file.content;
    QJsonObject values = look.values;
    for (const auto [name, map] : look.paintedMaps.asKeyValueRange()) {
        if (map.isNull() || !isIdentifier(name))
            continue;
        const QString mapPath = paintedMapPath(path, name);
        batch.add(mapPath, encodeImage(map, mapPath));
        values[name] = mapPath;
    }
    const QDir folder = QFileInfo(path).absoluteDir();
    for (QJsonValueRef value : values) {
        if (isAssetPath(value) && !value.toString().startsWith(':'))
            value = folder.relativeFilePath(value.toString());
    }

    QMap<QString, CardLayout> layout = look.layout;
    QJsonObject cardOfValue;
    QJsonObject cardOfLayout;
    for (const Card &card : library.cards) {
        layout.insert(card.id, layout.value(card.id));
        cardOfLayout[card.id] = card.id;
        for (const QString &parameter : card.parameters)
            cardOfValue[parameter] = card.id;
    }

    for (const QString &name : values.keys()) { // A decision about a file stands beside it.
        if (const QJsonValue card = cardOfValue.value(name.section(u'.', 0, 0)); card.isString())
            cardOfValue[name] = card;
    }

    QMap<QString, QString> modules;
    QJsonObject paragraphOfModule;
    for (const QString &module : library.modules) {
        if (builtInModule(module))
            modules[module] = "built-in";
    }
    for (const QString &module : look.modules.keys())
        modules[module] = ownModule;
    for (const QString &module : modules.keys())
        paragraphOfModule[module] = module;

    QMap<QString, Camera> cameraKeys;
    for (const auto [seconds, camera] : look.cameraKeys.asKeyValueRange())
        cameraKeys.insert(QString::number(seconds), camera);

    QJsonObject root = look.unknownKeys;
    root["format"] = formatVersion;
    root["kind"] = file.kind;
    root["name"] = look.name;
    root["values"] = values;
    insertAll(root, "camera_keys", cameraKeys);
    insertAll(root, "cameras", look.cameras);
    if (!look.graph.layers.isEmpty())
        root["layers"] = toJson(look.graph.layers);
    insertAll(root, "layout", layout);
    insertAll(root, "modules", modules);
    insertAll(root, "nodes", look.graph.nodes);
    insertAll(root, "wires", look.graph.wires);
    const QJsonObject paragraphs{{"values", cardOfValue},
                                 {"wires", cardOfValue},
                                 {"layout", cardOfLayout},
                                 {"nodes", cardOfLayout},
                                 {"modules", paragraphOfModule}};
    batch.addText(path, formatJson(root, paragraphs), path);
}

QString paintedMapPath(const QString &path, const QString &parameter)
{
    return siblingFolder(path, "paint") + '/' + parameter + ".png";
}

QString siblingFolder(const QString &path, const QString &extension)
{
    const QFileInfo info(path);
    return QDir::cleanPath(info.dir().absoluteFilePath(info.completeBaseName() + '.' + extension));
}

} // namespace sward
