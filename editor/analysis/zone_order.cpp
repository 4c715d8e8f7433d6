#include "editor/analysis/zone_order.h"

#include <set>
#include <utility>

namespace sf {

std::vector<std::vector<const Zone*>> zonesByDistance(const Campaign& campaign) {
    std::vector<std::vector<const Zone*>> ranks;
    std::set<const Zone*> seen{nullptr};
    const auto spreadFrom = [&](const Zone* origin) {
        std::vector<const Zone*> rank;
        if (seen.insert(origin).second) {
            rank.push_back(origin);
        }
        while (!rank.empty()) {
            ranks.push_back(std::exchange(rank, {}));
            for (const Zone* zone : ranks.back()) {
                for (const Object& object : zone->objects) {
                    if (object.kind == Kind::Gate && seen.insert(campaign.zone(object.to.zone)).second) {
                        rank.push_back(campaign.zone(object.to.zone));
                    }
                }
            }
        }
    };
    spreadFrom(campaign.zone(campaign.settings.start.zone));
    for (const auto& [id, zone] : campaign.zones) {
        spreadFrom(&zone);
    }
    return ranks;
}

std::vector<std::string> zonesBefore(const Campaign& campaign, const Zone& zone) {
    std::vector<std::string> before;
    for (const auto& rank : zonesByDistance(campaign)) {
        if (std::ranges::count(rank, zone.id, &Zone::id) > 0) {
            break;
        }
        before.push_back(rank.front()->id);
    }
    return before;
}

} // namespace sf
