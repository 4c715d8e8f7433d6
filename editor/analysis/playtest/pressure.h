#pragma once

#include "game/content/campaign.h"

namespace sf {

enum class Band : std::uint8_t { Trivial, Fair, Tense, Brutal, Lethal };

[[nodiscard]] constexpr auto namesOf(Band /*band*/) {
    return std::to_array<std::string_view>({"trivial", "fair", "tense", "brutal", "lethal"});
}

/// Where each band but the last ends. The first stops short of its figure; the others include theirs.
inline constexpr std::array bandEnds{0.30, 0.60, 0.85, 1.00};

[[nodiscard]] Band bandOf(double pressure);

/// The type of each enemy that is placed in the zone, whatever its `when`.
[[nodiscard]] std::vector<const Type*> placedEnemiesOf(const Campaign& campaign, const Zone& zone);

/// The damage expected in defeating those, over the hero's HP, to two decimals. docs/quest-guide.md has the
/// formula.
[[nodiscard]] double pressureOf(const Campaign& campaign, const Zone& zone);
/// The same for the action rules alone, before it is rounded and limited.
[[nodiscard]] double realTimePressureOf(const Campaign& campaign, const Zone& zone);

} // namespace sf
