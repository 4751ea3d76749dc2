// Finds where each run's seeds go in the list, and fills the indirect draws. It runs as one group.
#include "compute/runs.glsl"

layout(local_size_x = 128) in;

// The host gives the draws their vertices, and `runs` its first run, its end and the instances of one plant.
struct Batch {
    uvec4 sowing;
    uvec4 plants;
    uvec4 meshes;
    uvec4 dyeing;
    uvec4 runs;
};

layout(std430, binding = 4) buffer Batches { Batch batches[]; };

shared uint sums[128];

void main()
{
    int worker = int(gl_LocalInvocationID.x);
    int share = cull_runs.y / 128 + 1;
    int first = worker * share;
    int end = min(first + share, cull_runs.y + 1);
    uint sum = 0u;
    for (int run = first; run < end; run++)
        sum += uint(bitCount(tallies[run].kept));
    sums[worker] = sum;
    memoryBarrierShared();
    barrier();

    uint before = 0u;
    for (int earlier = 0; earlier < worker; earlier++)
        before += sums[earlier];
    for (int run = first; run < end; run++) {
        tallies[run].before = before;
        before += uint(bitCount(tallies[run].kept));
    }
    memoryBarrierBuffer();
    barrier();

    for (int i = worker; i < batches.length(); i += 128) {
        uvec4 span = batches[i].runs;
        uint start = tallies[span.x].before;
        uint count = tallies[span.y].before - start;
        batches[i].sowing = uvec4(count, 1u, start, 0u);
        batches[i].dyeing = uvec4(count, 1u, 0u, 0u);
        batches[i].plants.y = count * span.z;
        batches[i].meshes.y = count;
    }
}
