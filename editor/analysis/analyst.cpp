#include "editor/analysis/analyst.h"

#include "editor/analysis/playtest/bot.h"
#include "editor/analysis/playtest/pressure.h"
#include "editor/analysis/tactics/floor_pressure.h"
#include "editor/analysis/tactics/tactician.h"
#include "editor/analysis/tactics/walkable.h"

namespace sf {
namespace {

using Shared = std::shared_ptr<const Campaign>;
using Guided = std::shared_ptr<const proof::Guide>;

constexpr Analyst ofAction{
    [](Shared campaign) { return campaign; },
    false,
    [](Guided guide, std::uint64_t seed, Care) -> std::unique_ptr<Pilot> {
        return std::make_unique<Bot>(std::move(guide), seed);
    },
    realTimePressureOf,
    [](const Campaign& campaign, const Zone& zone) {
        Stakes stakes{.hero = static_cast<double>(campaign.settings.hero.hp)};
        for (const Type* enemy : placedEnemiesOf(campaign, zone)) {
            stakes.enemies += enemy->hp;
        }
        return stakes;
    },
};

constexpr Analyst ofTactics{
    [](Shared campaign) { return std::make_shared<const Campaign>(tactics::walkable(*std::move(campaign))); },
    true,
    [](Guided guide, std::uint64_t seed, Care care) -> std::unique_ptr<Pilot> {
        return std::make_unique<tactics::Tactician>(std::move(guide), seed, care);
    },
    tactics::pressureOf,
    tactics::stakesOf,
};

} // namespace

const Analyst& analystOf(const Campaign& campaign) {
    static constexpr std::array<Analyst, namesOf(RuleSet{}).size()> analysts{ofAction, ofTactics};
    return analysts.at(static_cast<std::size_t>(campaign.settings.rules));
}

} // namespace sf
