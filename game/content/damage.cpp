#include "game/content/damage.h"

#include <algorithm>
#include <cmath>

namespace sf {

int damageOf(const Strike& strike, int defense, double vulnerability) {
    const double blocked = strike.magic ? defense / 2.0 : defense;
    const double through = std::max(0.0, ((strike.basic + strike.extra) * strike.hits) - blocked);
    // 100 × 1.15 is 114.99999999999999 in binary, and must not round down to 114.
    const double damage = std::floor((through * strike.amp * (1 + vulnerability)) + 1e-9);
    return std::max(strike.byEnemy ? 1 : 0, static_cast<int>(damage));
}

} // namespace sf
