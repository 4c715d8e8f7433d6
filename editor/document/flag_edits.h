#pragma once

#include "editor/document/usages.h"

namespace sf {

/// How one object, zone or the settings deal with a flag.
struct FlagUse {
    Usage where;
    bool sets = false;
    bool clears = false;
    bool asks = false;
};

/// For every flag that is declared or used.
[[nodiscard]] std::map<std::string, std::vector<FlagUse>> flagUsesOf(const Campaign& campaign);

void addFlag(Draft& draft, const std::string& flag);
/// Renames it everywhere.
void renameFlag(Draft& draft, const std::string& flag, const std::string& newId);

/// Gives each of the obelisks among `which` a flag that using it sets and that lights it, and makes the gates
/// among them open only once all are lit. An obelisk that one flag lights already keeps it.
void wireObelisks(Draft& draft, const Focus& which);

} // namespace sf
