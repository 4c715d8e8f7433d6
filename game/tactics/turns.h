#pragma once

#include "game/action/game.h"
#include "game/tactics/attempt.h"

namespace sf::tactics {

/// A first attempt, with floors laid out by `seed`. It fails if there is nowhere to start.
[[nodiscard]] Result<World> start(std::shared_ptr<const Campaign> design, std::uint64_t seed,
                                  const std::optional<StartPoint>& from = {});
/// Begins afresh with other floors. Only the clock, the player's options and the hints they have seen remain.
void restart(World& world, std::uint32_t seed);

/// Plays one sixtieth of a second. An order counts only while the attempt awaits one, and one that the rules
/// do not allow changes nothing.
void step(World& world, const Input& input);

/// Whether the hero could strike something now, with any attack.
[[nodiscard]] bool canStrike(const Attempt& attempt);

} // namespace sf::tactics
