#pragma once

namespace sf {

/// One attack, before the target's defence.
struct Strike {
    int basic = 0;
    int extra = 0;
    int hits = 1;
    double amp = 1;
    bool magic = false;   ///< Magic ignores half of the defence.
    bool byEnemy = false; ///< An enemy's hit does at least 1.
};

/// `floor(max(0, (basic + extra) × hits − defense) × amp × (1 + vulnerability))`.
[[nodiscard]] int damageOf(const Strike& strike, int defense, double vulnerability = 0);

} // namespace sf
