// The open look: its undo history, its file, and the signal that views follow.
#pragma once
#include "core/look/snapshot.h"

#include <QObject>
#include <QSet>
#include <functional>

class QUndoStack;

namespace sward {

/// Deferred leaves new code and files to another thread, which must then call on Document::catchUp.
enum class Loading { AtOnce, Deferred };

class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Look &)>;

    explicit Document(Look look, Loading loading = Loading::AtOnce);

    [[nodiscard]] const Look &look() const;
    /// The look as panels show it. While `isLoading`, former code and files stand in for new ones.
    [[nodiscard]] SnapshotPtr snapshot() const;
    /// The look as it is now, with nothing standing in: for whatever is made from it. Any thread may wait for
    /// it.
    [[nodiscard]] std::shared_future<SnapshotPtr> wholeSnapshot() const;
    /// The same with the preview applied. The viewport draws this one.
    [[nodiscard]] SnapshotPtr shownSnapshot() const;
    [[nodiscard]] QUndoStack *undoStack() const;
    /// Also when only the text of a module is unsaved.
    [[nodiscard]] bool isModified() const;
    /// The look as its files hold it, or as it was opened if it has none.
    [[nodiscard]] const Look &savedLook() const;
    /// Whether the module's text differs from its file's.
    [[nodiscard]] bool isModuleModified(const QString &module) const;

    /// One undo step. An edit that changes nothing leaves none.
    void edit(const QString &undoText, const Edit &change);
    /// Throws InputError for a file that cannot be read, and then changes nothing.
    void setValue(const QString &parameter, const QJsonValue &value);
    /// Reads the file in the background, and then calls `use`, unless the parameter has been given something
    /// else or the reading was canceled. Nothing changes until `use` passes it to `setFile`.
    void offerFile(const Parameter &parameter, const QString &path, std::function<void(const Reading &)> use);
    /// The same, with other decisions than a new file gets.
    void offerFile(const Reading &reading, std::function<void(const Reading &)> use);
    /// As `setValue` with the file's path.
    void setFile(const Reading &reading);
    /// The edits between these two make one undo step, or none if they end where they began.
    void beginGesture();
    void endGesture();

    /// Typing, whose undo the editor owns. Text for a built-in module makes the look's own copy; no text
    /// removes that copy.
    void setModuleText(const QString &module, const std::optional<QString> &text);

    /// Shows a change without making it, until an empty Edit ends the preview.
    void setPreview(Edit change);

    /// Takes another look, and forgets the history.
    void replace(Look look);
    /// Asks first about files that hold other work, and returns nothing if the answer is no. With nobody to
    /// ask, it goes ahead. Throws InputError.
    std::optional<Backups> save(const QString &path, const MayReplace &mayReplace = {});

    /// Another program changed or removed a module's file. Returns whether the look took the text, which it
    /// does not while the module has unsaved edits of its own.
    bool noteModuleOnDisk(const QString &module, const std::optional<QString> &text);
    /// The files that such news was read from.
    void noteFilesRead(const KnownFiles &files);
    /// Another program changed the look's file or its painted maps. Returns whether the look followed, as one
    /// undo step, which it does not while it has unsaved edits of its own.
    bool noteLookOnDisk(Look onDisk);
    /// The artist has chosen their own side of this module, or with no name of the look's file and painted
    /// maps. A save does not ask about that version again, and keeps it as a backup.
    void keepMine(const QString &module = {});
    /// Drops every unsaved edit but those to modules, as one undo step.
    void revertToSaved();
    /// Reads an image, palette, gradient or mesh again.
    void reloadAsset(const QString &path);

    [[nodiscard]] bool isLoading() const;
    /// Of code from `setModuleText`; not valid if there is none to do.
    [[nodiscard]] std::shared_future<LibraryPtr> parsing() const;
    /// The files still to read, the most urgent first.
    [[nodiscard]] QList<Reading> readings() const;
    /// Takes in whichever of those two is ready.
    void catchUp();
    /// Gives `snapshot()` the newest code now, for a command that goes on to use its library.
    void finishParsing();
    /// Offered files are forgotten, and those that the look names already count as unreadable.
    void cancelReading();

signals:
    /// `look()` or `snapshot()` is new.
    void changed();
    /// `shownSnapshot()` is new.
    void shownChanged();
    /// `parsing()` or `readings()` may be new.
    void loadingChanged();
    /// The parameter has just been given a file.
    void fileTaken(const QString &parameter);
    /// Another look is being opened, so the next `changed` is no edit.
    void aboutToBeReplaced();
    /// Another look was opened; `changed` has been sent.
    void replaced();
    /// `isModified()` or the look's path changed.
    void fileStateChanged();
    /// The look's files have just been written.
    void saved();

private:
    class Step;

    /// Files that another program changed under unsaved edits.
    struct Contest {
        QSet<QString> files;
        bool isDecided = false;
    };

    struct Offer {
        Reading reading;
        std::function<void(const Reading &)> use;
    };

    void changeValue(const QString &parameter, const Edit &change);
    [[nodiscard]] SnapshotPtr snapshotOf(SnapshotBuilder &builder, const Look &look) const;
    void adopt(Look look);
    void record(const QString &undoText, const Look &before, const Look &after);
    void updateShown();
    void updateFileState();

    Loading m_loading;
    QList<Offer> m_offers;
    Look m_look;
    Look m_saved;
    SnapshotBuilder m_builder;
    SnapshotBuilder m_previewBuilder;
    SnapshotPtr m_snapshot;
    SnapshotPtr m_shown;
    Edit m_preview;
    QUndoStack *m_undoStack;
    int m_openGestures = 0;
    QString m_gestureText;
    Look m_gestureStart;
    bool m_modified = false;
    QHash<QString, Contest> m_contests; ///< By module, and under no name for the rest of the look.
};

} // namespace sward
