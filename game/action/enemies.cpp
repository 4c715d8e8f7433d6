#include "game/action/enemies.h"

#include "game/action/path.h"
#include "game/action/ticks.h"
#include "game/content/damage.h"

namespace sf {
namespace {

constexpr int replanTicks = 40;
/// The room that enemies leave between their bodies.
constexpr float elbowRoom = 5;
/// Bodies this near count as touching.
constexpr float touch = 2;

bool chases(const World& world, const Enemy& enemy) {
    return enemy.provoked ||
           glm::distance(enemy.foot, world.hero.foot) <= static_cast<float>(enemy.type->sight);
}

glm::vec2 wayToHero(const World& world, Enemy& enemy) {
    const Solids& solids = world.visit.solids;
    const glm::vec2 straight = world.heroBody().centre() - enemy.body().centre();
    countDown(enemy.replan);
    if (enemy.body().grown(touch / 2).overlaps(world.heroBody())) {
        return {0, 0};
    }
    if (solids.allowStraight(enemy.body(), straight)) {
        enemy.path.clear();
        return unit(straight);
    }
    if (enemy.replan == 0) {
        // Staggered, so that a crowd does not search in the same tick.
        enemy.replan = replanTicks + (enemy.serial % 7);
        enemy.path = findPath(solids, {.from = enemy.foot,
                                       .body = enemy.bodySize(),
                                       .to = world.hero.foot,
                                       .within = enemy.bodySize().y});
    }
    return enemy.path.empty() ? unit(straight) : follow(solids, enemy.path, enemy.foot, enemy.bodySize());
}

/// Away from the neighbours that crowd this enemy; a boss gives way to none.
glm::vec2 wayApart(const World& world, const Enemy& enemy) {
    glm::vec2 away(0);
    for (const Enemy& other : world.visit.enemies) {
        const float room = ((enemy.bodySize().x + other.bodySize().x) / 2) + elbowRoom;
        const glm::vec2 gap = enemy.foot - other.foot;
        if (&other == &enemy || (enemy.type->boss && !other.type->boss) ||
            glm::dot(gap, gap) >= room * room) {
            continue;
        }
        const glm::vec2 direction =
            gap == glm::vec2(0) ? glm::vec2(0, enemy.serial < other.serial ? -1 : 1) : unit(gap);
        away += direction * (4 * (1 - (glm::length(gap) / room)));
    }
    return away;
}

} // namespace

void moveEnemies(World& world) {
    for (Enemy& enemy : world.visit.enemies) {
        const bool knockedBack = enemy.reeling > 0 && !enemy.type->boss;
        countDown(enemy.reeling);
        glm::vec2 step(0);
        if (knockedBack) {
            step = enemy.push;
        } else if (chases(world, enemy)) {
            const glm::vec2 way = wayToHero(world, enemy) + wayApart(world, enemy);
            step = (glm::length(way) > 1 ? unit(way) : way) * perTick(enemy.type->speed);
            enemy.facesLeft = world.hero.foot.x < enemy.foot.x;
        }
        enemy.foot += slide(world.visit.solids, enemy.body(), step);
    }
}

void dealContactDamage(World& world) {
    if (world.hero.invulnerable > 0) {
        return;
    }
    const Enemy* strongest = nullptr;
    const Box body = world.heroBody();
    for (const Enemy& enemy : world.visit.enemies) {
        if (enemy.body().grown(touch).overlaps(body) &&
            (strongest == nullptr || enemy.type->damage > strongest->type->damage) &&
            world.visit.solids.allowStraight(Box::standingAt(body.centre(), {0, 0}),
                                             enemy.body().centre() - body.centre())) {
            strongest = &enemy;
        }
    }
    if (strongest != nullptr) {
        const Hero& hero = world.settings().hero;
        const int damage = damageOf({.basic = strongest->type->damage, .byEnemy = true}, hero.defense);
        world.hero.hp -= static_cast<float>(damage);
        world.hero.invulnerable = ticksIn(hero.invulnerability);
        world.events.push_back(
            {.kind = EventKind::HeroHit, .at = world.hero.foot, .amount = damage, .enemy = strongest->type});
    }
}

} // namespace sf
