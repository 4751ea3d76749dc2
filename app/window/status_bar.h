// The last compile, files that are being read or cannot be, and what the picture costs.
#pragma once
#include <QStatusBar>
#include <QTimer>

class QLabel;
class QToolButton;

namespace sward {

class Viewport;
struct DrawnFrame;
struct Snapshot;

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Viewport &viewport, QWidget *parent);

    /// Shown for a few seconds.
    void announce(const QString &message);
    void setCompilingPaused(bool paused);
    /// For problems that no open dock lists; 0 shows nothing.
    void showUnseenProblems(qsizetype count);
    /// Names the first of the look's files that is missing or damaged, for as long as there is one.
    void showUnreadFile(const Snapshot &snapshot);
    /// Names the file beside a Cancel button if it takes long, until the path is empty.
    void showReading(const QString &path);
    /// The sign of work goes on until the next frame, which is the first with a file that was just read.
    void awaitPicture();

signals:
    void cancelRequested();
    void problemRequested();
    /// That file's name was clicked.
    void parameterRequested(const QString &name);

private:
    void setCompileText(const QString &text, const QColor &color);
    [[nodiscard]] QString shortName(const QString &path) const;
    void buildReading();
    void showWork();
    void showCodeErrors();
    void noteFrame(const DrawnFrame &frame);

    QLabel *m_compile;
    QLabel *m_paused;
    QToolButton *m_problems;
    QToolButton *m_unread;
    QLabel *m_cost;
    QWidget *m_reading;
    QLabel *m_readingText;
    QToolButton *m_cancel;
    QTimer m_readingDelay;
    QString m_readPath;
    bool m_hasNewFile = false;   ///< That no frame has been asked to show yet.
    bool m_drawsNewFile = false; ///< In the frame that is under way.
    QString m_unreadParameter;
    QString m_newestCost;
    std::optional<int> m_compileMilliseconds; ///< Of code that no frame has shown yet.
    bool m_hasToldOfFallback = false;
    QTimer m_costDelay; ///< Numbers that change every frame cannot be read.
};

} // namespace sward
