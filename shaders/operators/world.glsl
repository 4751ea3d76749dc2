// Operators that read the ground, the weather and the clock.

// Tells level ground from steep ground. Wire it to the density, and slopes go bare.
// @operator Slope
float operator_slope(
    vec2 place,
    float from,     // Ground is level up to this angle. @range(0, 90) @default(2) @unit(°)
    float to,       // It is steep from this angle on. @range(0, 90) @default(14) @unit(°)
    float on_level, // The output on level ground. @range(0, 2) @default(1)
    float on_steep) // The output on steep ground. @range(0, 2) @default(0)
{
    const float stride = 0.5; // meters
    vec2 ahead = vec2(terrain_height(place + vec2(stride, 0.0)), terrain_height(place + vec2(0.0, stride)));
    float angle = degrees(atan(length(ahead - terrain_height(place)) / stride));
    return mix(on_level, on_steep, ramp(from, to, angle));
}

// Tells hollows from hilltops.
// @operator Altitude
float operator_altitude(
    vec2 place,
    float from, // Ground is low up to this height. @range(-50, 9000) @default(-1.5) @unit(m)
    float to,   // It is high from this height on. @range(-50, 9000) @default(1.5) @unit(m)
    float low,  // The output on low ground. @range(0, 2) @default(0)
    float high) // The output on high ground. @range(0, 2) @default(1)
{
    return mix(low, high, ramp(from, to, terrain_height(place)));
}

// Follows the gusts as they cross the field.
// @operator Gust
float operator_gust(
    vec2 place,
    float in_calm, // The output between gusts. @range(0, 2) @default(0.2)
    float in_gust) // The output inside one. @range(0, 2) @default(1)
{
    return mix(in_calm, in_gust, clamp01(wind_blow(place, sward_time).gust));
}

// Follows the shadows of the clouds.
// @operator Cloud
float operator_cloud(
    vec2 place,
    float in_sun,   // The output in the sun. @range(0, 2) @default(0.2)
    float in_shade) // The output in a cloud's shadow. @range(0, 2) @default(1)
{
    return mix(in_sun, in_shade, cloud_shade(place, sward_time));
}

// Rises and falls as time passes. Wire a pattern to Delay, and waves run along it.
// @operator Time
float operator_time(
    int shape,   // @choice(wave, ramp, pulse)
    float speed, // Cycles a second. @range(0, 4) @default(0.25) @unit(Hz)
    float delay, // In cycles. @range(0, 8) @default(0) @field
    float low,   // The lowest output. @range(0, 2) @default(0.2)
    float high,  // The highest output. @range(0, 2) @default(1)
    float phase) // @phase(speed)
{
    float t = fract(phase - delay);
    float shapes[3] = float[3](0.5 - 0.5 * cos(SWARD_TURN * t), t, step(0.5, t));
    return mix(low, high, shapes[shape]);
}
