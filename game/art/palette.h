#pragma once

#include "game/core/rgb.h"

#include <array>
#include <vector>

namespace sf {

/// An entry's number in a palette.
using Index = std::uint8_t;

/// In a campaign's palette, the entry that is not drawn.
inline constexpr Index transparent = 0;

/// A campaign's colours: `transparent`, then 1 to 255 opaque ones.
class Palette {
public:
    static constexpr std::size_t capacity = 256;

    /// Transparent, black and white.
    Palette();
    /// `colors` has 2 to 256 entries.
    explicit Palette(std::vector<Rgb> colors);

    [[nodiscard]] const std::vector<Rgb>& colors() const { return m_colors; }
    /// The opaque entry that looks most like `color`; the first, where several are equal.
    [[nodiscard]] Index nearest(Rgb color) const;
    /// The entry that `index` becomes in shadow.
    [[nodiscard]] Index shaded(Index index) const { return m_shaded[index]; }

    bool operator==(const Palette&) const = default;

private:
    std::vector<Rgb> m_colors;
    std::array<Index, capacity> m_shaded{};
};

} // namespace sf
