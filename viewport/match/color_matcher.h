// Adjusts a look's colors until its rendered grass has the tones of a reference picture, and no other hues.
#pragma once
#include "core/match/hues.h"
#include "core/match/recoloring.h"
#include "viewport/passes/still_renderer.h"

#include <functional>

namespace sward {

/// In Oklab. Tones that lie farther apart are plainly different colors.
inline constexpr float acceptedToneDistance = 0.04f;
/// Of the pixels that a match repaints.
inline constexpr double acceptedForeignShare = 0.03;

struct MatchedPicture {
    QImage image;
    QRect grass; ///< A null one takes the whole image.
};

struct ColorMatch {
    QJsonObject values;      ///< The parameters to set: colors, and as a last resort the lighting.
    Tones tones;             ///< Of the grass with them set, after lighting and grade.
    float distance = 0;      ///< In Oklab, between the pair of tones that lie farthest apart.
    double foreignShare = 0; ///< Of what is repainted, in hues that the picture's grass lacks.
    QStringList otherCards;  ///< The titles of those that change, but that no color preset carries.

    [[nodiscard]] bool isClose() const
    {
        return distance <= acceptedToneDistance && foreignShare <= acceptedForeignShare;
    }
    /// A sentence that names `otherCards`, or nothing.
    [[nodiscard]] QString describeOtherCards() const;
};

/// Renders many small pictures, so run it off the interface's thread, on the one that made the renderer.
class ColorMatcher {
public:
    /// Gets the share that is done, from 0 to 1, and returns false to stop with the best match so far.
    using Progress = std::function<bool(double)>;

    explicit ColorMatcher(StillRenderer &renderer) : m_renderer(renderer) {}

    /// The grass is judged as `shot` sees it. Throws InputError if the look cannot be drawn, or if the shot
    /// or the picture shows no grass.
    [[nodiscard]] ColorMatch match(const Look &look, const FrameRequest &shot, const MatchedPicture &picture,
                                   const Progress &progress = {});

private:
    /// `locking` holds the values that lock the palette again, which `look` has unlocked.
    [[nodiscard]] ColorMatch search(const Look &look, const QJsonObject &locking, const Hues &hues,
                                    Recoloring::PartHues partHues);
    [[nodiscard]] Colors grassOf(const Look &look, const FrameRequest &shot, const QImage &mask);

    StillRenderer &m_renderer;
    SnapshotBuilder m_builder;
    FrameRequest m_shot;
    Tones m_target{};
    Progress m_progress;
    int m_pictures = 0;
    bool m_isStopped = false;
};

} // namespace sward
