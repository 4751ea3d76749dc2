// The leaves and heads that species are drawn with. Each picture has its color in rgb, and in a the distance inside its edge.

const int SWARD_PETALS = 0;
const int SWARD_CUP = 1;
const int SWARD_RAYS = 2;
const int SWARD_GLOBE = 3;
const int SWARD_TREFOIL = 4;
const int SWARD_EAR = 5;
const int SWARD_SPIKE = 6;
const int SWARD_CATTAIL = 7;

// `uv` is -1..1 across the leaf, and 0..1 along it. `shape` counts strap, oval, frond and toothed. The color is a gray to multiply by.
vec4 sward_leaf_picture(int shape, vec2 uv)
{
    float x = abs(uv.x);
    float y = uv.y;
    float strap = (0.6 + 0.9 * y) * (1.0 - y * y) - x;
    float oval = max(0.07, 1.0 - square((y - 0.62) / 0.38)) * step(y, 0.99) - x;
    float toothed = 2.3 * (0.08 + y * y) * sqrt(max(1.0 - y, 0.0)) * (0.45 + 0.85 * fract(0.6 * x - 5.0 * y)) - x;

    float reach = 1.2 * ramp(0.1, 0.3, y) * (1.02 - y);
    float between = abs(fract(y * (11.0 + 5.0 * y) - 0.9 * x + 0.5 * step(0.0, uv.x)) - 0.5);
    float leaflet = 0.47 * sqrt(clamp01(1.0 - x / max(reach, 1e-3))) * (0.9 + 0.14 * wave(9.0 * x)) - between - 0.02;
    float frond = max(0.3 * leaflet, 0.04 * (1.0 - y) - x);

    float fold = 0.93 + 0.12 * clamp(uv.x * 9.0, -1.0, 1.0) + 0.25 * ramp(0.1, 0.0, x);
    float shade = shape == 2 ? 0.7 + 0.75 * x / max(reach, 0.3) - 0.5 * between : fold;
    return vec4(vec3(shade), shape == 0 ? strap : shape == 1 ? oval : shape == 2 ? frond : toothed);
}

// A head that sits on its stem's end. `uv` is -1..1.
vec4 sward_round_head(Crown crown, vec3 eye, float petals, vec2 uv, float random)
{
    float radius = length(uv);
    float turn = atan(uv.y, uv.x + 1e-6) / SWARD_TURN + random;
    float petal = abs(wave(0.5 * turn * petals));
    float dome = 1.0 + 0.9 * uv.y - 0.5 * uv.x;
    vec4 daisy = vec4(mix(eye * dome, crown.color * (0.6 + 0.25 * petal + 0.2 * radius), ramp(0.27, 0.33, radius)),
                      0.5 + 0.48 * sqrt(petal) - radius);

    float overlap = fract(turn * petals);
    vec3 silk = crown.color * (0.35 + 0.8 * radius) * (0.78 + 0.3 * overlap + 0.05 * wave(19.0 * turn));
    vec4 cup = vec4(mix(eye * (1.0 + 5.0 * ramp(0.13, 0.08, radius)), silk, ramp(0.22, 0.3, radius + 0.03 * petal)),
                    0.78 + 0.18 * sqrt(petal) + 0.015 * wave(17.0 * turn) - radius);

    float ray = wave(23.0 * turn + 0.5 * floor(radius * 3.2));
    vec4 rays = vec4(mix(eye, crown.color, ramp(0.0, 0.6, radius)) * (0.92 + 0.12 * ray), 0.84 + 0.14 * ray - radius);
    vec4 globe = vec4(crown.color * (0.72 + 0.22 * uv.y + 0.2 * radius + 0.13 * ray), 0.88 + 0.1 * ray - radius);

    float aside = abs(fract(3.0 * turn) - 0.5);
    vec2 leaflet = radius * vec2(wave(aside / 3.0 + 0.25), wave(aside / 3.0));
    float chevron = ramp(0.09, 0.03, abs(leaflet.x + 0.6 * leaflet.y - 0.6));
    vec4 trefoil = vec4(crown.color * (0.62 + 0.45 * radius + 0.55 * chevron - 0.2 * ramp(0.05, 0.0, leaflet.y)),
                        0.44 - distance(leaflet, vec2(0.5, 0.04)));
    return crown.shape == SWARD_PETALS ? daisy : crown.shape == SWARD_CUP ? cup : crown.shape == SWARD_RAYS ? rays
         : crown.shape == SWARD_GLOBE ? globe : trefoil;
}

