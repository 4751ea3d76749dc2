#include "app/library/entry_look.h"

#include "core/faults/failure.h"
#include "core/look/layer_edits.h"
#include "core/look/look_file.h"
#include "core/look/preset_store.h"
#include "core/modules/translated.h"

#include <QCoreApplication>

namespace sward {

QStringList usePreset(Look &look, const ShaderLibrary &library, const Preset &preset)
{
    return preset.kind == speciesKind ? addLayer(look, preset).misfits : applyPreset(look, library, preset);
}

Document::Edit previewOf(const PresetEntry &entry, const LibraryPtr &library)
{
    if (entry.kind != "look")
        return [library, preset = openPreset(entry.path)](Look &look) {
            // A look with no room for a layer stays as it is, and a click says why.
            std::ignore = failureOf([&] { usePreset(look, *library, preset); });
        };
    return [other = openLook(entry.path)](Look &look) {
        const QMap<QString, Camera> cameras = look.cameras;
        const CameraKeys keys = look.cameraKeys;
        look = other;
        look.cameras = cameras;
        look.cameraKeys = keys;
    };
}

QString kindTitle(const QString &kind)
{
    if (kind == "look")
        return QCoreApplication::translate("Library", "Looks");
    if (kind == speciesKind)
        return QCoreApplication::translate("Library", "Species");
    if (kind == "wind")
        return QCoreApplication::translate("Library", "Wind");
    if (kind == "color")
        return QCoreApplication::translate("Library", "Color");
    return QCoreApplication::translate("Library", "Clouds");
}

QString originTitle(const PresetEntry &entry)
{
    switch (entry.origin) {
    case PresetEntry::Origin::User:
        return QCoreApplication::translate("Library", "Mine");
    case PresetEntry::Origin::Team:
        return QCoreApplication::translate("Library", "Team");
    case PresetEntry::Origin::BuiltIn:
        break;
    }
    return {};
}

QString shownTitle(const PresetEntry &entry)
{
    return entry.origin == PresetEntry::Origin::BuiltIn ? translated(entry.title) : entry.title;
}

QString markedTitle(const PresetEntry &entry)
{
    const QString origin = originTitle(entry);
    return origin.isEmpty() ? shownTitle(entry) : shownTitle(entry) + " · " + origin;
}

} // namespace sward
