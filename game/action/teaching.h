#pragma once

#include "game/action/world.h"

namespace sf {

/// Moves the world's hints on by what the latest tick left true. A game that nobody watches can do without.
void teach(World& world);

} // namespace sf
