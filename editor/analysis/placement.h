#pragma once

#include "game/content/campaign.h"
#include "game/core/result.h"

namespace sf {

/// Warns of objects that stand where they cannot work: outside their zone, an entry inside a solid, or
/// something to interact with inside a wall. Solids that come and go by a condition are not counted.
[[nodiscard]] Problems misplacedObjects(const Campaign& campaign);

} // namespace sf
