#include "game/action/teaching.h"

#include "game/action/combat.h"
#include "game/action/interaction.h"

#include <algorithm>

namespace sf {
namespace {

constexpr float nearby = 64;
/// A boss is seen, and strikes, from further off.
constexpr float nearABoss = 140;
constexpr float lowShare = 0.3F;

} // namespace

void teach(World& world) {
    const Hero& hero = world.settings().hero;
    LiveFacts& deeds = world.hints.deeds;
    note(deeds, Live::Moved, world.hero.walking);
    note(deeds, Live::Attacked, world.had(EventKind::Swung));
    note(deeds, Live::Cast, world.had(EventKind::Cast));
    const Object* target = interactionTarget(world);
    const auto targets = [&](Kind kind) { return target != nullptr && target->kind == kind; };
    note(deeds, Live::Talked, targets(Kind::Npc) && !world.fired.empty());

    LiveFacts now = deeds;
    note(now, Live::EnemyNear, nearestEnemy(world, world.hero.foot, nearby) != nullptr);
    note(now, Live::BossNear, std::ranges::any_of(world.visit.enemies, [&](const Enemy& enemy) {
             return enemy.type->boss && glm::distance(enemy.foot, world.hero.foot) <= nearABoss;
         }));
    note(now, Live::TalkNear, targets(Kind::Npc));
    note(now, Live::GateNear, targets(Kind::Gate) && world.holds(target->opensWhen));
    note(now, Live::ChestNear, targets(Kind::Chest) && !world.openChests.contains(target));
    note(now, Live::HpLow, world.hero.hp < lowShare * static_cast<float>(hero.hp));
    note(now, Live::MpLow, world.hero.mp < lowShare * static_cast<float>(hero.mp));
    world.hints.advance(world.settings().hints, world.story, world.progress, now);
}

} // namespace sf
