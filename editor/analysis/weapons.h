#pragma once

#include "game/content/campaign.h"

// What the party's attacks do to a type of enemy.

namespace sf {

[[nodiscard]] int swordDamage(const Hero& hero, const Type& enemy);
[[nodiscard]] int skillDamage(const Skill& skill, const Type& enemy);
[[nodiscard]] int companionDamage(const Companion& companion, const Type& enemy);
/// Whether the hero can go on using it for as long as a fight lasts.
[[nodiscard]] bool isRenewable(const Hero& hero, const Skill& skill);

/// From how far the hero alone can wear such an enemy down; 0 if they cannot.
[[nodiscard]] int longestReach(const Settings& settings, const Type& enemy);
/// The companion who hurts it from furthest, or null.
[[nodiscard]] const Companion* bestHelper(const Settings& settings, const Type& enemy);

} // namespace sf
