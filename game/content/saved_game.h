#pragma once

#include "game/content/extras.h"

#include <string>
#include <vector>

namespace sf {

struct SavedChest {
    std::string zone;
    std::string chest;
    Extras extras;

    bool operator==(const SavedChest&) const = default;
};

struct SavedEnemy {
    std::string source; ///< The enemy object or spawner that it came from.
    double x = 0;
    double y = 0;
    int hp = 1;
    Extras extras;

    bool operator==(const SavedEnemy&) const = default;
};

/// A game in play, by ids alone, so that it can outlast changes to its campaign. It has all that the proof
/// takes for a state: going on from it leads nowhere that playing on could not.
struct SavedGame {
    std::string zone;
    double x = 0;
    double y = 0;
    double hp = 1;
    double mp = 0;
    double score = 0;
    double ticks = 0;
    bool finished = false;
    std::vector<std::string> flags;
    std::vector<std::string> companions;
    std::vector<std::string> steps; ///< The current one of each quest that has begun.
    std::vector<SavedChest> opened;
    // The rest are of this stay in the zone.
    std::vector<SavedEnemy> enemies;
    std::vector<std::string> defeated;
    std::vector<std::string> within; ///< The triggers that the hero stands in.
    Extras extras;
    std::vector<std::string> hints; ///< Those that the game has shown, in any zone.

    bool operator==(const SavedGame&) const = default;
};

} // namespace sf
