#include "game/action/game.h"

#include <bit>

namespace sf {
namespace {

class Digest {
public:
    template <class... Values>
    void add(const Values&... values) {
        (addOne(values), ...);
    }
    [[nodiscard]] std::uint64_t value() const { return m_value; }

private:
    template <std::integral Number>
    void addOne(Number number) {
        m_value = scramble(m_value + static_cast<std::uint64_t>(number) + 1);
    }
    void addOne(float number) { addOne(std::bit_cast<std::uint32_t>(number)); }
    void addOne(glm::vec2 point) { add(point.x, point.y); }
    void addOne(const std::string& text) { addOne(stableHash(text)); }
    void addOne(const std::pair<const std::string, std::string>& pair) { add(pair.first, pair.second); }
    void addOne(const Enemy& enemy) {
        add(enemy.source->id, enemy.foot, enemy.hp, enemy.provoked, enemy.reeling, enemy.push, enemy.path,
            enemy.replan, enemy.serial, enemy.reloading, enemy.windingUp, enemy.mark, enemy.shots);
    }
    void addOne(const Shot& shot) { add(shot.at, shot.step, shot.left); }
    void addOne(const Follower& follower) { add(follower.companion->id, follower.foot, follower.cooldown); }
    void addOne(const SpawnWarning& warning) { add(warning.spawner->id, warning.foot, warning.left); }

    /// Such a set is ordered by address, which differs from run to run; a sum does not depend on order.
    void addOne(const std::set<const Object*>& objects) {
        std::uint64_t sum = 0;
        for (const Object* object : objects) {
            sum += stableHash(object->id);
        }
        addOne(sum);
    }

    template <std::ranges::sized_range Items>
    void addOne(const Items& items) {
        addOne(items.size());
        for (const auto& item : items) {
            addOne(item);
        }
    }

    std::uint64_t m_value = 0;
};

} // namespace

std::uint64_t checksum(const World& world) {
    Digest digest;
    const Progress& progress = world.progress;
    const HeroState& hero = world.hero;
    const Visit& visit = world.visit;
    digest.add(world.tick, world.random.state(), world.score, world.combo, world.comboLeft,
               world.enemiesMade);
    digest.add(progress.zone, progress.cleared, progress.flags, progress.companions, progress.quests,
               progress.finished);
    digest.add(hero.foot, hero.facing, hero.hp, hero.mp, hero.attackCooldown, hero.invulnerable,
               hero.skillCooldowns, hero.buffer.wasAttacking, hero.buffer.attack.has_value(),
               hero.buffer.skill.value_or(-1));
    digest.add(world.followers, world.openChests, visit.enemies, visit.warnings, visit.fielded,
               visit.occupied);
    return digest.value();
}

} // namespace sf
