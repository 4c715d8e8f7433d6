#pragma once

#include "game/action/world.h"

namespace sf::tactics {

/// Moves the world's hints on. To be called after each step.
void teach(World& world);

} // namespace sf::tactics
