#include "core/targets/unreal/unreal_target.h"

#include "core/bundle/baked_code.h"
#include "core/bundle/bundle.h"
#include "core/export/export_text.h"
#include "core/glsl/linker.h"
#include "core/hlsl/hlsl_code.h"
#include "core/hlsl/hlsl_files.h"
#include "core/look/json_text.h"
#include "core/modules/role_table.h"
#include "core/scene/roles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sward {
namespace {

/// By a uniform's name, the HLSL that gives its numbers inside a Custom node.
using Sources = QHash<QString, QString>;

void addTerms(Sources &sources, const QJsonObject &uniforms)
{
    for (const QString &name : uniforms.keys()) {
        QStringList components;
        for (const QJsonValue term : uniforms[name].toArray()) {
            QString product = floatText(term[u"factor"].toDouble());
            if (const QString parameter = term[u"parameter"].toString(); !parameter.isEmpty())
                product += " * p_" + parameter;
            if (const double perMeter = term[u"perMeter"].toDouble(); perMeter != 0)
                product += " * (1.0 + " + floatText(perMeter) + " * min(e_Eye.w, 30.0))";
            components.append(product);
        }
        sources[name] =
            components.size() == 1
                ? "float(" + components.first() + u')'
                : QStringLiteral("float%1(%2)").arg(components.size()).arg(components.join(u", "));
    }
}

Sources sourcesOf(const QJsonObject &manifest)
{
    Sources sources;
    Blanks roles;
    for (const QString &role : manifest[u"roles"].toObject().keys())
        roles[role] = manifest[u"roles"][role].toString();
    const QJsonObject host =
        QJsonDocument::fromJson(fillExportFile("unreal/host_uniforms.json", roles)).object();
    for (const QString &name : host.keys())
        sources[name] = host[name].toString();
    for (const QJsonValue parameter : manifest[u"parameters"].toArray()) {
        const QString name = parameter[u"name"].toString();
        sources[name] = "p_" + name;
        if (parameter[u"kind"].toString() == u"palette")
            sources[name + "_count"] =
                QStringLiteral("float(%1)")
                    .arg(std::min<qsizetype>(parameter[u"value"].toArray().size(), atlasWidth));
    }
    addTerms(sources, manifest[u"uniforms"].toObject());
    sources["sow_edge"] += " + 1e6 * p_sward_level_use.x"; // A level's ground has no edge.
    sources["sow_levels"] += " * p_sward_share";
    // A budget also pays for the plants behind the camera, so it leaves too few to hide dark ground far out.
    sources["detail_blend"] += " * sqrt(max(p_sward_share, 0.001))";
    return sources;
}

/// Nothing feeds a material each frame, so its phases follow the time.
Code selfMoving(const Code &code, const ShaderLibrary &library)
{
    QStringList needed{"sward_time", nameOf(library, Role::LoopLength)};
    for (const Phase &phase : library.phases)
        needed += {phase.speed, phase.direction, phase.scale};
    needed.removeDuplicates();
    needed.removeAll(QString());
    for (const DeclarationPtr &declaration : code)
        needed.removeIf([&](const QString &name) { return declaration->names.contains(name); });
    Code declared;
    for (const QString &name : std::as_const(needed)) {
        const Parameter *parameter = library.parameter(name);
        declared +=
            generateCode("uniform", {{"type", parameter ? parameter->glslType : "float"}, {"name", name}});
    }
    return withPhasesFromTime(declared + code, library);
}

struct Node {
    QString title; ///< Of its files.
    QString role;  ///< That of its template: "Eye", "Vertex", "Pixel", "Keep" or "Wind".
    Code code;
    Sources sources;
    Blanks blanks;
};

/// What the script is given.
struct Project {
    const Snapshot &snapshot;
    ExportFiles files;
    QJsonObject slotTypes; ///< By the name of each parameter of the collection: "scalar" or "vector".

