#include "game/core/rgb.h"

#include <charconv>

namespace sf {

std::optional<Rgb> parseRgb(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') {
        return std::nullopt;
    }
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(&text[1], end, hex, 16).ptr == end ? std::optional(rgb(hex)) : std::nullopt;
}

std::string toText(Rgb color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const unsigned channel : {color.r, color.g, color.b}) {
        text += digits[channel / 16];
        text += digits[channel % 16];
    }
    return text;
}

} // namespace sf
