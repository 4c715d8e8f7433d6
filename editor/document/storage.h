#pragma once

#include "editor/document/edit.h"
#include "game/files/campaign_folder.h"

namespace sf {

/// The parts that may differ from their files.
struct Unsaved {
    bool settings = false;
    bool catalog = false;
    std::set<std::string> zones;
    std::set<std::string> images;

    void add(const Edit& edit);
};

/// Writes the unsaved parts, and empties the list if all went well. A file that already means the
/// same is left as it is. Nothing is written if a file that would be replaced cannot be read.
[[nodiscard]] Result<> saveCampaign(CampaignFolder& folder, Unsaved& unsaved);

} // namespace sf