    /// The statements that fill the arrays of slots.glsl, each element from an input of its own.
    QStringList fillSlots(const HlslCode &code)
    {
        static const QRegularExpression array(R"(static (float4?) (\w+_sward_slot_(\w+))\[(\d+)\];)");
        QStringList statements;
        for (const QRegularExpressionMatch &declared : array.globalMatch(code.text)) {
            for (int slot = 0; slot < declared.captured(4).toInt(); ++slot) {
                const QString name = declared.captured(3) + QString::number(slot + 1);
                slotTypes[name] = declared.captured(1) == u"float" ? "scalar" : "vector";
                statements += QStringLiteral("%1[%2] = c_%3;").arg(declared.captured(2)).arg(slot).arg(name);
            }
        }
        return statements;
    }

    void add(Node node)
    {
        const QString prefix = "sw" + node.title + u'_';
        const StageKind kind = node.role == u"Pixel" ? StageKind::Fragment : StageKind::Vertex;
        HlslCode code =
            translateToHlsl(selfMoving(node.code, *snapshot.library), kind, prefix, HlslBinding::Arguments);
        // Unrolled, the slots are read where they lie. Otherwise each vertex would copy them all.
        code.text.replace("for (int v_sward_slot", "[unroll] for (int v_sward_slot");
        QStringList values = fillSlots(code);
        for (const HlslUniform &uniform : std::as_const(code.uniforms)) {
            if (uniform.kind == HlslUniform::Kind::Value)
                values += uniform.assignment(node.sources.value(uniform.name, "float4(0.0, 0.0, 0.0, 0.0)"));
        }
        node.blanks.insert({{"prefix", prefix},
                            {"entry", code.entry},
                            {"values", values.join(u'\n')},
                            {"textures", code.eachTexture("t_%1, t_%1Sampler, ")}});
        const QString path = "Nodes/" + node.title + ".hlsl";
        files[path] = {fillExportFile("unreal/" + node.role + ".hlsl.in", node.blanks)};
        files["Shaders/" + node.title + ".ush"] = {
            hlslInclude(snapshot.look.name, node.title, code.text, "// " + path + " calls it.")};
    }

    void addStage(const ExportShader &stage, const QJsonValue &bed, Sources sources)
    {
        addTerms(sources, bed[u"uniforms"].toObject());
        if (bed.isObject())
            sources["sow_thinning"] = "SwardThinned(" + sources["sow_thinning"] + ", p_sward_share)";
        const QString title = identifierOf(stage.name);
        add({title + "Vertex",
             "Vertex",
             stage.vertex,
             sources,
             {{"tile", floatText(bed[u"tile"].toDouble())}}});
        add({title + "Pixel", "Pixel", stage.pixel, sources});
    }