// A head that carries on from its stem. `uv` is -1..1, and `rows` counts its kernels or whorls.
vec4 sward_upright_head(Crown crown, vec3 eye, float rows, vec2 uv, float random)
{
    float y = 0.5 + 0.5 * uv.y;
    float x = abs(uv.x);
    float kernel = wave(y * rows - 1.3 * x + 0.5 * step(0.0, uv.x) + random);
    float grain = 0.5 * sqrt(clamp01(y * 9.0) * clamp01((0.74 - y) * 3.5)) * (0.9 + 0.16 * kernel) - x - 0.01;
    float awns = min(0.1 * (wave(2.4 * uv.x / (0.15 + y) + 0.25) - 0.45 - 0.55 * y), min(1.05 * y - x, y - 0.25));
    vec4 ear = vec4(grain > 0.0 ? mix(eye, crown.color, clamp01(0.55 + 0.35 * kernel + 0.8 * x)) : crown.color * 1.15, max(grain, awns));

    float whorl = wave(y * rows + random);
    float bud = wave(1.6 * uv.x + 2.3 * y * rows + 3.0 * random);
    vec4 spike = vec4(mix(eye, crown.color, clamp01(0.35 + 0.17 * whorl + 0.3 * bud + 0.45 * y)),
                      sqrt(clamp01(y * 7.0) * clamp01((1.0 - y) * 1.7)) * (0.68 + 0.24 * whorl + 0.08 * bud) - x - 0.01);

    float velvet = 0.9 * sqrt(clamp01(y * 16.0) * clamp01((0.7 - y) * 16.0)) - x - 0.01;
    vec4 cattail = vec4(velvet > 0.0 ? crown.color * (1.25 - 0.75 * square(uv.x + 0.3)) : eye, max(velvet, 0.3 * (1.0 - y * y) - x));
    return crown.shape == SWARD_EAR ? ear : crown.shape == SWARD_SPIKE ? spike : cattail;
}

// One of `count` parts that lie around a middle. Returns its own uv, as for a leaf that is `width` of its length wide, and its random number.
vec3 sward_rosette(vec2 uv, float count, float width, float random)
{
    float turn = (atan(uv.y, uv.x + 1e-6) / SWARD_TURN + random) * count;
    // Off the whole numbers, where a GPU's rough division can make mod give `count` itself.
    float own = fract(0.618 * (mod(floor(turn) + 0.5, count) - 0.5) + 7.0 * random);
    float radius = length(uv) / (1.0 - 0.25 * own);
    return vec3((fract(turn) - 0.5) / count * SWARD_TURN * radius / (0.5 * width), radius, own);
}

// One of five stalks that fan up the picture from its foot. Returns the way from its middle, how far along it that is, and its random number.
vec3 sward_fan(vec2 uv, float splay, float lean, float random)
{
    float up = (uv.y + 0.97) / 1.94;
    float x = uv.x - lean * up * up;
    float gap = mix(0.2, 0.34 * (0.2 + up), splay);
    float stalk = clamp(floor(x / max(gap, 1e-3) + 0.5), -2.0, 2.0);
    float own = fract(0.618 * stalk + 7.0 * random);
    return vec3(x - stalk * gap, up / (1.0 - 0.25 * own - 0.04 * stalk * stalk * splay), own);
}
