#pragma once

#include "editor/document/edit.h"
#include "game/files/campaign_folder.h"

namespace sf {

/// The parts that may differ from their files.
struct Unsaved {
    /// A digest of what a part's file meant when it was last read or written; 0 if there was none.
    using Seen = std::uint64_t;

    std::optional<Seen> settings;
    std::optional<Seen> catalog;
    std::map<std::string, Seen> zones;
    std::set<std::string> images;
    std::set<std::string> files;
    std::optional<Seen> palette;

    /// To be called before `edit` is made to `campaign`.
    void add(const Edit& edit, const Campaign& campaign);
    /// And before it is made to `art`.
    void add(const Edit& edit, const Art& art);
};

/// Writes the unsaved parts, and empties the list if all went well. A file that already means the
/// same is left as it is. Nothing is written if a file that would be replaced cannot be read, or has been
/// changed by someone else.
[[nodiscard]] Result<> saveCampaign(CampaignFolder& folder, Unsaved& unsaved);

} // namespace sf
