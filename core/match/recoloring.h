// The few dials with which a match changes a look's colors while it keeps their character.
#pragma once
#include "core/assets/gradient.h"
#include "core/look/snapshot.h"
#include "core/match/hues.h"
#include "core/match/least_squares.h"

namespace sward {

/// With every dial at zero, a blade keeps its lightness and takes the target's hues: the dark tone's at the
/// root, the bright tone's at the tip. The dials make up for what light and grade then do to them.
class Recoloring {
public:
    Recoloring(SnapshotPtr snapshot, const Tones &target, const Hues &hues);

    enum class Reach { Colors, ColorsAndLighting };
    /// Whether roots and tips may differ in hue by more than the target's tones do.
    enum class PartHues { Free, Held };
    [[nodiscard]] static DialRanges ranges(Reach reach, PartHues partHues);
    /// The values of the parameters that the dials reach.
    [[nodiscard]] QJsonObject values(const Dials &dials) const;

    /// Values that give everything that is repainted that one color, by which a render shows where it is.
    [[nodiscard]] QJsonObject paintsIn(const QColor &color) const { return filled(m_paints, color); }
    /// The same for the flowers and seed heads that are not.
    [[nodiscard]] QJsonObject bloomsIn(const QColor &color) const { return filled(m_blooms, color); }
    /// From now on they are repainted with the grass.
    void includeBlooms() { m_paints += std::exchange(m_blooms, {}); }

private:
    struct Paint {
        Parameter parameter;
        double along = 1; ///< The part of a blade that a color or a palette is repainted like.
    };

    [[nodiscard]] static QJsonObject filled(const QList<Paint> &paints, const QColor &color);
    void sortColor(const Parameter &parameter);
    void sortPlantColor(const Parameter &parameter);
    [[nodiscard]] QJsonValue repaint(const Paint &paint, const Dials &dials) const;
    [[nodiscard]] QColor repaint(const QColor &color, double along, const Dials &dials) const;
    [[nodiscard]] QJsonValue retint(const Parameter &tint, const Dials &dials) const;

    SnapshotPtr m_start;
    Tones m_target;
    Hues m_hues;
    Gradient m_blade;
    QList<Paint> m_paints;      ///< What is the grass's own, and the stems and leaves of added layers.
    QList<Paint> m_blooms;      ///< What those carry.
    QList<Parameter> m_tints;   ///< Gradients and palettes that multiply the grass.
    QList<Parameter> m_amounts; ///< How strongly patches, sheen and the ground show in it.
};

} // namespace sward
