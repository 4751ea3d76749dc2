// The plants of a look, as one list of layers. The renderer and every export walk it, and know none by name.
#pragma once
#include "core/scene/forms.h"
#include "core/scene/roles.h"

#include <cmath>
#include <glm/vec4.hpp>

namespace sward {

/// A high eye has no near grass to pay for, so detail reaches farther, up to this many meters of altitude.
inline constexpr double highestLift = 30;

/// A number that follows one parameter and the eye's altitude, so that an engine can work it out again.
struct Term {
    QString parameter; ///< Empty for a constant.
    double value = 1;  ///< The parameter's, now.
    double factor = 1;
    double perMeter = 0; ///< The share that it gains with each meter of altitude.

    [[nodiscard]] double at(double altitude) const;
};

[[nodiscard]] Term termOf(const Snapshot &snapshot, Role role, double factor = 1, double perMeter = 0);

/// How a layer is spread for one eye. shaders/field/sowing.glsl follows the same numbers.
struct Sowing {
    double tileSide = 2; ///< Meters; a power of two.
    int seed = 0;
    double density = 0; ///< Per square meter, or a multiplier if `followsFlowers`.
    bool followsFlowers = false;
    double fullTo = 1;   ///< Full density to this detail distance,
    double falloff = 1;  ///< then falling with it to this power.
    glm::dvec4 range{0}; ///< Fading in from x to y, and out from z to w.
    double width = 0;    ///< Of a plant at full density, in meters.
    double pull = 0;     ///< The farthest that rows move a plant from its seed, in meters.

    [[nodiscard]] double keptShare(double meters) const
    {
        return std::pow(fullTo / std::max(meters, fullTo), falloff);
    }
};

/// A Sowing for any altitude.
struct LayerValues {
    double tileSide = 2;
    int seed = 0;
    Term density;
    bool followsFlowers = false;
    Term fullTo;
    double falloff = 1;
    std::array<Term, 4> range;
    double width = 0;
    double overhang = 0; ///< Meters that a far plant may reach sideways, beyond what its height allows for.
    double pull = 0;

    [[nodiscard]] Sowing at(double altitude) const;
};

/// The artist's own mesh, which stands for a layer's nearest plants or for all of them.
struct LayerMesh {
    QString id; ///< Of its stage in an export.
    const Form *form = nullptr;
    QString parameter;                     ///< The image that holds its corners.
    std::array<int, formLevels> corners{}; ///< At each level; 0 if the artist gave none.
};

struct Layer {
    QString id;   ///< Its key in exports and in the benchmark.
    QString name; ///< For files. `title` is for the screen.
    const Form *form = nullptr;
    bool isOn = true;
    bool isCarpet = false; ///< Whether it is the one layer that hides the ground near the eye.
    int strips = 1;        ///< To a plant.
    LayerMesh mesh;
    LayerValues values;
    /// Whether the artist added it. Then it has hooks and maps of its own, which say where it grows.
    bool isAdded = false;

    [[nodiscard]] QString title() const;
    /// The name of its program for one of the passes that draw plants.
    [[nodiscard]] QString program(const QString &pass) const;
};

/// The look's own three and then the added ones, with those that are off. `detailScale` is 1 at medium
/// quality.
[[nodiscard]] QList<Layer> layersOf(const Snapshot &snapshot, double detailScale = 1);
[[nodiscard]] Layer carpetOf(const QList<Layer> &layers);

/// The detail distances that all layers and the ground share.
struct DetailTerms {
    std::array<Term, formLevels - 1> levels; ///< Where each level of a form ends.
    std::array<Term, 2> blend;               ///< Those between which grass flattens into the ground's color.
};

[[nodiscard]] DetailTerms detailOf(const Snapshot &snapshot, double detailScale = 1);

} // namespace sward
