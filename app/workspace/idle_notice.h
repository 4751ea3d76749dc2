// Says what the look holds that has no effect: a value whose uniform is gone, a wire that no code reads, or
// water that lies under all the ground.
#pragma once
#include "app/controls/notice_bar.h"

#include <QJsonValue>
#include <QSet>

namespace sward {

class Document;
class Viewport;
struct DrawnFrame;

/// It lies over the viewport's lower right corner, so that the picture keeps its size while code is typed.
/// The viewport owns it.
class IdleNotice : public NoticeBar {
    Q_OBJECT

public:
    IdleNotice(Document &document, Viewport &viewport);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow();
    void noteWater(const DrawnFrame &frame);
    void noteLand(const QString &parameter);
    /// Those that it is safe to offer, and that the artist has not chosen to keep.
    [[nodiscard]] QStringList openStrays() const;
    [[nodiscard]] QString idleWarning() const;
    void askAbout(const QStringList &strays);
    void chooseSuccessor(const QString &stray);
    void drop(const QStringList &strays);
    void place();

    Document &m_document;
    Viewport &m_viewport;
    QSet<QString> m_kept;
    QStringList m_strays;              ///< Those that it asks about.
    QString m_warning;                 ///< The last that it gave, which stays closed once it is closed.
    std::optional<double> m_dryGround; ///< The lowest ground in meters, while the water is lower still.
    /// The heightmap that was last loaded under water, and the water's level then.
    std::optional<std::pair<QJsonValue, double>> m_newLand;
};

} // namespace sward
