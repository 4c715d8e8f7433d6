#pragma once

#include <cstdint>
#include <string_view>

namespace sf {

/// Spreads the bits of `value`, so that neighbouring inputs give unrelated outputs (SplitMix64's mixer).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

/// A fixed random number for each pair of whole numbers.
[[nodiscard]] constexpr std::uint64_t noise(int x, int y) {
    const std::uint64_t high = static_cast<std::uint32_t>(x);
    return scramble(((high << 32U) | static_cast<std::uint32_t>(y)) + 0x9e3779b97f4a7c15ULL);
}

/// A hash that is the same on every platform (FNV-1a), unlike `std::hash`.
[[nodiscard]] constexpr std::uint64_t stableHash(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325ULL;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
    }
    return hash;
}

/// Seeded random numbers. The distributions are our own, because the standard ones differ between libraries.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next() { return scramble(m_state += 0x9e3779b97f4a7c15ULL); }
    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
    }
    /// From `low` up to `high`.
    constexpr float real(float low, float high) {
        return low + ((high - low) * static_cast<float>(next() >> 40U) / 16777216.0F);
    }
    [[nodiscard]] constexpr std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace sf
