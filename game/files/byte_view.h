#pragma once

#include <algorithm>
#include <string_view>

namespace sf {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

/// Reads a binary file at any offset. What lies past its end reads as zero, or as no text.
struct ByteView {
    std::string_view bytes;
    bool isBigEndian = true;

    [[nodiscard]] bool has(std::size_t at, std::size_t count) const {
        return at <= bytes.size() && count <= bytes.size() - at;
    }
    [[nodiscard]] unsigned char byte(std::size_t at) const {
        return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    }
    [[nodiscard]] std::string_view text(std::size_t at, std::size_t count) const {
        return bytes.substr(std::min(at, bytes.size()), count);
    }
    /// An unsigned number of `count` bytes.
    [[nodiscard]] std::size_t number(std::size_t at, std::size_t count) const {
        std::size_t value = 0;
        for (std::size_t i = 0; i < count; ++i) {
            value = (value << 8U) | byte(at + (isBigEndian ? i : count - 1 - i));
        }
        return value;
    }
};

} // namespace sf
