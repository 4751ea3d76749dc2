#include "core/targets/godot/godot2d_target.h"

#include "core/bundle/tweakables.h"
#include "core/export/export_text.h"
#include "core/glsl/linker.h"
#include "core/glsl/rewriting.h"
#include "core/modules/role_table.h"
#include "core/targets/godot/dialect.h"
#include "core/targets/godot/runtime_files.h"

#include <QJsonArray>

namespace sward {
namespace {

/// What the scripts read for themselves.
constexpr std::array flatHostRoles{
    Role::SunDirection, Role::SunHeight,     Role::LoopLength, Role::WalkerReach, Role::WalkerRecovery,
    Role::PlayRegrowth, Role::PlayBlastTime, Role::PlayAsh,    Role::PixelArt,    Role::PixelRows};
constexpr int fillMapSide = 1024;

/// The stage `topdown`, with the edges of a fill and the blades over a character.
ExportShader flatStage(const Snapshot &snapshot)
{
    const Code stage =
        fittedStage(withConstants(builtInStage("export/godot2d/grass.glsl"), {{"view_fine_light", "1.0"}}),
                    snapshot, Sites::Mapped);
    return {.kind = ExportShader::Kind::Surface,
            .name = "topdown",
            .whole = Linker(withFixedImages(snapshot)).link(stage, {"sward_grass", "sward_cover_height"})};
}

/// With none of the stages, parameters and textures that only a 3D field has a use for.
Bundle flatBundle(const ExportJob &job)
{
    Bundle bundle = makeBundle(job, Sites::Mapped);
    QJsonObject &manifest = bundle.manifest;
    QJsonArray passes;
    QStringList passNames;
    for (const QJsonValue pass : manifest["passes"].toArray()) {
        if (pass[u"when"] != "motion") {
            passes.append(pass);
            passNames.append(pass[u"stage"].toString());
        }
    }
    bundle.stages.removeIf([&](const ExportShader &stage) { return !passNames.contains(stage.name); });
    bundle.stages.append(flatStage(job.snapshot));

    QSet<QString> used;
    for (const Role role : flatHostRoles)
        used.insert(nameOf(*job.snapshot.library, role));
    for (const ExportShader &stage : std::as_const(bundle.stages)) {
        for (const DeclarationPtr &declaration : stage.whole)
            used += QSet<QString>(declaration->names.begin(), declaration->names.end());
    }
    bundle.textures.removeIf([&](const ExportTexture &texture) { return !used.contains(texture.name); });

    const QJsonObject tweakables = describeTweakables(job, used);
    for (const QString &key : tweakables.keys())
        manifest[key] = tweakables[key];
    for (const char *key : {"beds", "budget", "draws", "land", "meshes", "moving", "tiers", "walkers"})
        manifest.remove(QLatin1String(key));
    QJsonObject targets = manifest["targets"].toObject();
    targets["sward_fill_map"] = QJsonObject{{"width", fillMapSide}, {"height", fillMapSide}};
    manifest["targets"] = targets;
    manifest["passes"] = passes;
    return bundle;
}

Diagnostics flatFaults(const Snapshot &snapshot)
{
    const Diagnostics faults = godot::faults(snapshot);
    return faults.isEmpty() ? godot::translate(flatStage(snapshot).whole).faults : faults;
}

ExportFiles writeFlat(const ExportJob &job)
{
    const QString name = commentText(job.snapshot.look.name);
    ExportFiles files{
        {"README.md", {fillExportFile("godot2d/README.md", {{"name", name}})}},
        {"project.godot", {fillExportFile("godot2d/project.godot.in", {{"name", jsonText(name)}}), true}}};
    // In a folder of their own, so that a project can have a 3D export too.
    const ExportFiles runtime = godot::runtimeFiles(job, flatBundle(job));
    for (const auto &[path, file] : runtime.asKeyValueRange()) {
        if (path.startsWith(u"sward/"))
            files["sward2d/" + path.section(u'/', 1)] = file;
    }
    for (const QString file : {"demo.tscn", "grass.tscn"})
        files["sward2d/" + file] = {fillExportFile("godot2d/" + file), true};
    for (const QString folder : {"demo/", "scripts/", "shaders/"})
        addExportFolder(files, "godot2d/" + folder, "sward2d/" + folder);
    return files;
}

QStringList flatOmissions(const Snapshot &snapshot)
{
    QStringList omissions{
        Exports::tr("Only the top-down view is drawn: no sky, cards, meshes or trees."),
        Exports::tr("Changing images and wires in the engine. They are exported as they are now.")};
    if (numberOf(snapshot, Role::WalkerCount) >= 1)
        omissions.append(Exports::tr("The walkers are left out."));
    if (!snapshot.look.graph.layers.isEmpty())
        omissions.append(Exports::tr("The marks of added layers do not cover a character's feet."));
    return omissions + layerOmissions(snapshot);
}

} // namespace

ExportTarget godot2dTarget()
{
    return {.name = "godot2d",
            .title = "Godot 4, 2D",
            .summary = Exports::tr(
                "The top-down shader as a node that fills polygons, sprites and tiles, with a demo project."),
            .omissions = flatOmissions,
            .check = flatFaults,
            .write = writeFlat,
            .takesPresets = true,
            .isFromAbove = true};
}

} // namespace sward
