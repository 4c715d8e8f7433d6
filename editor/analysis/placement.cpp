#include "editor/analysis/placement.h"

#include "game/action/interaction.h"

namespace sf {
namespace {

/// Scenery often stands a little beyond the edge, so that only its top shows.
constexpr float sceneryMargin = 48;

bool isOutside(const Object& object, Box bounds) {
    if (isRectangle(object.kind)) {
        return !bounds.overlaps(Box::of(object.region()));
    }
    return bounds.distanceTo(object.position()) >
           (object.kind == Kind::Prop && object.on.empty() ? sceneryMargin : 0);
}

bool isWalledIn(const Catalog& catalog, const Object& object, const std::vector<Box>& walls) {
    const Box base = interactionBase(catalog, object);
    return std::ranges::any_of(walls, [&](Box wall) {
        return wall.overlaps({base.min, base.min}) && wall.overlaps({base.max, base.max});
    });
}

void checkZone(const Campaign& campaign, const Zone& zone, Problems& problems) {
    std::vector<const Object*> lasting = everyObjectOf(zone);
    std::erase_if(lasting, [](const Object* object) { return !object->when.empty(); });
    const Solids solids(campaign.sizeOf(zone), solidBoxes(campaign, zone, lasting));
    std::vector<Box> walls;
    for (const Object* object : lasting) {
        if (object->kind == Kind::Wall) {
            walls.push_back(Box::of(object->region()));
        }
    }
    for (const Object& object : zone.objects) {
        const auto warn = [&](const char* cause) {
            problems.push_back({.file = zoneFile(zone.id),
                                .object = object.id,
                                .cause = cause,
                                .severity = Severity::Warning});
        };
        if (isOutside(object, solids.bounds())) {
            warn("it is outside the zone");
        } else if (object.kind == Kind::Entry &&
                   solids.block(Box::standingAt(object.position(), campaign.settings.hero.body))) {
            warn("the hero would arrive inside something solid");
        } else if (mayRespond(object) && isWalledIn(campaign.catalog, object, walls)) {
            warn("it stands inside a wall, so the hero cannot use it");
        }
    }
}

} // namespace

Problems misplacedObjects(const Campaign& campaign) {
    Problems problems;
    for (const auto& [id, zone] : campaign.zones) {
        checkZone(campaign, zone, problems);
    }
    return problems;
}

} // namespace sf
