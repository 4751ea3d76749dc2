// One added layer: what its plants are, and where they grow. Layers share their programs until this code is edited.

// @node Plant @feeds(Light)
// What each plant is: a blade, a tuft of them, broad leaves, heads on stems, a picture, a stone or your own mesh.
uniform int layer_form; // @choice(blade, tuft, leaf, head, card, crossed, stone, mesh) @default(tuft)
// Plants per square meter, near the camera.
uniform float layer_density; // @range(0, 400) @default(10) @unit(/m²) @field
// The length of a typical plant.
uniform float layer_height; // @range(0.01, 4) @default(0.6) @unit(m) @field
// Of one blade, leaf, stem, card or stone.
uniform float layer_width; // @range(0.002, 2) @default(0.02) @unit(m) @field @needs(layer_form = blade | tuft | leaf | head | card | crossed | stone)
// Blades, leaves or stems to a plant.
uniform int layer_parts; // @range(1, 48) @default(7) @needs(layer_form = tuft | leaf | head)
// How far from the plant's middle they are rooted.
uniform float layer_spread; // @range(0, 0.6) @default(0.05) @unit(m) @needs(layer_form = tuft | leaf | head)
// Leans the outer ones outward.
uniform float layer_splay; // @range(0, 1.5) @default(0.3) @needs(layer_form = blade | tuft | leaf | head)
// How far they arch at rest.
uniform float layer_curve; // @range(0, 2) @default(0.6) @needs(layer_form = blade | tuft | leaf | head)
// How much plants differ in size.
uniform float layer_variety; // @range(0, 1) @default(0.5)
// Resistance to the wind.
uniform float layer_stiffness; // @range(0.4, 12) @default(1.5) @needs(layer_sways)
// Off for what neither wind, feet nor a mower can move.
uniform bool layer_sways; // @default(true)
// Your own picture of a plant, or an atlas of several.
uniform sampler2D layer_picture; // @image(card) @needs(layer_form = card | crossed)
// Your own textured plant, from a glTF, OBJ or FBX file. Objects whose names end in LOD0, LOD1 and LOD2 are its detail levels.
uniform sampler2D layer_mesh; // @image(plant) @needs(layer_form = mesh)
// Beyond this, its plants thin out and widen to match.
uniform float layer_near; // @range(1, 60) @default(10) @unit(m) @label(Full density to)
// Where its last plants give way to their color in the ground.
uniform float layer_far; // @range(8, 200) @default(50) @unit(m) @label(Plants to)

// @node Leaves and heads @feeds(Plant)
// The outline of each leaf.
uniform int layer_leaf; // @choice(strap, oval, frond, toothed) @default(strap) @needs(layer_form = leaf | head)
// Leaves at the foot of a plant's stems.
uniform int layer_leaves; // @range(0, 24) @default(0) @needs(layer_form = head)
// Their length, as a share of the plant's height.
uniform float layer_leaf_length; // @range(0.1, 1.3) @default(0.6) @needs(layer_form = head) @needs(layer_leaves)
// At their widest.
uniform float layer_leaf_width; // @range(0.004, 0.3) @default(0.03) @unit(m) @needs(layer_form = head) @needs(layer_leaves)
// Lays them out flatter.
uniform float layer_leaf_splay; // @range(0, 1.4) @default(0.4) @needs(layer_form = head) @needs(layer_leaves)
// What each stem carries.
uniform int layer_head; // @choice(petals, cup, rays, globe, trefoil, ear, spike, cattail) @default(petals) @needs(layer_form = head)
// The color of the heads. A trefoil takes the leaves' color, times this.
uniform vec3 layer_head_color; // @color @default(#ffffff) @needs(layer_form = head)
// A flower's middle, or the shade between an ear's kernels.
uniform vec3 layer_head_eye; // @color @default(#f5b428) @needs(layer_form = head)
// Across the head.
uniform float layer_head_width; // @range(0.01, 0.4) @default(0.07) @unit(m) @needs(layer_form = head)
// Of an ear, a spike or a cattail.
uniform float layer_head_length; // @range(0.02, 0.8) @default(0.15) @unit(m) @needs(layer_form = head) @needs(layer_head = ear | spike | cattail)
// Petals, or the rows of an ear or a spike.
uniform int layer_petals; // @range(3, 20) @default(8) @needs(layer_form = head) @needs(layer_head = petals | cup | ear | spike)
// The share of the stems that carry a round tuft instead, like a dandelion's clock or a clover's flower.
uniform float layer_globes; // @range(0, 1) @default(0) @needs(layer_form = head)
// The color of those.
uniform vec3 layer_globe_color; // @color @default(#ffffff) @needs(layer_form = head) @needs(layer_globes)
// Across one of them.
uniform float layer_globe_width; // @range(0.01, 0.3) @default(0.06) @unit(m) @needs(layer_form = head) @needs(layer_globes)

