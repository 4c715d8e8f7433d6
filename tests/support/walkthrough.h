#pragma once

#include "tests/support/player.h"

// The way through the shipped campaign, by ids alone.

namespace sf::test {

inline constexpr auto shippedZones = std::to_array<const char*>(
    {"oakhaven", "whispering-woods", "crystal-caverns", "stormspire-peak", "storm-giant-arena"});

/// A new game of the shipped campaign.
[[nodiscard]] Player shippedGame(std::uint64_t seed = 1);
/// One that begins at the entry `west` of a zone.
[[nodiscard]] Player shippedGameIn(const std::string& zone, std::uint64_t seed = 1);

/// Takes the gates onward until it is in `zone`.
[[nodiscard]] bool travelTo(Player& player, std::string_view zone);

/// Defeats each enemy that was placed in this zone, in the order of their ids.
[[nodiscard]] bool defeatPlacedEnemies(Player& player);

/// Fights its way through every zone to the end, setting out again after each of a few defeats.
[[nodiscard]] bool playToVictory(Player& player);

} // namespace sf::test
