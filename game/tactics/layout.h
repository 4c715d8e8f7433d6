#pragma once

#include "game/tactics/board.h"

namespace sf::tactics {

/// A campaign as the rules take it: all that is on a board stands squarely on its cells, gates also wait for
/// a clear floor, and kinds that the rules do not play are gone.
[[nodiscard]] Campaign squared(Campaign design);

/// One attempt's floors: `squared`, and with what stands in each slot shuffled. Whatever the hero could walk
/// between in the design they still can, and no more; a floor where no such shuffle is found stays as
/// designed.
[[nodiscard]] Campaign laidOut(const Campaign& design, std::uint32_t seed);

} // namespace sf::tactics
