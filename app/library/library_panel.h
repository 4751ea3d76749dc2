// The library's dock: looks to open, species to add, and wind, color and cloud presets to apply.
#pragma once
#include <QWidget>
#include <functional>

class QLineEdit;
class QMenu;
class QPushButton;
class QTabBar;

namespace sward {

class BlendBar;
class Document;
class EntryGrid;
class NoticeBar;
class PresetStore;
class Thumbnails;
struct Preset;
struct PresetEntry;
struct SearchEntry;
struct Snapshot;

class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Document &document, PresetStore &store, QWidget *parent = nullptr);

    /// Starts rendering thumbnails. Call it once the viewport has its first picture, which they would delay.
    void startThumbnails();
    /// Every look and preset, for the command palette.
    [[nodiscard]] QList<SearchEntry> searchEntries();
    /// A menu that adds any species, and tries on the one under the mouse.
    [[nodiscard]] QMenu *speciesMenu();
    /// The layer that the Species tab offers to save.
    void setSelectedLayer(const QString &id);
    /// Asks for a name, and saves the added layer among the user's own species.
    void saveSpecies(const QString &layer);

    [[nodiscard]] QSize sizeHint() const override { return {224, 600}; }

signals:
    /// The artist chose a look, which the window opens after asking about unsaved changes.
    void lookRequested(const QString &pathOrName);
    /// The viewport shows an entry in the look's place, which this names. Empty once it no longer does.
    void tryingOn(const QString &label);

private:
    /// What the notice tells of. An outcome goes when it is undone, and a refusal with the next edit or
    /// attempt, which may have mended it.
    enum class Topic { Other, Outcome, Refusal };

    void layOut();
    void addEntryActions();
    void fillFolderMenu(QMenu &menu);
    [[nodiscard]] QString kind() const;
    void refill();
    void updateFooter();
    void reportFaults();
    void keepOpenLook();
    void tell(const QString &message, Topic topic = Topic::Other);
    void withdraw(Topic topic);
    /// Shows an InputError in the notice, or in a box while the dock is closed.
    void attempt(const std::function<void()> &action);

    void preview(const PresetEntry &entry);
    void endPreview();
    void choose(const PresetEntry &entry);
    void tellOutcome(QStringList lines, const QStringList &misfits);
    void savePreset(const QString &group);
    /// `group` is its kind, or a layer's id.
    void save(const Preset &preset, const Snapshot &snapshot, const QString &group);
    void renamePreset(const PresetEntry &entry);
    void copyPreset(const PresetEntry &entry);
    void deletePreset(const PresetEntry &entry);
    void forgetLook(const PresetEntry &entry);

    Document &m_document;
    PresetStore &m_store;
    Thumbnails *m_thumbnails;
    QLineEdit *m_search;
    QTabBar *m_kinds;
    EntryGrid *m_grid;
    NoticeBar *m_notice;
    QWidget *m_footer;
    BlendBar *m_blend;
    QPushButton *m_save;
    QStringList m_faults;
    QString m_selectedLayer;
    bool m_previewing = false;
    Topic m_topic = Topic::Other;
};

} // namespace sward