// @node Plant color @feeds(Plant)
// At the root; or that of the darkest stones.
uniform vec3 layer_root_color; // @color @default(#1c4a2c)
// At the tip; or that of the lightest stones.
uniform vec3 layer_tip_color; // @color @default(#9cc45a) @field
// How much it takes the colors of the look's own grass instead.
uniform float layer_like_grass; // @range(0, 1) @default(0.3)
// How much it follows the look's season and patches.
uniform float layer_seasonal; // @range(0, 1) @default(1)
// How much its parts differ in brightness.
uniform float layer_shading; // @range(0, 1) @default(0.3)
// How much it covers the bare ground beneath it with its own color.
uniform float layer_carpet; // @range(0, 1) @default(0.3)
// How much of its color it leaves in the distance.
uniform float layer_afar; // @range(0, 1) @default(0.6) @label(From afar)

// @node Where it grows @feeds(Plant)
// It keeps off ground that is flatter than this.
uniform float layer_slope_from; // @range(0, 90) @default(0) @unit(°)
// It keeps off ground that is steeper than this.
uniform float layer_slope_to; // @range(0, 90) @default(40) @unit(°)
// How far it fades beyond those slopes.
uniform float layer_slope_edge; // @range(0, 45) @default(6) @unit(°)
// The lowest that it is found. The slider's end sets no limit.
uniform float layer_altitude_from; // @range(-100, 500) @default(-100) @unit(m)
// The highest that it is found. The slider's end sets no limit.
uniform float layer_altitude_to; // @range(-100, 500) @default(500) @unit(m)
// How far it fades beyond those altitudes.
uniform float layer_altitude_edge; // @range(0, 20) @default(1) @unit(m)
// The least height above the water. The slider's end sets no limit.
uniform float layer_water_from; // @range(-2, 10) @default(0.2) @unit(m) @label(Above water from) @needs(water_on)
// The greatest height above the water. The slider's end sets no limit.
uniform float layer_water_to; // @range(-2, 10) @default(10) @unit(m) @label(Above water to) @needs(water_on)
// How far it fades beyond those heights.
uniform float layer_water_edge; // @range(0, 3) @default(0.15) @unit(m) @needs(water_on)
// How much of the land its patches cover.
uniform float layer_patch_share; // @range(0, 1) @default(1)
// The size of a patch, or from one strip to the next.
uniform float layer_patch_size; // @range(0.5, 100) @default(6) @unit(m)
// Patches drift as they do in the wild, or lie in straight strips along the rows.
uniform int layer_patches; // @choice(drifts, strips) @default(drifts)
// Picks other drifts, or moves the strips along by hundredths.
uniform int layer_patch_seed; // @range(0, 99) @default(0)
// From one row to the next. 0 scatters the plants.
uniform float layer_rows; // @range(0, 3) @default(0) @unit(m)
// The way that rows and strips run.
uniform float layer_row_direction; // @angle @default(90)
// Keeps it to some of the level's materials or nodes, or to a channel of its vertex colors.
uniform sampler2D layer_grow_on; // @image(surfaces) @needs(terrain_level)
// How much it crowds out the grass and the layers before it.
uniform float layer_crowding; // @range(0, 1) @default(0.3)
// White sows it whatever the rules above say, and black clears it.
uniform sampler2D layer_paint; // @image(paint)

// The XZ direction across its rows.
vec2 layer_across_rows()
{
    return across(heading(layer_row_direction));
}

