#include "core/glsl/built_ins.h"

#include <QDirIterator>
#include <QMap>
#include <QRegularExpression>
#include <QTextStream>
#include <map>
#include <mutex>

namespace sward {
namespace {

struct Shipped {
    QMap<QString, SourceFile> sources;
    QHash<QString, QString> templates;
};

Shipped readShipped()
{
    const QString root = QStringLiteral(":/shaders/");
    Shipped shipped;
    const QStringList glslFiles{"*.glsl", "*.vert", "*.frag", "*.comp", "*.glsl.in"};
    for (QDirIterator files(root, glslFiles, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        std::ignore = file.open(QIODevice::ReadOnly | QIODevice::Text);
        const QString text = QTextStream(&file).readAll();
        QString name = QDir(root).relativeFilePath(file.fileName());
        if (name.startsWith(u"templates/")) {
            for (const QString &section : text.split(QStringLiteral("\n// @template ")).mid(1))
                shipped.templates.insert(section.section(u'\n', 0, 0), section.section(u'\n', 1).trimmed());
            continue;
        }
        if (name.startsWith(u"look/"))
            name = name.section(u'/', 1);
        shipped.sources.insert(name, parseSource(name, text));
    }
    return shipped;
}

const Shipped &shipped()
{
    static const Shipped files = readShipped();
    return files;
}

constexpr QLatin1StringView layerSuffix{".layer.glsl"};

const SourceFile &layerSource(const QString &id)
{
    static std::mutex mutex;
    static std::map<QString, SourceFile> parsed;
    const std::lock_guard lock(mutex);
    if (!parsed.contains(id))
        parsed[id] =
            parseSource(layerModule(id), withPrefix(builtInSource("species/layer.glsl")->text, anyLayer, id));
    return parsed[id];
}

} // namespace

QString layerModule(const QString &id)
{
    return id + layerSuffix;
}

QString layerOfModule(const QString &module)
{
    const QString id = module.endsWith(layerSuffix) ? module.chopped(layerSuffix.size()) : QString();
    return !id.isEmpty() && isLayerId(id) ? id : QString();
}

bool isLayerId(const QString &id)
{
    static const QRegularExpression form(R"(\A[a-z][a-z0-9]{0,38}[0-9]\z)");
    return form.match(id).hasMatch();
}

QString withPrefix(QString text, const QString &from, const QString &to)
{
    return text.replace(QRegularExpression("\\b" + from + u'_'), to + u'_');
}

const SourceFile *builtInSource(const QString &name)
{
    if (const QString id = layerOfModule(name); !id.isEmpty())
        return &layerSource(id);
    const auto found = shipped().sources.constFind(name);
    return found == shipped().sources.cend() ? nullptr : &*found;
}

QStringList builtInFolder(const QString &folder)
{
    QStringList names = shipped().sources.keys();
    names.removeIf([&](const QString &name) { return name.section(u'/', 0, -2) != folder; });
    return names;
}

QString fillTemplate(const QString &section, const Blanks &blanks)
{
    Q_ASSERT(shipped().templates.contains(section));
    const QStringList pieces = shipped().templates.value(section).split(QStringLiteral("${"));
    QString text = pieces.first();
    for (const QString &piece : pieces.mid(1)) {
        const qsizetype end = piece.indexOf(u'}');
        text += blanks.value(piece.first(end)) + piece.sliced(end + 1);
    }
    return text;
}

Code generateCode(const QString &section, const Blanks &blanks, const SourcePlace &place)
{
    Code code = parseSource({}, fillTemplate(section, blanks)).declarations;
    for (DeclarationPtr &declaration : code) {
        auto generated = std::make_shared<Declaration>(*declaration);
        generated->place = place;
        generated->isGenerated = true;
        declaration = generated;
    }
    return code;
}

} // namespace sward
