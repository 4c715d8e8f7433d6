#pragma once

#include "game/files/campaign_folder.h"

namespace sf::test {

/// The shipped campaign, read once.
[[nodiscard]] const CampaignFolder& shipped();

} // namespace sf::test