    /// The nodes that draw no stage. All that they call, the ground's stage reaches too.
    void addHelpers(const ExportShader &ground, const Sources &sources)
    {
        const Linker linker(ground.whole);
        const Code entries = builtInStage("export/unreal/helpers.glsl");
        add({"Eye", "Eye", linker.link(entries, {"sward_ground"}), sources});
        add({"Wind", "Wind", linker.link(entries, {"sward_wind_at"}), sources});
        for (const QString kept : {"Cuts", "Dyes", "Tracks"})
            add({"Keep" + kept, "Keep", linker.link(entries, {"sward_keep_" + kept.toLower()}), sources});
    }
};

ExportFiles write(const ExportJob &job)
{
    const Snapshot &snapshot = job.snapshot;
    Bundle bundle = makeBundle({snapshot, job.baker, {}}, Sites::Slots);
    QJsonObject &manifest = bundle.manifest;
    const Blanks blanks{{"id", assetIdOf(snapshot.look.name)}, {"name", commentText(snapshot.look.name)}};
    Project project{snapshot,
                    {{"README.md", {fillExportFile("unreal/README.md", blanks)}},
                     {"Settings.json", {fillExportFile("unreal/Settings.json.in", blanks), true}},
                     {"build.py", {fillExportFile("unreal/build.py")}},
                     {"Nodes/Camera.hlsl", {fillExportFile("unreal/Camera.hlsl")}},
                     {"Shaders/SwardCommon.ush", {fillExportFile("unreal/SwardCommon.ush")}}},
                    {}};
    addExportFolder(project.files, "unreal/Python/", "Python/");
    for (const ExportTexture &texture : std::as_const(bundle.textures))
        project.files["Data/" + texture.name + ".zlib"] = {texture.deflatedTexels()};

    QJsonArray draws;
    QHash<QString, QJsonValue> beds; // by stage
    for (const QJsonValue draw : manifest["draws"].toArray()) {
        if (draw[u"stage"].toString() != u"walkers") {
            draws.append(draw);
            beds[draw[u"stage"].toString()] = manifest.value("beds")[draw[u"instances"].toString()];
        }
    }
    const Sources sources = sourcesOf(manifest);
    for (const ExportShader &stage : std::as_const(bundle.stages)) {
        if (beds.contains(stage.name))
            project.addStage(stage, beds[stage.name], sources);
        if (stage.name == u"ground")
            project.addHelpers(stage, sources);
    }

    manifest["id"] = blanks["id"];
    manifest["draws"] = draws;
    manifest["reach"] = manifest.value("land")[u"reach"];
    manifest["budget"] = job.budget;
    manifest["slots"] = project.slotTypes;
    for (const char *unread : {"presets", "walkers", "phases", "land"})
        manifest.remove(QLatin1String(unread));
    project.files["Data/look.json"] = {formatJson(manifest).toUtf8()};
    return project.files;
}

ExportFiles writePreset(const PresetCode &preset)
{
    const HlslCode code =
        translateToHlsl(preset.code, StageKind::Vertex, preset.function + u'_', HlslBinding::Arguments);
    ExportFiles files;
    QString notes = QStringLiteral(
        "// List it in a Custom node's Include File Paths, and call the function at its end with\n"
        "// Absolute World Position and Time as the node's inputs.");
    for (const ExportTexture &texture : preset.textures) {
        const QString file = texture.name + ".png";
        files[file] = {pngOf(texture, false)};
        notes +=
            "\n// Pass it a Texture Object of " + file + " and its sampler, " + importAdvice(texture) + u'.';
    }
    const Blanks blanks{{"values", code.assignment(preset.timeUniform, "seconds")},
                        {"parameters", code.eachTexture("Texture2D %1, SamplerState %1Sampler, ")},
                        {"arguments", code.eachTexture("%1, %1Sampler, ")}};
    const QString title = "Sward" + identifierOf(preset.kind);
    files[title + ".ush"] = {hlslInclude(
        preset.name, title, code.text + "\n\n" + fillTemplate("unreal " + preset.kind, blanks), notes)};
    return files;
}

QStringList omissions(const Snapshot &snapshot)
{
    return omissionsWithoutMaps(snapshot)
           << Exports::tr("A Blueprint has slots for eight bodies, four blasts and two winds at a time. It "
                          "cannot ask for the grass's height or the wind, nor save its cuts.")
           << Exports::tr("The walkers are left out.")
           << Exports::tr("Presets do not blend at run time, and the field jumps when a speed changes.")
           << Exports::tr(
                  "Changing gradients, curves and palettes in the engine. They are exported as they are now.")
           << Exports::tr("Grass does not take the color of a level's ground.")
           << Exports::tr("Plants and trees cast no shadows, and ray tracing does not see them.")
           << Exports::tr("Detail suits the look's own camera, and does not follow a zoom.");
}

} // namespace

ExportTarget unrealTarget()
{
    return {.name = "unreal",
            .title = "Unreal Engine",
            .summary = Exports::tr("Includes for Custom nodes, and an editor script that builds the material "
                                   "and scatters the grass."),
            .omissions = omissions,
            .check = [](const Snapshot &snapshot) { return checkForHlsl(snapshot, Sites::Slots); },
            .write = write,
            .writePreset = writePreset,
            .takesBudget = true};
}

} // namespace sward
