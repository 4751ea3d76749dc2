#include "app/cli/commands.h"
#include "app/cli/frame_options.h"
#include "app/cli/look_options.h"
#include "core/assets/contact_sheet.h"
#include "core/assets/image_file.h"
#include "core/files/staging_folder.h"
#include "core/look/preset_store.h"
#include "core/look/values.h"
#include "core/look/variants.h"

namespace sward::cli {
namespace {

constexpr QSize sheetSize(480, 270);
constexpr int maxCells = 100;
constexpr qint64 maxSheetPixels = 100'000'000;

QList<Variant> presetVariants(const Snapshot &base, const QStringList &names)
{
    const PresetStore store;
    QList<Preset> presets;
    for (const QString &name : names) {
        if (!presetKinds().contains(name.trimmed().toLower())) {
            presets.append(store.open(name));
            continue;
        }
        for (const PresetEntry &entry : store.entries()) {
            if (entry.kind == name.trimmed().toLower())
                presets.append(openPreset(entry.path));
        }
    }
    QList<Variant> variants;
    for (const Preset &preset : presets) {
        variants.append({preset.name, base.look});
        for (const QString &misfit : applyPreset(variants.last().look, *base.library, preset))
            printError(Cli::tr("sward: warning: %1: %2").arg(preset.name, misfit));
    }
    return variants;
}

// NAME, NAME=FROM..TO, or NAME=A,B,C.
QList<Variant> readSweep(const Snapshot &base, const QString &sweep, int steps)
{
    const QString name = sweep.section('=', 0, 0).trimmed();
    const Parameter &parameter = findParameter(*base.library, name);
    const QString values = sweep.section('=', 1);
    const bool isNumber = parameter.kind == ValueKind::Float || parameter.kind == ValueKind::Int;
    if (isNumber && values.contains(".."))
        return sweepVariants(base.look, parameter, steps,
                             parseValue(parameter, values.section("..", 0, 0)).toDouble(),
                             parseValue(parameter, values.section("..", 1)).toDouble());
    if (values.isEmpty() && !canSweep(parameter))
        throw InputError(
            Cli::tr("%1 has no range to sweep. List its values: --sweep \"%1=A;B;C\".").arg(parameter.name));
    if (values.isEmpty())
        return sweepVariants(base.look, parameter, steps);
    QList<Variant> variants;
    for (const QString &text : values.split(values.contains(';') ? ';' : ',', Qt::SkipEmptyParts)) {
        variants.append({sweepLabel(parameter, text.trimmed()), base.look});
        setFromText(variants.last().look, *base.library, parameter, text);
    }
    return variants;
}

QList<Variant> variantsOf(const Snapshot &base, const Arguments &arguments)
{
    if (arguments.has("presets"))
        return presetVariants(base, arguments.texts("presets").join(',').split(',', Qt::SkipEmptyParts));
    if (arguments.has("sweep"))
        return readSweep(base, arguments.text("sweep"), arguments.wholeNumber("steps", 6, 2, maxCells));
    return {{base.look.name, base.look}};
}

} // namespace

int runSheet(Arguments &arguments)
{
    arguments.add({"o", "output"}, Cli::tr("The picture to write. Its extension picks the format."), "OUT");
    arguments.add(
        {"presets"},
        Cli::tr("One cell for each preset in a list with commas. wind, color and clouds stand for all "
                "of their kind."),
        "LIST");
    arguments.add({"sweep"},
                  Cli::tr("One cell for each value: NAME for its whole range, NAME=FROM..TO, or NAME=A,B,C."),
                  "SWEEP");
    arguments.add({"steps"}, Cli::tr("The cells of a sweep over a range; 6 by default."), "N");
    arguments.add({"columns"}, Cli::tr("Cells in a row."), "N");
    addFrameOptions(arguments, sheetSize);
    addLookOptions(arguments);
    const QStringList looks = arguments.parse(1, maxCells);
    const QString output = arguments.text("output");
    const FrameRequest request = readFrameOptions(arguments, sheetSize);
    if (arguments.has("presets") && arguments.has("sweep"))
        throw UsageError(Cli::tr("A sheet shows either --presets or a --sweep."));
    int columns = arguments.wholeNumber("columns", 0, 1, maxCells);
    requireImageExtension(output);

    QList<Variant> variants;
    for (const QString &look : looks)
        variants += variantsOf(*loadLook(arguments, look), arguments);
    if (variants.isEmpty() || variants.size() > maxCells ||
        variants.size() * request.size.width() * request.size.height() > maxSheetPixels)
        throw UsageError(Cli::tr("A sheet holds 1 to %1 cells, and at most %2 million pixels.")
                             .arg(maxCells)
                             .arg(maxSheetPixels / 1'000'000));
    const bool isRowPerLook = looks.size() > 1 && variants.size() > looks.size();
    if (isRowPerLook && columns == 0)
        columns = int(variants.size() / looks.size());

    StillRenderer renderer;
    SnapshotBuilder builder;
    QList<SheetCell> cells;
    for (const auto &[label, look] : variants) {
        const SnapshotPtr snapshot = builder.build(look);
        requireSound(renderer, *snapshot);
        cells.append({isRowPerLook ? look.name + ": " + label : label,
                      renderer.render(*snapshot, aimed(request, arguments, *snapshot))});
    }
    const StagingFolder staging({output});
    staging.write(0, encodeImage(composeSheet(cells, columns), output));
    reportBackups(staging.commit());
    return 0;
}

} // namespace sward::cli
