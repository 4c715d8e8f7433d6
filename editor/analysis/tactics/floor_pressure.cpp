#include "editor/analysis/tactics/floor_pressure.h"

#include "editor/analysis/playtest/pressure.h"
#include "editor/analysis/zone_order.h"
#include "game/content/damage.h"
#include "game/tactics/habits.h"
#include "game/tactics/rewards.h"

namespace sf::tactics {
namespace {

// These and the habits' weights were fitted to the bot's damage on the shipped floors with random enemies.
constexpr double gainForASkill = 0.5;
constexpr double turnsToCloseIn = 1;

std::vector<Foe> foesOf(const Campaign& campaign, const Zone& zone, int level) {
    std::vector<Foe> foes;
    for (const Type* type : placedEnemiesOf(campaign, zone)) {
        foes.push_back(foeOf(campaign.settings.tactics, *type, level));
    }
    return foes;
}

} // namespace

int levelIn(const Campaign& campaign, const Zone& zone) {
    return 1 + static_cast<int>(zonesBefore(campaign, zone).size());
}

double pressureOf(const Campaign& campaign, const Zone& zone) {
    const int level = levelIn(campaign, zone);
    const Bonus stats = statsAt(campaign.settings, level);
    const double skilled = 1 + (gainForASkill * std::min(level - 1, campaign.settings.tactics.hand));
    std::vector<Foe> foes = foesOf(campaign, zone, level);
    std::ranges::stable_sort(foes, {}, &Foe::hp);
    double turns = 0;
    double damage = 0;
    for (const Foe& foe : foes) {
        const int basic = campaign.settings.hero.attack.damage + stats.damage;
        if (damageOf({.basic = basic}, foe.type->defense) == 0) {
            return HUGE_VAL;
        }
        const HabitRules& habit = rulesOf(foe.habit());
        turns += turnsToCloseIn + (foe.hp / ((basic * skilled) - foe.type->defense));
        damage += turns * habit.weight *
                  damageOf({.basic = foe.damage, .magic = habit.marked == Blow::MagicGround, .byEnemy = true},
                           stats.defense);
    }
    return damage / (stats.hp * skilled);
}

Stakes stakesOf(const Campaign& campaign, const Zone& zone) {
    const int level = levelIn(campaign, zone);
    Stakes stakes{.hero = static_cast<double>(statsAt(campaign.settings, level).hp)};
    for (const Foe& foe : foesOf(campaign, zone, level)) {
        stakes.enemies += foe.hp;
    }
    return stakes;
}

} // namespace sf::tactics
