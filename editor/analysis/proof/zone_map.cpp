#include "editor/analysis/proof/zone_map.h"

#include "editor/analysis/weapons.h"

namespace sf::proof {
namespace {

bool differOnlyInPlace(const ZoneMap& map, const Squad& squad, const Squad& other) {
    const auto isPlain = [](const Squad& each) { return !each.isSpawned() && each.leader().on.empty(); };
    return isPlain(squad) && isPlain(other) && squad.leader().when == other.leader().when &&
           squad.needs == other.needs &&
           std::ranges::is_permutation(map.spots.at(&squad.leader()), map.spots.at(&other.leader()), {},
                                       &Spot::area, &Spot::area);
}

void addEnemy(ZoneMap& map, const Campaign& campaign, const Object& source, const Type& type) {
    const Box body = source.kind == Kind::Spawner
                         ? Box::of(source.region())
                         : Box::standingAt(source.position(), glm::max(type.footprint, 2));
    Squad squad{{&source}};
    int range = longestReach(campaign.settings, type);
    if (const Companion* helper = range == 0 ? bestHelper(campaign.settings, type) : nullptr) {
        range = helper->range;
        squad.needs = {{TermKind::Companion, helper->id}};
    }
    map.spots[&source] =
        range > 0 ? spotsWithin(map.floor, body, static_cast<float>(range)) : std::vector<Spot>();
    const auto alike = std::ranges::find_if(
        map.squads, [&](const Squad& other) { return differOnlyInPlace(map, squad, other); });
    if (alike != map.squads.end()) {
        alike->members.push_back(&source);
    } else {
        map.squads.push_back(std::move(squad));
    }
}

} // namespace

ZoneMap::ZoneMap(const Campaign& campaign, const Zone& mapped, int first, Budget& budget)
    : zone(&mapped), firstPlace(first), floor(campaign, mapped, campaign.settings.hero.body, budget),
      spots(spotsToUse(campaign, mapped, floor, budget)) {
    for (const Feature& feature : floor.features()) {
        if (feature.isTrigger()) {
            spots.try_emplace(feature.object);
        }
    }
    for (int area = 0; area < std::ssize(floor.areas()); ++area) {
        for (const Object* trigger : triggersIn(firstPlace + area)) {
            spots[trigger].push_back({area});
        }
    }
    for (const Object& object : mapped.objects) {
        const Type* type = typeKindOf(object.kind) == Kind::Enemy ? campaign.catalog.typeOf(object) : nullptr;
        if (type != nullptr && budget.spend(std::ssize(squads) + 64)) {
            addEnemy(*this, campaign, object, *type);
        }
    }
}

int ZoneMap::placeAt(glm::vec2 foot) const {
    const auto patch = floor.patchAt(foot);
    return firstPlace + (patch ? floor.patches()[*patch].area : placeCount() - 1);
}

std::vector<const Object*> ZoneMap::triggersIn(int place) const {
    std::vector<const Object*> triggers;
    if (const int area = place - firstPlace; area < std::ssize(floor.areas())) {
        for (const int index : floor.areas()[area].features) {
            if (const Feature& feature = floor.features()[index]; feature.isTrigger()) {
                triggers.push_back(feature.object);
            }
        }
    }
    return triggers;
}

} // namespace sf::proof
