#pragma once

#include <map>
#include <set>
#include <string>

namespace sf {

/// How far a player has come: all that conditions can ask about.
struct Progress {
    std::string zone;
    bool cleared = false; ///< No enemy lives in the zone.
    std::set<std::string> flags;
    std::set<std::string> companions;
    std::map<std::string, std::string> quests; ///< The current step of each quest that has begun.
    bool finished = false;

    bool operator==(const Progress&) const = default;
};

} // namespace sf
