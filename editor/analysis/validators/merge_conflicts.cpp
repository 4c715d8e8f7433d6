#include "editor/analysis/phrases.h"
#include "editor/analysis/validators/validators.h"

namespace sf {

void findMergeConflicts(const Campaign& campaign, Findings& findings) {
    const auto add = [&](const std::string& file, const Conflicts& conflicts) {
        for (const Conflict& conflict : conflicts) {
            findings.push_back({problemOf(conflict, file)});
        }
    };
    add(settingsFile, campaign.settings.conflicts);
    add(catalogFile, campaign.catalog.conflicts);
    for (const auto& [id, zone] : campaign.zones) {
        add(zoneFile(id), zone.conflicts);
    }
}

} // namespace sf
