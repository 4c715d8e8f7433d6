#version 330 core
// Poison, fire and holo. Each world pixel takes one of its shimmer's four tints, all of which are palette
// colours. The pattern is that of tintAt in game/scene/shimmer.cpp, and a test holds the two together.
uniform sampler2D indices;
uniform sampler2D shimmers;
uniform sampler2D tints; // A row of 256 colours for each.
uniform ivec2 corner;    // Of the frame, in the zone.
uniform int beat;
in vec2 place; // From 0 to 1 across the frame.
out vec4 color;

uint speck(uvec2 at) {
    uint bits = (at.x * 0x9e3779b1u) ^ (at.y * 0x85ebca6bu);
    return ((bits ^ (bits >> 15u)) * 0x2c1b3c6du) >> 28u;
}

uint tintAt(int shimmer, uvec2 at, uint time) {
    if (shimmer == 1) {
        uint pulse = time / 2u % 4u;
        return speck(at + uvec2(0u, time)) == 0u ? 3u : min(pulse, 4u - pulse);
    }
    if (shimmer == 2) {
        return speck(uvec2(at.x, at.y / 2u + time)) / 4u;
    }
    uint band = (at.x + at.y - 3u * time) % 32u;
    return band < 9u ? 1u + band / 3u : 0u;
}

void main() {
    ivec2 size = textureSize(indices, 0);
    ivec2 pixel = clamp(ivec2(floor(place * vec2(size))), ivec2(0), size - 1);
    int shimmer = int(texelFetch(shimmers, pixel, 0).r * 255.0 + 0.5);
    if (shimmer == 0) {
        discard;
    }
    int index = int(texelFetch(indices, pixel, 0).r * 255.0 + 0.5);
    color = texelFetch(tints, ivec2(index, (shimmer - 1) * 4 + int(tintAt(shimmer, uvec2(pixel + corner), uint(beat)))), 0);
}
