// Maps the value of the expression that the artist probes. It is built only while there is one.
#include "passes/every_hook.glsl"
#include "passes/map_texel.glsl"

out vec4 value;

void main()
{
    call_every_hook(texel_place());
#ifdef SWARD_PROBE
    value = sward_probe;
#else
    value = vec4(0.0);
#endif
}