float layer_patch_at(vec2 place)
{
    float turn = dot(place, layer_across_rows()) / layer_patch_size - 0.01 * float(layer_patch_seed);
    float inside = (0.5 * layer_patch_share - abs(fract(turn + 0.5) - 0.5)) * layer_patch_size;
    float strips = max(ramp(-0.2, 0.2, inside), step(1.0, layer_patch_share)) * ramp(0.0, 0.01, layer_patch_share);
    return layer_patches == 1 ? strips : sward_patches(place, layer_patch_size, layer_patch_share, 200u + 2u * uint(layer_patch_seed));
}

Stand layer_stand(Lie lie)
{
    float ruled = land_rules(lie, vec3(layer_slope_from, layer_slope_to, layer_slope_edge),
                             vec3(layer_altitude_from, layer_altitude_to, layer_altitude_edge),
                             vec3(layer_water_from, layer_water_to, layer_water_edge));
    ruled *= layer_patch_at(lie.place) * ramp(0.9, 0.3, lie.worn);
    ruled *= sward_on_surfaces(layer_grow_on_at(field_uv(lie.place)));
    vec4 paint = layer_paint_at(field_uv(lie.place));

    Stand stand = plain_stand();
    stand.cover = mix(ruled, paint.r, paint.a) * lie.open * layer_density_at(lie.place) / max(layer_density, 1e-3);
    stand.height = layer_height_at(lie.place);
    stand.width = layer_width_at(lie.place);
    stand.crowding = layer_crowding * clamp01(stand.cover);
    return stand;
}

vec2 layer_root(vec2 place)
{
    float row = dot(place, layer_across_rows()) / max(layer_rows, 1e-3);
    return place - layer_across_rows() * (0.72 * layer_rows * (fract(row) - 0.5));
}

Herb layer_herb()
{
    Herb herb = plain_herb();
    herb.density = layer_density;
    herb.rows = layer_rows;
    herb.parts = layer_form == 0 ? 1 : layer_parts;
    herb.spread = layer_form == 0 ? 0.0 : layer_spread;
    herb.splay = layer_splay;
    herb.curve = layer_curve;
    herb.variety = layer_variety;
    herb.shading = layer_shading;
    herb.stiffness = layer_stiffness;
    herb.sway = float(layer_sways);
    herb.leaf = vec3(layer_leaf_length, layer_leaf_width, layer_leaf_splay);
    return herb;
}

Crown layer_crown(float random)
{
    bool is_globe = random < layer_globes;
    Crown crown = plain_crown();
    crown.shape = is_globe ? SWARD_GLOBE : layer_head;
    crown.color = is_globe ? layer_globe_color : layer_head_color;
    crown.upright = float(crown.shape >= SWARD_EAR);
    crown.size = is_globe ? vec2(layer_globe_width) : vec2(layer_head_width, mix(layer_head_width, layer_head_length, crown.upright));
    crown.skyward = crown.shape == SWARD_GLOBE ? 0.0 : crown.shape == SWARD_CUP ? 0.45 : 0.62;
    crown.green = float(crown.shape == SWARD_TREFOIL);
    return crown;
}

vec3 layer_tinted(vec3 color, Tint tint)
{
    // A dye shows its own color on a leaf of middling brightness, and keeps the dark roots.
    float brightness = luminance(color);
    return mix(color, mix(color, tint.dye.rgb * brightness / (0.27 + 0.3 * brightness), tint.dye.a) * tint.color, layer_seasonal);
}

vec3 layer_color(Leaf leaf)
{
    vec3 own = mix(sqrt(layer_root_color), sqrt(max(layer_tip_color_at(leaf.place), 0.0)), clamp01(leaf.along));
    return mix(layer_tinted(own * own, leaf.tint), color_leaf(leaf), layer_like_grass);
}

vec4 layer_leaf_picture(vec2 uv, float random)
{
    return sward_leaf_picture(layer_leaf, vec2(random < 0.5 ? uv.x : -uv.x, uv.y));
}

