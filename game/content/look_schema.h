#pragma once

#include "game/content/catalog.h"
#include "game/content/schema_builder.h"

namespace sf {

/// The fields of the `Look` at `Member`, which files show as the owner's own.
template <auto Member>
[[nodiscard]] std::vector<Field> lookFields() {
    // clang-format off
    return {
        imageField<Member, &Look::sprite>("sprite", "Sprite"),
        field<Member, &Look::frames>({.key = "frames", .label = "Frames", .help = "How many frames lie side by side in the sprite", .min = 1, .max = 256}),
        field<Member, &Look::fps>({.key = "fps", .label = "Frames a second", .min = 1, .max = 60}),
        field<Member, &Look::clips>({.key = "clips", .label = "Clips", .help = "Named runs of frames; with none, all frames loop"}),
        field<Member, &Look::foot>({.key = "foot", .label = "Foot", .help = "The point of a frame that stands on the position; normally its bottom centre", .min = -4096, .max = 4096}),
        field<Member, &Look::layer>({.key = "layer", .label = "Layer", .help = "Flat on the ground, standing, or above everything"}),
        field<Member, &Look::shadow>({.key = "shadow", .label = "Shadow width", .max = 256}),
        field<Member, &Look::glow>({.key = "glow", .label = "Glow"}),
        field<Member, &Look::recolor>({.key = "recolor", .label = "Recolour", .help = "Moves its colours to one range of the palette"}),
        field<Member, &Look::shimmer>({.key = "effect", .label = "Effect", .help = "A moving tint"}),
    };
    // clang-format on
}

} // namespace sf
