#include "core/targets/exporter.h"

#include "core/bundle/baked_code.h"
#include "core/files/file_io.h"
#include "core/level/level.h"
#include "core/look/look_file.h"
#include "core/look/values.h"
#include "core/modules/role_table.h"
#include "core/programs/assembly.h"
#include "core/scene/budget.h"
#include "core/scene/roles.h"

#include <QDir>

namespace sward {
namespace {

QStringList levelOmissions(const Snapshot &snapshot)
{
    if (!snapshot.level)
        return {};
    QStringList omissions{
        Exports::tr("The level stays behind, and the export has the rolling ground in its place. "
                    "In an engine, give the grass your level's meshes and obstacles.")};
    if (const glm::dvec3 shift = 0.0 - snapshot.level->shape->origin; shift != glm::dvec3(0))
        omissions.append(
            Exports::tr("Sward has moved the level by %1, %2, %3 m. Painted maps, paths and altitudes "
                        "fit it only there.")
                .arg(shift.x, 0, 'f', 0)
                .arg(shift.y, 0, 'f', 0)
                .arg(shift.z, 0, 'f', 0));
    return omissions;
}

/// What an engine does by its own means.
QStringList sceneOmissions(const Snapshot &snapshot)
{
    QStringList omissions;
    if (lensEffects(snapshot).any())
        omissions.append(
            Exports::tr("The lens's bloom, depth of field and sun shafts are left to the engine."));
    if (numberOf(snapshot, Role::AirCount) > 0)
        omissions.append(Exports::tr("What drifts in the air is left to the engine's particles."));
    if (!snapshot.look.cameraKeys.isEmpty())
        omissions.append(Exports::tr("Camera keys are not exported."));
    return omissions;
}

bool hasPicture(const Preset &preset, const ShaderLibrary &library)
{
    return std::ranges::any_of(library.parameters, [&](const Parameter &parameter) {
        return parameter.kind == ValueKind::Image &&
               (preset.paintedMaps.contains(parameter.name) || isAssetPath(preset.values[parameter.name]));
    });
}

bool hasCodeOf(const Look &look, const Preset &preset)
{
    return std::ranges::all_of(preset.modules.keys(), [&](const QString &file) {
        return look.modules.value(file) == preset.modules[file];
    });
}

QStringList presetOmissions(const ExportRequest &request, const Snapshot &snapshot)
{
    if (!request.target.takesPresets)
        return {};
    QStringList withCode;
    QStringList withPictures;
    QStringList namesakes;
    QSet<std::pair<QString, QString>> seen;
    for (const Preset &preset : request.presets) {
        if (!hasCodeOf(snapshot.look, preset))
            withCode.append(preset.name);
        if (hasPicture(preset, *snapshot.library))
            withPictures.append(preset.name);
        const std::pair key(preset.kind, preset.name.toCaseFolded());
        if (seen.contains(key))
            namesakes.append(preset.name);
        seen.insert(key);
    }
    withCode.removeDuplicates();
    withPictures.removeDuplicates();
    QStringList omissions;
    if (!namesakes.isEmpty())
        omissions.append(
            Exports::tr("A game asks for a preset by its name, and cannot tell those of one name apart: %1.")
                .arg(namesakes.join(u", ")));
    if (!withCode.isEmpty())
        omissions.append(
            Exports::tr(
                "A game blends only values, so these presets ship without their code and effects: %1.")
                .arg(withCode.join(u", ")));
    if (!withPictures.isEmpty())
        omissions.append(
            Exports::tr("A game keeps the look's pictures, so these presets ship without their own: %1.")
                .arg(withPictures.join(u", ")));
    return omissions;
}

} // namespace

ExportTarget findTarget(const QString &name)
{
    QStringList names;
    for (const ExportTarget &target : exportTargets()) {
        if (target.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return target;
        names.append(target.name);
    }
    throw InputError(
        Exports::tr("There is no target \"%1\". The targets are %2.").arg(name, names.join(u", ")));
}

Diagnostics exportFaults(const Snapshot &snapshot, const ExportTarget &target)
{
    if (snapshot.library->isStandalone)
        return {{{}, Exports::tr("A single-file shader has no grass to export. Use the file as it is.")}};
    const Diagnostics faults = validate(*snapshot.library) + snapshot.diagnostics;
    return hasErrors(faults) || !target.check ? faults : faults + target.check(snapshot);
}

QStringList packedOutsideFiles(const Snapshot &snapshot)
{
    const Look &look = snapshot.look;
    QStringList files = snapshot.assetFiles;
    if (snapshot.level) {
        files.removeAll(snapshot.values[nameOf(*snapshot.library, Role::Level)].toString());
        files.removeIf(
            [&](const QString &file) { return snapshot.level->recipe.mesh->files.contains(file); });
    }
    if (!look.path.isEmpty()) {
        for (const QString &module : look.modules.keys())
            files.append(modulePath(look, module));
    }
    files.removeIf([&](const QString &file) {
        return file.startsWith(u':') ||
               (!look.path.isEmpty() && liesInside(QFileInfo(look.path).absolutePath(), file));
    });
    files.removeDuplicates();
    return files;
}

GroupEntries groupEntries()
{
    GroupEntries entries;
    for (const PresetEntry &entry : PresetStore().entries()) {
        if (!presetKinds().contains(entry.kind))
            continue;
        try {
            (openPreset(entry.path).graph.wires.isEmpty() ? entries.blendable : entries.wired).append(entry);
        } catch (const InputError &) {
            // The library reports a damaged preset, which is no reason to refuse another look's export.
        }
    }
    return entries;
}

QList<PresetEntry> blendableEntries()
{
    return groupEntries().blendable;
}

QList<Preset> blendablePresets(const QList<PresetEntry> &entries)
{
    QList<Preset> presets;
    for (const PresetEntry &entry : entries)
        presets.append(openPreset(entry.path));
    return presets;
}

ExportFiles exportPreset(const Snapshot &snapshot, const ExportTarget &target, const QString &kind,
                         const QString &name)
{
    if (!target.writePreset)
        throw InputError(Exports::tr("The target %1 takes only whole looks.").arg(target.name));
    return target.writePreset(presetCode(snapshot, kind, name));
}

// The maps of where each layer grows stay for a target that sows a whole field; a tile or a patch is of no
// one place.
Snapshot withoutLevel(Snapshot snapshot, const ExportTarget &target)
{
    if (!snapshot.level)
        return snapshot;
    snapshot.library = snapshot.library->withoutLevel;
    for (const QString &mask : target.takesBudget ? QStringList() : snapshot.level->masks.keys())
        snapshot.images.remove(mask);
    snapshot.level.reset();
    return snapshot;
}

ExportNotes checkExport(const Snapshot &snapshot, const ExportRequest &request)
{
    const ExportTarget &target = request.target;
    const bool isWholeField = request.kind.isEmpty() && !snapshot.library->isStandalone;
    return {exportFaults(snapshot, target) + budgetFaults(snapshot, request.budget),
            packedOutsideFiles(snapshot),
            isWholeField ? levelOmissions(snapshot) + presetOmissions(request, snapshot) +
                               target.omissions(withoutLevel(snapshot, target)) + sceneOmissions(snapshot)
                         : QStringList()};
}

ExportFiles makeExport(const Snapshot &snapshot, const ExportRequest &request, const ExportHost &host)
{
    const Look &look = snapshot.look;
    const ExportTarget &target = request.target;
    ExportNotes notes = checkExport(snapshot, request);
    // Only the driver can tell whether a loop ends, and in an engine nothing would stop it.
    if (!hasErrors(notes.faults) && !snapshot.library->guardedLoops.isEmpty())
        notes.faults += host.compile(snapshot);
    if (hasErrors(notes.faults)) {
        std::ranges::stable_sort(notes.faults, {}, &Diagnostic::severity);
        throw InputError(describeFaults(look, notes.faults).join(u'\n'));
    }
    host.review(notes);
    const Snapshot carried = withoutLevel(snapshot, target);
    if (!request.kind.isEmpty())
        return exportPreset(carried, target, request.kind, look.name);
    return target.write(
        {carried, host.baker(), request.presets, request.budget, request.ground, host.remark});
}

FolderExport prepareExport(const Snapshot &snapshot, const ExportRequest &request, const ExportHost &host)
{
    const Look &look = snapshot.look;
    const QString &target = request.target.name;
    return {makeExport(snapshot, request, host),
            request.folder,
            {.key = request.kind.isEmpty() ? target : target + u' ' + request.kind,
             .name = look.path.isEmpty() ? look.name : QFileInfo(look.path).fileName(),
             .path = look.path,
             .formerName = request.formerName}};
}

} // namespace sward
