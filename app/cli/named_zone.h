#pragma once

#include "app/cli/command.h"
#include "game/files/campaign_folder.h"

#include <functional>

namespace sf {

/// Calls `use` with the campaign and the zone that a command's first two arguments name, or says why it
/// cannot.
[[nodiscard]] Exit withNamedZone(const QCommandLineParser& given,
                                 const std::function<Exit(const CampaignFolder&, const Zone&)>& use);

} // namespace sf
