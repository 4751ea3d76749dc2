#include "core/look/preset_store.h"

#include "core/files/file_batch.h"
#include "core/files/file_io.h"
#include "core/files/user_folders.h"
#include "core/look/sward_file.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QRegularExpression>
#include <QTextStream>
#include <QTimer>

namespace sward {
namespace {

constexpr int maxFolderDepth = 3; // A team's folder may be the top of a whole game.
constexpr auto teamFoldersFile = "/team-folders.txt";
constexpr auto keptLooksFile = "/my-looks.txt";
constexpr int mostKeptLooks = 40; // Each is read again whenever any of them is saved.

bool isSame(const QString &a, const QString &b)
{
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

struct Findings {
    QList<PresetEntry> entries;
    QStringList faults;
    QStringList paths; ///< Of every folder and file that was looked at.

    void search(const QString &folder, PresetEntry::Origin origin, int depth = 0)
    {
        paths.append(folder);
        const auto filter = QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot;
        for (const QFileInfo &info : QDir(folder).entryInfoList({"*.sward"}, filter)) {
            if (info.isFile())
                read(info, origin);
            else if (depth < maxFolderDepth)
                search(info.filePath(), origin, depth + 1);
        }
    }

    void read(const QFileInfo &info, PresetEntry::Origin origin)
    {
        if (paths.contains(info.filePath()))
            return;
        paths.append(info.filePath());
        try {
            const SwardFile file = readSwardFile(info.filePath());
            entries.append({info.completeBaseName(), file.content.name, file.kind, info.filePath(), origin,
                            info.lastModified()});
        } catch (const InputError &error) {
            faults.append(error.message());
        }
    }
};

void requireUsersOwn(const PresetEntry &entry)
{
    if (entry.origin != PresetEntry::Origin::User || entry.kind == "look")
        throw InputError(PresetStore::tr("\"%1\" is not one of your own presets.").arg(entry.title));
}

} // namespace

PresetStore::PresetStore(const QString &userFolder, QObject *parent)
    : QObject(parent), m_userFolder(QDir(userFolder).absolutePath()), m_watcher(new QFileSystemWatcher(this)),
      m_settle(new QTimer(this))
{
    m_settle->setSingleShot(true);
    m_settle->setInterval(200);
    connect(m_settle, &QTimer::timeout, this, &PresetStore::rescan);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, m_settle, qOverload<>(&QTimer::start));
    connect(m_watcher, &QFileSystemWatcher::fileChanged, m_settle, qOverload<>(&QTimer::start));
    rescan();
}

QString PresetStore::defaultUserFolder()
{
    return dataFolder("presets");
}

Preset PresetStore::open(const QString &pathOrName) const
{
    const std::optional<Preset> found = find(pathOrName, presetKinds());
    if (!found)
        throw InputError(tr("There is no wind, color or clouds preset \"%1\". \"sward presets\" lists them.")
                             .arg(pathOrName));
    if (found->kind == speciesKind)
        throw InputError(tr("\"%1\" is a species. Add it to a look with --add.").arg(pathOrName));
    return *found;
}

Preset PresetStore::openSpecies(const QString &pathOrName) const
{
    const std::optional<Preset> found = find(pathOrName, {speciesKind});
    if (!found) {
        QStringList names;
        for (const PresetEntry &entry : m_entries) {
            if (entry.kind == speciesKind)
                names.append(entry.name);
        }
        throw InputError(
            tr("There is no species \"%1\". These are the species: %2.").arg(pathOrName, names.join(", ")));
    }
    if (found->kind != speciesKind)
        throw InputError(
            tr("\"%1\" is a %2 preset, not a species. Use --apply.").arg(pathOrName, found->kind));
    return *found;
}

std::optional<Preset> PresetStore::find(const QString &pathOrName, const QStringList &kinds) const
{
    if (QFileInfo(pathOrName).isFile() || pathOrName.endsWith(".sward", Qt::CaseInsensitive))
        return openPreset(pathOrName);
    QMap<QString, PresetEntry>
        matches; // By kind. The user's own go before a team's, and those before built-ins.
    for (const PresetEntry &entry : m_entries) {
        const QString name = pathOrName.startsWith(entry.kind + '/', Qt::CaseInsensitive)
                                 ? pathOrName.section('/', 1)
                                 : pathOrName.trimmed();
        if (entry.kind != "look" && (isSame(name, entry.name) || isSame(name, entry.title)) &&
            matches.value(entry.kind).origin != PresetEntry::Origin::User)
            matches.insert(entry.kind, entry);
    }
    if (matches.isEmpty())
        return {};
    if (std::ranges::any_of(kinds, [&](const QString &kind) { return matches.contains(kind); }))
        matches.removeIf([&](const auto &match) { return !kinds.contains(match.key()); });
    if (matches.size() > 1)
        throw InputError(tr("Several presets are called \"%1\". Write one of: %2.")
                             .arg(pathOrName, (matches.keys().join("/%1, ") + "/%1").arg(pathOrName)));
    return openPreset(matches.first().path);
}

std::optional<PresetEntry> PresetStore::userEntry(const QString &kind, const QString &title) const
{
    for (const PresetEntry &entry : m_entries) {
        if (entry.origin == PresetEntry::Origin::User && entry.kind == kind &&
            isSame(entry.title, title.simplified()))
            return entry;
    }
    return {};
}

PresetEntry PresetStore::save(const Preset &preset)
{
    Preset named = preset;
    named.name = preset.name.simplified();
    if (named.name.isEmpty())
        throw InputError(tr("A preset needs a name."));
    const std::optional<PresetEntry> former = userEntry(named.kind, named.name);
    const QString path = former ? former->path : userPath(named.kind, named.name);
    savePreset(named, path);
    rescan();
    return userEntry(named.kind, named.name).value_or(PresetEntry{});
}

PresetEntry PresetStore::rename(const PresetEntry &entry, const QString &title)
{
    requireUsersOwn(entry);
    const PresetEntry former = entry; // `entry` may lie in a list that `changed` rebuilds.
    if (const auto other = userEntry(entry.kind, title); other && other->path != entry.path)
        throw InputError(tr("You already have a preset called \"%1\".").arg(other->title));
    Preset preset = openPreset(former.path);
    preset.name = title;
    const PresetEntry renamed = save(preset);
    if (renamed.path != former.path)
        remove(former);
    return renamed;
}

void PresetStore::remove(const PresetEntry &entry)
{
    requireUsersOwn(entry);
    if (QFile file(entry.path); !file.remove())
        throw FileError(entry.path, tr("The file cannot be deleted: %1.").arg(file.errorString()));
    // Its images stay, since the looks that it was applied to refer to them.
    QDir(siblingFolder(entry.path, "paint")).removeRecursively();
    rescan();
}

QStringList PresetStore::teamFolders() const
{
    return readList(teamFoldersFile);
}

void PresetStore::setTeamFolders(const QStringList &folders)
{
    writeList(teamFoldersFile, folders);
}

QStringList PresetStore::keptLooks() const
{
    QStringList paths = readList(keptLooksFile);
    paths.removeIf([](const QString &path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void PresetStore::keepLook(const QString &path)
{
    if (std::ranges::count(m_entries, path, &PresetEntry::path) == 0 && !keptLooks().contains(path))
        writeList(keptLooksFile, (QStringList{path} + keptLooks()).mid(0, mostKeptLooks));
}

void PresetStore::forgetLook(const QString &path)
{
    QStringList paths = keptLooks();
    paths.removeAll(path);
    writeList(keptLooksFile, paths);
}

QStringList PresetStore::readList(const QString &file) const
{
    QFile list(m_userFolder + file);
    return list.open(QIODevice::ReadOnly | QIODevice::Text)
               ? QTextStream(&list).readAll().split('\n', Qt::SkipEmptyParts)
               : QStringList();
}

void PresetStore::writeList(const QString &file, const QStringList &paths)
{
    writeBytes(m_userFolder + file, (paths.join('\n') + '\n').toUtf8());
    rescan();
}

void PresetStore::rescan()
{
    Findings found;
    found.search(":/presets", PresetEntry::Origin::BuiltIn);
    found.search(m_userFolder, PresetEntry::Origin::User);
    for (const QString &folder : teamFolders())
        found.search(QDir(folder).absolutePath(), PresetEntry::Origin::Team);
    for (const QString &path : keptLooks())
        found.read(QFileInfo(path), PresetEntry::Origin::User);
    std::ranges::stable_sort(found.entries, {}, [](const PresetEntry &entry) {
        return std::pair(entry.origin, entry.title.toCaseFolded());
    });

    if (const QStringList watched = m_watcher->files() + m_watcher->directories(); !watched.isEmpty())
        m_watcher->removePaths(watched);
    for (const QString &path : std::as_const(found.paths)) {
        if (!path.startsWith(':') && QFileInfo::exists(path))
            m_watcher->addPath(path);
    }
    if (found.entries == m_entries && found.faults == m_faults)
        return;
    m_entries = found.entries;
    m_faults = found.faults;
    emit changed();
}

// A path that is free, and that every file system and shell takes as it is.
QString PresetStore::userPath(const QString &kind, const QString &title) const
{
    static const QRegularExpression separators(R"([^\p{L}\p{M}\p{N}_]+)");
    QString name = title.toLower().left(60).split(separators, Qt::SkipEmptyParts).join('-');
    if (name.isEmpty())
        name = kind;
    const QString stem = m_userFolder + '/' + kind + '/' + name;
    QString path = stem + ".sward";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number) + ".sward";
    return path;
}

} // namespace sward
