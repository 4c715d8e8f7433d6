#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// Ways to vary a sprite without new art.

namespace sf {

/// Moves every colour to one range of the palette, keeping light and dark.
enum class Recolor : std::uint8_t { None, Iron, Masterwork, Cursed };

[[nodiscard]] constexpr auto namesOf(Recolor /*recolor*/) {
    return std::to_array<std::string_view>({"none", "iron", "masterwork", "cursed"});
}

/// A moving tint that the shader lays over a sprite, pixel by pixel.
enum class Shimmer : std::uint8_t { None, Poison, Fire, Holo };

[[nodiscard]] constexpr auto namesOf(Shimmer /*shimmer*/) {
    return std::to_array<std::string_view>({"none", "poison", "fire", "holo"});
}

} // namespace sf