vec4 layer_head_picture(Crown crown, vec2 uv, float random)
{
    return crown.upright > 0.5 ? sward_upright_head(crown, layer_head_eye, float(layer_petals), uv, random)
                               : sward_round_head(crown, layer_head_eye, float(layer_petals), uv, random);
}

vec4 layer_card_picture(vec2 uv)
{
    return layer_picture_size.x > 0.0 ? layer_picture_at(uv) : vec4(-1.0);
}

vec4 layer_ground(Leaf leaf, float far)
{
    leaf.along = mix(0.3, 0.75, far);
    vec3 color = layer_color(leaf);
    bool has_flowers = layer_form == 3 && layer_head != SWARD_TREFOIL;
    return vec4(has_flowers ? mix(color, mix(layer_head_color, color, 0.2), far) : color, mix(layer_carpet, layer_afar, far));
}

float layer_mark_size()
{
    float plant = layer_form == 6 ? 1.8 * layer_width : layer_form == 4 || layer_form == 5 ? 0.5 * (layer_width + layer_height)
                : layer_form == 3 && layer_head < SWARD_EAR ? 2.4 * layer_head_width * min(sqrt(float(layer_parts)), 1.8)
                : (layer_form == 2 ? 1.4 : 0.8) * layer_height / (1.0 + 0.45 * layer_height) + 2.0 * layer_spread;
    return max(plant, 0.16);
}

vec4 layer_mark(Leaf leaf, vec2 uv, float lean)
{
    float random = leaf.random;
    Crown crown = layer_crown(random);
    bool is_flower = layer_form == 3 && crown.upright < 0.5;
    bool is_rosette = layer_form == 2 || layer_form == 7;

    // Stalks grow up the screen, like the grass around them. Leaves and flowers are seen from straight above.
    vec3 stalk = sward_fan(uv, clamp01(0.3 + 1.5 * layer_splay), 0.3 * lean, random);
    float leaves = is_flower ? 3.0 : clamp(float(layer_parts), 3.0, 7.0);
    vec3 spoke = sward_rosette(uv, leaves, is_flower ? 1.0 : 3.2 / leaves, random);
    float stone = 0.8 + 0.1 * wave(spoke.z + 2.0 * uv.x) - length(uv * vec2(1.0, 1.0 + 0.5 * random));
    leaf.along = layer_form == 6 ? random : is_flower ? 0.9 : is_rosette ? 0.45 + 0.65 * spoke.y : 0.15 + 0.85 * stalk.y;
    vec3 color = layer_color(leaf) * (1.0 + layer_shading * ((is_rosette ? spoke.z : stalk.z) - 0.5));

    vec2 flower = layer_parts < 3 ? uv / 0.9 : vec2(spoke.x, 2.0 * spoke.y - 1.1) / 0.85;
    flower *= max(layer_head_width / crown.size.x, 1.0);
    crown.color *= mix(vec3(1.0), color, crown.green);
    vec4 head = layer_head_picture(crown, is_flower ? flower : vec2(stalk.x / 0.11, 4.0 * stalk.y - 3.0), random);
    vec4 frond = layer_leaf_picture(spoke.xy, random);
    vec4 picture = layer_card_picture(vec2(0.5, -0.5) * uv + 0.5);

    vec4 mark = vec4(color, min((layer_form == 3 ? 0.035 * step(stalk.y, 0.6) : 0.1 * (1.0 - stalk.y * stalk.y)) - abs(stalk.x), stalk.y));
    mark = is_flower ? vec4(head.rgb, 0.4 * head.a) : layer_form == 3 && stalk.y > 0.52 ? vec4(head.rgb, min(0.11 * head.a, 1.0 - stalk.y)) : mark;
    mark = is_rosette ? vec4(color * frond.rgb, min(0.25 * frond.a, 1.0 - spoke.y)) : mark;
    mark = layer_form == 6 ? vec4(color * (0.7 + 0.7 * sqrt(max(stone, 0.0)) + 0.3 * (uv.y - uv.x)), stone) : mark;
    bool is_card = (layer_form == 4 || layer_form == 5) && picture.a >= 0.0;
    return is_card ? vec4(layer_tinted(picture.rgb, leaf.tint), picture.a - 0.5) : mark;
}
