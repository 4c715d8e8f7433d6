#include "editor/analysis/proof/narration.h"

#include "editor/analysis/phrases.h"
#include "game/content/grid.h"
#include "game/core/ids.h"
#include "game/core/text.h"

namespace sf::proof {
namespace {

std::string fightPhrase(const Model& model, const Move& move) {
    const std::string leader = phraseFor(model, *move.object);
    const Squad& squad = model.squadOf(move);
    if (squad.isSpawned()) {
        return "defeat the enemies from " + leader;
    }
    const std::size_t others = squad.members.size() - 1;
    return "defeat " + leader +
           (others == 0
                ? ""
                : " and " + std::to_string(others) + (others == 1 ? " other enemy" : " other enemies"));
}

std::string deedPhrase(const Model& model, const Move& move, const Object* object) {
    const std::string it = object != nullptr ? phraseFor(model, *object) : "";
    const std::string& there = model.mapAt(move.to).zone->title();
    switch (move.deed) {
    case Deed::Use:
        return (move.object->kind == Kind::Npc ? "talk to " : "use ") + it;
    case Deed::Travel:
        return "go through " + it + " to " + there;
    case Deed::Fight:
        return fightPhrase(model, move);
    case Deed::Wait:
        return "wait for an enemy from " + it;
    case Deed::Fall:
        return "be defeated, and wake in " + there;
    default:
        if (object == nullptr) {
            return "walk to " + sf::phraseFor(move.end);
        }
        return (move.from == move.to ? "stand on " : "step on ") + it;
    }
}

/// What a move changes that a designer would look for, in brackets.
std::string changesOf(const Model& model, const Move& move, const Bits& before) {
    const Consequence& consequence = model.consequenceOf(move);
    std::vector<std::string> changes;
    for (const Update& update : consequence.updates) {
        const Fact& fact = model.facts()[update.variable];
        if (const bool after = update.value.holdsIn(before);
            after != before[update.variable] && fact.sort <= Fact::Sort::Companion) {
            const char* verb = after ? "sets " : "clears ";
            changes.push_back((fact.sort == Fact::Sort::Flag ? verb : "recruits ") + inQuotes(fact.id));
        }
    }
    for (const auto& [step, when] : consequence.reached) {
        if (when.holdsIn(before)) {
            changes.push_back((step->ending ? "reaches the ending " : "reaches ") + inQuotes(step->id));
        }
    }
    return changes.empty() ? "" : " (" + joinedBy(changes, ", ") + ')';
}

/// Whether it matters where the hero stands: the same thing can be done from another place in the zone.
bool needsSpot(const Model& model, const Move& move, const Bits& before) {
    const ZoneMap& map = model.mapAt(move.from);
    if (move.deed != Deed::Use && move.deed != Deed::Fight) {
        return false;
    }
    return std::ranges::any_of(map.spots.at(move.object), [&](const Spot& spot) {
        return map.firstPlace + spot.area != move.from &&
               std::ranges::any_of(model.movesFrom(map.firstPlace + spot.area), [&](const Move* other) {
                   return other->consequence == move.consequence && other->guard.holdsIn(before);
               });
    });
}

} // namespace

std::vector<Remark> narrate(const Model& model, const Route& route) {
    std::vector<Remark> lines;
    Position position = model.beginning();
    for (const Move* const& move : route) {
        if (move->deed != Deed::Begin && (!move->isSilent || &move == &route.back())) {
            const Object* object = move->object;
            for (const auto& [site, when] : model.consequenceOf(*move).fired) {
                object = object == nullptr && move->deed == Deed::Walk && when.holdsIn(position.bits)
                             ? site.object
                             : object;
            }
            const Zone& zone = *model.mapAt(move->from).zone;
            const std::string spot =
                needsSpot(model, *move, position.bits) ? " from " + sf::phraseFor(move->spot) : "";
            lines.push_back({"In " + zone.title() + ", " + deedPhrase(model, *move, object) + spot +
                                 changesOf(model, *move, position.bits) + '.',
                             zone.id, object != nullptr ? object->id : ""});
        }
        position = model.after(position, *move);
    }
    return lines;
}

std::string phraseFor(const Model& model, const Object& object) {
    const Campaign& campaign = *model.campaign();
    if (campaign.settings.rules == RuleSet::Tactics && !isRectangle(object.kind)) {
        for (const auto& [id, zone] : campaign.zones) {
            if (findById(zone.objects, object.id) == &object) {
                // The proof moves things within their cells. The designer knows them where they stand.
                const Grid grid = gridOf(campaign, zone).value_or(Grid());
                const glm::ivec2 foot = grid.footOf(grid.cellAt(object.position() - glm::ivec2(0, 1)));
                Object standing = object;
                standing.y = foot.y;
                return sf::phraseFor(campaign.catalog, standing);
            }
        }
    }
    return sf::phraseFor(campaign.catalog, object);
}

std::string phraseFor(const Model& model, const Site& site) {
    return (site.object != nullptr ? phraseFor(model, *site.object) : "arriving") + " in " +
           site.zone->title();
}

Problem problemOf(const Remark& remark, Severity severity) {
    return {.file = remark.zone.empty() ? settingsFile : zoneFile(remark.zone),
            .object = remark.object,
            .cause = remark.text,
            .severity = severity};
}

} // namespace sf::proof
