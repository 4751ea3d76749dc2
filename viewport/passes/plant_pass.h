// The layers: each plant is sown and dyed once by transform feedback, then drawn instanced.
#pragma once
#include "viewport/passes/layer_maps.h"
#include "viewport/passes/seed_culler.h"

namespace sward {

class PlantPass {
public:
    explicit PlantPass(LayerMaps &maps) : m_maps(maps) {}

    /// Chooses the plants of a frame, and sets `detail_blend`, which the ground shares.
    void cull(PassContext &context, const Snapshot &snapshot, const Culler &culler, double eyeAltitude);
    /// Batch by batch, so that the pixels of one are filled while the next is sown.
    void draw(PassContext &context);
    /// Adds them to the report. Call it last: no draw depends on it, but it may wait for the GPU.
    void count(PassContext &context) const;

private:
    struct Planned {
        Layer layer;
        Sowing sowing;
    };

    void plan(PassContext &context, const Snapshot &snapshot, double eyeAltitude, double share);
    /// Batches the planned layers' tiles, as far as they fit. Returns the triangles that all of them have.
    qint64 gather(PassContext &context, const Culler &culler, qint64 mostTriangles);
    /// Their plants, or their color in the ground.
    [[nodiscard]] bool seesAddedLayers(const Culler &culler) const;
    /// False if the driver refuses it, which is a MachineError only where its path is forced.
    bool startSeedCuller(const FrameRequest &request);
    void cullSeeds(PassContext &context, const Culler &culler);
    void sow(PassContext &context, size_t index);
    void drawSown(PassContext &context, size_t index);
    /// Whether an instance is a run of seeds. Otherwise each seed is a vertex.
    [[nodiscard]] bool sowsRuns() const { return !m_cullsSeeds && m_batches.shortestRun > 1; }
    void setLayer(Uniforms &uniforms, const Batch &batch) const;

    LayerMaps &m_maps;
    std::vector<Planned> m_layers; ///< Those that are on.
    glm::dvec2 m_levels{0};        ///< The detail distances at which a form's first two levels end.
    Batches m_batches;
    bool m_cullsSeeds = false;
    std::optional<SeedCuller> m_seedCuller;
    QString m_fallback;
    Buffer m_runs;
    Buffer m_plants; ///< The records of one batch.
    Buffer m_colors; ///< Those of its plants' rows.
    int m_capacity = 0;
    VertexArray m_runArray;
    VertexArray m_dyeArray;
    VertexArray m_plantArray;
};

} // namespace sward
