// What was chosen for the open look's exports. It is kept in the user's settings, so that no look file can
// send an export anywhere.
#pragma once
#include "core/export/target.h"
#include "core/look/preset_store.h"

#include <QObject>
#include <QVariantMap>

namespace sward {

class Document;

/// What the artist has ticked or unticked. Of any other preset, only a built-in one ships.
struct PresetTicks {
    QVariantMap byPath;
    /// For a folder that was chosen before there were ticks. It got every preset, and its game may name any.
    bool shipsOwn = false;

    [[nodiscard]] bool ships(const PresetEntry &entry) const
    {
        return byPath.value(entry.path, shipsOwn || entry.origin == PresetEntry::Origin::BuiltIn).toBool();
    }
};

/// One export into a folder.
struct FolderChoice {
    QString target;
    QString kind;   ///< Of the preset that goes alone; empty for the whole look.
    QString folder; ///< Empty in a remembered choice until the artist has set it, or exported.
    bool isOnSave = false;
    // What the artist has been shown.
    QStringList omissions;
    QStringList outsideFiles;

    int budget = 0; ///< Triangles; 0 for no limit.
    PresetTicks presets;
    GroundSquare ground;
};

class ExportMemory : public QObject {
    Q_OBJECT

public:
    explicit ExportMemory(const Document &document);

    /// At most one for each target and kind, the newest first.
    [[nodiscard]] QList<FolderChoice> folders() const;
    /// It takes the place of the one with its target and kind.
    void remember(const FolderChoice &choice);

    [[nodiscard]] QVariant value(const QString &key, const QVariant &otherwise = {}) const;
    void setValue(const QString &key, const QVariant &value);

signals:
    /// Another look, or the same under another name.
    void switched();

private:
    void load();
    void followSave();
    void store() const;
    void stopExportsOnSave();
    void setFolders(const QList<FolderChoice> &choices);

    const Document &m_document;
    QString m_path; ///< Of the look that the values are for.
    QVariantMap m_values;
};

} // namespace sward
