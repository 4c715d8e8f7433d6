#pragma once

#include "editor/analysis/playtest/pilot.h"

namespace sf {

namespace proof {
class Guide;
}

/// The HP on both sides as a fight in some zone begins.
struct Stakes {
    double hero = 1;
    double enemies = 0;
};

/// One rule set, as the proof and the playtest see it.
struct Analyst {
    /// A campaign whose story goes the same ways for a hero who walks freely, which is what the proof
    /// follows.
    std::shared_ptr<const Campaign> (*asProved)(std::shared_ptr<const Campaign>);
    /// Then nothing is carried over, so a defeat can trap no one, and a run ends there.
    bool defeatEndsAttempt;
    std::unique_ptr<Pilot> (*pilot)(std::shared_ptr<const proof::Guide>, std::uint64_t seed, Care);
    /// Not yet rounded or limited.
    double (*pressure)(const Campaign&, const Zone&);
    Stakes (*stakes)(const Campaign&, const Zone&);
};

[[nodiscard]] const Analyst& analystOf(const Campaign& campaign);

} // namespace sf
