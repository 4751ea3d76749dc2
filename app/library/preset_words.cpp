#include "app/library/preset_words.h"

#include "core/faults/input_error.h"
#include "core/glsl/built_ins.h"
#include "core/look/preset_code.h"
#include "core/look/values.h"
#include "core/modules/role_table.h"
#include "core/modules/translated.h"

namespace sward {
namespace {

constexpr int mostListedLines = 8;

/// Those of the files that the look has changed, and that the preset lacks.
QString ownBeside(const Preset &preset, const Look &look, QStringList files)
{
    files.removeDuplicates();
    files.removeIf([&](const QString &file) {
        const bool isCarried =
            preset.modules.contains(file) || (preset.kind == speciesKind && !layerOfModule(file).isEmpty());
        return isCarried || look.modules.value(file) == builtInModule(file);
    });
    return files.join(u", ");
}

/// The titles of those that the outline lists under the group's name, though its presets do not hold them.
QString cardsLeftBeside(const QString &group, const ShaderLibrary &library)
{
    const QHash<QString, QString> neighbors{{"wind", "air.glsl"}, {"clouds", "cumulus.glsl"}};
    QStringList titles;
    for (const Card &card : library.cards) {
        if (neighbors.contains(group) && card.module == neighbors[group])
            titles.append(translated(card.title));
    }
    return titles.join(u", ");
}

bool hasGroundColor(const Preset &preset, const Snapshot &snapshot)
{
    const Parameter *blade = parameterOf(*snapshot.library, Role::BladeColor);
    return blade && blade->group == preset.kind && !isActive(*blade, snapshot.values);
}

} // namespace

QString searchable(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar c) {
        return c.isMark();
    });
}

QString bulleted(const QStringList &lines)
{
    QString text = "\n• " + lines.mid(0, mostListedLines).join("\n• ");
    if (lines.size() > mostListedLines)
        text += '\n' + PresetWords::tr("and %1 more").arg(lines.size() - mostListedLines);
    return text;
}

QString describeContents(const PresetEntry &entry)
{
    try {
        return entry.kind == "look" ? QString() : bulleted(contentsOf(openPreset(entry.path)).lines());
    } catch (const InputError &) {
        return {}; // Its thumbnail says why.
    }
}

QString describeCapture(const Preset &preset, const Snapshot &snapshot, const QString &group)
{
    const ShaderLibrary &library = *snapshot.library;
    QString text = PresetWords::tr("It will hold:") + bulleted(contentsOf(preset).lines());
    const QString left =
        ownBeside(preset, snapshot.look, ownCodeOf(library, group) + ownCodeOf(library, preset.graph));
    if (!left.isEmpty())
        text +=
            '\n' +
            PresetWords::tr("Your edits to %1 stay behind, since more than this preset uses them.").arg(left);
    if (const QString cards = cardsLeftBeside(preset.kind, library); !cards.isEmpty())
        text += '\n' + PresetWords::tr("These cards stay with the look: %1.").arg(cards);
    if (hasGroundColor(preset, snapshot))
        text += '\n' +
                PresetWords::tr("The Color card’s Mode is Ground, and the Ground card stays with the look. "
                                "So on another look, the grass takes that look’s ground color.");
    return text;
}

QStringList describeBorrowing(const Preset &preset, const Snapshot &after)
{
    if (!hasGroundColor(preset, after))
        return {};
    return {PresetWords::tr("The grass now takes its color from this look’s Ground card.")};
}

QStringList describeCode(const Preset &preset, const Snapshot &before, const Look &after)
{
    QStringList brought = preset.modules.keys();
    brought.removeIf([&](const QString &file) {
        return !after.modules.contains(file) || before.look.modules.contains(file);
    });
    QStringList lines;
    if (!brought.isEmpty())
        lines.append(PresetWords::tr("The preset has added %1 to this look.").arg(brought.join(u", ")));
    if (preset.kind == speciesKind)
        return lines;
    if (const QString own = ownBeside(preset, before.look, ownCodeOf(*before.library, preset.kind));
        !own.isEmpty())
        lines.append(PresetWords::tr("This look keeps its own %1.").arg(own));
    return lines;
}

} // namespace sward
