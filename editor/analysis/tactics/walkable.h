#pragma once

#include "game/content/campaign.h"

namespace sf::tactics {

/// The floors as designed, with each solid cell made a solid box and a small hero walking freely among them.
/// Such a hero reaches the same cells, and uses or hits what is on the next one. Ids stay as they are.
[[nodiscard]] Campaign walkable(const Campaign& design);

} // namespace sf::tactics
