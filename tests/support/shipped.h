#pragma once

#include "game/files/campaign_folder.h"

namespace sf::test {

/// The shipped campaign, read once.
[[nodiscard]] const CampaignFolder& shipped();
/// The one that ships with the tactics rules.
[[nodiscard]] const CampaignFolder& coldCity();

} // namespace sf::test
