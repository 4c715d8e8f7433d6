#include "game/tactics/strikes.h"

#include "game/content/damage.h"
#include "game/tactics/habits.h"

namespace sf::tactics {
namespace {

TalentKind kindOf(const Talent* skill) {
    return skill != nullptr ? skill->kind : TalentKind::Passive;
}

Strike strikeOf(const Battle& battle, const Talent* skill) {
    const Bonus& stats = battle.stats;
    if (skill == nullptr) {
        const auto weakened = [&](int figure) { return ((figure * (100 - stats.weaken)) + 50) / 100; };
        return {.basic = weakened(battle.basic), .extra = weakened(stats.damage), .hits = 1 + stats.hits};
    }
    const int basic = battle.basic + skill->damage;
    return isMagic(skill) ? Strike{.basic = basic, .amp = 1 + (stats.spell / 100.0), .magic = true}
                          : Strike{.basic = basic, .extra = stats.damage};
}

int damageTo(const Battle& battle, const Strike& strike, const Foe& foe) {
    return damageOf(strike, defenseOf(battle, foe), vulnerabilityOf(foe));
}

void hit(Battle& battle, const Strike& strike, const Cells& area, const Witness& witness) {
    // All are worked out first, so that the order in which they fall changes no one's defence.
    std::vector<std::pair<Foe*, int>> blows;
    for (Foe& foe : battle.foes) {
        if (foe.lives() && area.has(foe.at)) {
            blows.emplace_back(&foe, damageTo(battle, strike, foe));
        }
    }
    for (const auto& [foe, damage] : blows) {
        foe->hp = std::max(0, foe->hp - damage);
        witness.tell({.kind = EventKind::EnemyHit,
                      .at = battle.board.grid.footOf(foe->at),
                      .amount = damage,
                      .enemy = foe->type,
                      .serial = foe->serial});
        if (!foe->lives() && battle.hp > 0) {
            healHero(battle, battle.stats.healing, witness);
        } else if (foe->lives() && !strike.magic) {
            answerBlade(battle, *foe, witness);
        }
    }
}

} // namespace

int rangeOf(const Battle& battle, const Talent* skill) {
    if (skill == nullptr) {
        return battle.stats.range;
    }
    return skill->kind == TalentKind::Whirl ? 1 : skill->range;
}

bool isMagic(const Talent* skill) {
    return kindOf(skill) == TalentKind::Bolt || kindOf(skill) == TalentKind::Rain;
}

bool canAfford(const Battle& battle, const Talent* skill) {
    return skill == nullptr || (skill->kind != TalentKind::Passive && skill->cost <= battle.mp);
}

Cells targetsOf(const Battle& battle, const Talent* skill) {
    if (!canAfford(battle, skill)) {
        return {};
    }
    return (battle.foeCells() & Cells::near(battle.hero, rangeOf(battle, skill))).where([&](Cell cell) {
        const Cell way = glm::abs(cell - battle.hero);
        const bool isInLine = way.x == 0 || way.y == 0 || way.x == way.y;
        return kindOf(skill) == TalentKind::Rain ||
               ((isInLine || kindOf(skill) != TalentKind::Pierce) && battle.board.sees(battle.hero, cell));
    });
}

Cells areaOf(const Battle& battle, const Talent* skill, Cell target) {
    Cells area = Cells::only(target);
    if (kindOf(skill) == TalentKind::Rain || kindOf(skill) == TalentKind::Whirl) {
        area = Cells::near(kindOf(skill) == TalentKind::Rain ? target : battle.hero, 1);
    } else if (kindOf(skill) == TalentKind::Pierce) {
        const Cell way = glm::sign(target - battle.hero);
        for (int far = 1; far <= skill->range && !battle.board.cover.has(battle.hero + way * far); ++far) {
            area.add(battle.hero + way * far);
        }
    }
    return (area & battle.board.all) - Cells::only(battle.hero);
}

int damageTo(const Battle& battle, const Talent* skill, const Foe& foe) {
    return damageTo(battle, strikeOf(battle, skill), foe);
}

int plainDamageOf(const Battle& battle) {
    return damageOf(strikeOf(battle, nullptr), 0);
}

void strike(Battle& battle, const Talent* skill, Cell target, const Witness& witness) {
    const Grid& grid = battle.board.grid;
    const glm::vec2 from = grid.footOf(battle.hero);
    const glm::vec2 to = grid.footOf(target);
    battle.struck = true;
    witness.tell({.kind = EventKind::Lunged, .at = from, .towards = to});
    if (skill != nullptr) {
        battle.mp -= skill->cost;
        const bool isWide = skill->kind == TalentKind::Rain || skill->kind == TalentKind::Whirl;
        witness.tell({.kind = EventKind::Cast,
                      .at = skill->kind == TalentKind::Whirl ? from : to,
                      .amount = isWide ? grid.cell.x * 5 / 4 : grid.cell.x / 2,
                      .skill = &skill->style});
    }
    if (distance(battle.hero, target) > 1 && kindOf(skill) != TalentKind::Rain) {
        witness.tell({.kind = EventKind::Shot, .at = from, .towards = to});
    } else if (skill == nullptr) {
        witness.tell({.kind = EventKind::Swung, .at = from, .towards = unit(to - from)});
    }
    hit(battle, strikeOf(battle, skill), areaOf(battle, skill, target), witness);
}

void blast(Battle& battle, int damage, const Witness& witness) {
    hit(battle, {.basic = damage, .magic = true}, battle.board.all, witness);
}

} // namespace sf::tactics
