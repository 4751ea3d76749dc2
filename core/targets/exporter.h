// An export from start to end, for the window and the command line alike.
#pragma once
#include "core/export/export_folder.h"
#include "core/look/preset_store.h"

namespace sward {

[[nodiscard]] QList<ExportTarget> exportTargets();

/// In any letter case. Throws InputError, which lists the targets.
[[nodiscard]] ExportTarget findTarget(const QString &name);

/// The look's own faults, and then what the target cannot express. Needs no GL.
[[nodiscard]] Diagnostics exportFaults(const Snapshot &snapshot, const ExportTarget &target);

/// The files outside the look's own folder whose content an export would pack.
[[nodiscard]] QStringList packedOutsideFiles(const Snapshot &snapshot);

/// The library's presets of wind, color and clouds. An engine can blend only to those without wires.
struct GroupEntries {
    QList<PresetEntry> blendable;
    QList<PresetEntry> wired;
};

/// Opens every one of them.
[[nodiscard]] GroupEntries groupEntries();
[[nodiscard]] QList<PresetEntry> blendableEntries();
/// Throws InputError.
[[nodiscard]] QList<Preset> blendablePresets(const QList<PresetEntry> &entries = blendableEntries());

/// The files of one group alone: "wind", "color" or "clouds". Throws InputError.
[[nodiscard]] ExportFiles exportPreset(const Snapshot &snapshot, const ExportTarget &target,
                                       const QString &kind, const QString &name);

/// What the artist should know before an export.
struct ExportNotes {
    Diagnostics faults;
    QStringList outsideFiles;
    QStringList omissions; ///< None for a preset alone.
};

struct ExportRequest {
    ExportTarget target;
    QString kind; ///< Of a preset alone, or empty for the whole look.
    QString folder;
    QString formerName;    ///< See ExportOrigin.
    int budget = 0;        ///< As in ExportJob.
    QList<Preset> presets; ///< As in ExportJob.
    GroundSquare ground;
};

/// Needs no GL.
[[nodiscard]] ExportNotes checkExport(const Snapshot &snapshot, const ExportRequest &request);

/// What an export needs from its caller. GL is asked for only if it is needed.
struct ExportHost {
    std::function<Diagnostics(const Snapshot &)> compile;
    std::function<Baker &()> baker;
    /// Hears the notes once they hold no error, before anything is made. It may throw.
    std::function<void(const ExportNotes &)> review = [](const ExportNotes &) {};
    std::function<void(const QString &)> remark = [](const QString &) {}; ///< As in ExportJob.
};

/// The look as the target gets it. A game has its own level, which the export captures there.
[[nodiscard]] Snapshot withoutLevel(Snapshot snapshot, const ExportTarget &target);

/// Checks the look and makes its files. Throws InputError, which lists the faults.
[[nodiscard]] ExportFiles makeExport(const Snapshot &snapshot, const ExportRequest &request,
                                     const ExportHost &host);
/// The same, ready to write into the request's folder.
[[nodiscard]] FolderExport prepareExport(const Snapshot &snapshot, const ExportRequest &request,
                                         const ExportHost &host);

} // namespace sward
