#include "game/art/palette.h"

#include <limits>

namespace sf {
namespace {

int difference(Rgb a, Rgb b) {
    const int r = a.r - b.r;
    const int g = a.g - b.g;
    const int blue = a.b - b.b;
    return (3 * r * r) + (4 * g * g) + (2 * blue * blue);
}

Rgb darker(Rgb color) {
    const auto dim = [](std::uint8_t channel) { return static_cast<std::uint8_t>(channel * 65 / 100); };
    return {dim(color.r), dim(color.g), dim(color.b)};
}

} // namespace

Palette::Palette() : Palette({rgb(0xff00ff), rgb(0x000000), rgb(0xffffff)}) {}

Palette::Palette(std::vector<Rgb> colors) : m_colors(std::move(colors)) {
    for (std::size_t i = 1; i < m_colors.size(); ++i) {
        m_shaded[i] = nearest(darker(m_colors[i]));
    }
}

Index Palette::nearest(Rgb color) const {
    std::size_t best = 1;
    int least = std::numeric_limits<int>::max();
    for (std::size_t i = 1; i < m_colors.size() && least > 0; ++i) {
        if (const int distance = difference(color, m_colors[i]); distance < least) {
            least = distance;
            best = i;
        }
    }
    return static_cast<Index>(best);
}

} // namespace sf
