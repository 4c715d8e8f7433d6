#pragma once

#include "game/content/campaign.h"

namespace sf {

/// Zones by how many gates they lie from the start. Those that cannot be reached come in later ranks.
[[nodiscard]] std::vector<std::vector<const Zone*>> zonesByDistance(const Campaign& campaign);

} // namespace sf
