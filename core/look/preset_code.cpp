#include "core/look/preset_code.h"

#include "core/assets/asset_kind.h"
#include "core/files/file_io.h"
#include "core/glsl/built_ins.h"
#include "core/look/look_file.h"
#include "core/look/values.h"
#include "core/modules/standalone.h"

#include <QDir>
#include <QRegularExpression>

namespace sward {
namespace {

QString moduleOfGroup(const QString &group)
{
    return presetKinds().contains(group) ? group + ".glsl" : layerModule(group);
}

/// Those of the files that are the look's own, and whatever of its own they include.
QStringList withOwnIncludes(const ShaderLibrary &library, QStringList pending)
{
    QStringList found;
    while (!pending.isEmpty()) {
        const auto file = library.ownSources.constFind(pending.takeLast());
        if (file == library.ownSources.cend() || found.contains(file.key()))
            continue;
        found.append(file.key());
        for (const DeclarationPtr &declaration : file->declarations) {
            if (declaration->kind != Declaration::Kind::Include)
                continue;
            const QString beside = QDir::cleanPath(file.key() + "/../" + declaration->name);
            pending.append(library.ownSources.contains(beside) ? beside : QDir::cleanPath(declaration->name));
        }
    }
    found.sort();
    return found;
}

/// The names that only one file of a look may declare, each with the file that does.
QHash<QString, QString> sharedNamesOf(const ShaderLibrary &library)
{
    QHash<QString, QString> files;
    for (const Parameter &parameter : library.parameters)
        files.insert(parameter.name, parameter.place.file);
    for (const Operator &kind : library.operators)
        files.insert(kind.function, kind.place.file);
    for (const DeclarationPtr &declaration : library.code) {
        if (declaration->notes.find(u"effect"))
            files.insert(declaration->name, declaration->place.file);
    }
    return files;
}

} // namespace

QStringList chainsIn(const SourceFile &file)
{
    QStringList chains;
    for (const DeclarationPtr &declaration : file.declarations) {
        if (const Annotation *effect = declaration->notes.find(u"effect"))
            chains.append(effect->text);
    }
    return chains;
}

QStringList ownCodeOf(const ShaderLibrary &library, const QString &group)
{
    QStringList roots{moduleOfGroup(group)};
    for (const auto [name, file] : library.ownSources.asKeyValueRange()) {
        if (chainsIn(file).contains(group))
            roots.append(name);
    }
    return withOwnIncludes(library, roots);
}

QStringList ownCodeOf(const ShaderLibrary &library, const Graph &graph)
{
    QStringList roots;
    for (const Node &node : graph.nodes) {
        if (const Operator *kind = library.findOperator(node.operatorName))
            roots.append(kind->place.file);
    }
    return withOwnIncludes(library, roots);
}

bool mayCarry(const QString &kind, const QString &module)
{
    static const QRegularExpression unsafe(R"((^|/)[./]|[\\:\x00-\x1f])");
    if (builtInSource(module))
        return presetKinds().contains(kind) && module == moduleOfGroup(kind);
    // Under these two names, a look would not read it back as a module.
    const bool isReserved = module == u"standalone.frag" || module == QLatin1StringView(declarationsFileName);
    return !module.contains(unsafe) && !isReserved &&
           (shaderExtensions() + QStringList{"vert", "inc", "h"}).contains(extensionOf(module));
}

bool governs(const Preset &preset, const ShaderLibrary &library, const Parameter &parameter)
{
    if (!parameter.group.isEmpty())
        return parameter.group == preset.kind;
    return preset.modules.contains(parameter.place.file) &&
           !std::ranges::find(library.cards, parameter.card, &Card::id)->module.isEmpty();
}

QStringList codeInTheWay(const Look &look, const Preset &preset)
{
    QStringList files;
    for (const auto [name, text] : preset.modules.asKeyValueRange()) {
        const QString own = look.modules.value(name, text);
        if (own != text && own != builtInModule(name))
            files.append(name);
    }
    return files;
}

QString describeReplacement(const QString &file)
{
    return Files::tr("The preset's %1 has replaced this look's own.").arg(file);
}

Preset sparingCode(Preset preset, const Look &look)
{
    for (const QString &name : codeInTheWay(look, preset))
        preset.modules[name] = look.modules[name];
    return preset;
}

QString codeRefusal(const ShaderLibrary &library, const Preset &preset)
{
    if (preset.modules.isEmpty())
        return {};
    if (library.isStandalone || isStandaloneShader(preset.modules))
        return Files::tr("The preset's code is left out: a single-file shader takes no other file.");
    const QHash<QString, QString> declarers = sharedNamesOf(library);
    for (const auto [name, text] : preset.modules.asKeyValueRange()) {
        if (library.ownModules.value(name) == text)
            continue;
        const SourceFile file = parseSource(name, text);
        for (const DeclarationPtr &declaration : file.declarations) {
            const bool isShared = declaration->kind == Declaration::Kind::Uniform ||
                                  declaration->notes.find(u"effect") || declaration->notes.find(u"operator");
            for (const QString &declared : isShared ? declaration->names : QStringList()) {
                const QString other = declarers.value(declared);
                if (library.ownModules.contains(other) && !preset.modules.contains(other))
                    return Files::tr("The preset's code is left out: its %1 declares %2, and so does this "
                                     "look's %3.")
                        .arg(name, declared, other);
            }
        }
    }
    return {};
}

PresetContents contentsOf(const Preset &preset)
{
    PresetContents contents{.files = preset.paintedMaps.keys()};
    for (auto value = preset.values.begin(); value != preset.values.end(); ++value) {
        contents.values += value.key().contains(u'.') ? 0 : 1;
        if (isAssetPath(*value))
            contents.files.append(QFileInfo(value->toString()).fileName());
    }
    contents.files.removeDuplicates();
    if (!preset.code.isEmpty())
        contents.code.append(QString(anyLayer) + ".glsl");
    for (const auto [name, text] : preset.modules.asKeyValueRange())
        (chainsIn(parseSource(name, text)).isEmpty() ? contents.code : contents.effects).append(name);
    contents.wires = preset.graph.wires.keys();
    contents.wires.removeIf([&](const QString &name) { return preset.isOfNode(name); });
    return contents;
}

QStringList PresetContents::lines() const
{
    QStringList lines{Files::tr("Values: %1").arg(values)};
    const auto add = [&](const QString &pattern, const QStringList &names) {
        if (!names.isEmpty())
            lines.append(pattern.arg(names.join(u", ")));
    };
    add(Files::tr("Effects: %1"), effects);
    add(Files::tr("Code: %1"), code);
    add(Files::tr("Wires: %1"), wires);
    add(Files::tr("Files: %1"), files);
    return lines;
}

} // namespace sward
