#pragma once

#include "game/action/world.h"

#include <QStringList>

// The pages of the menu that are only read, a paragraph an item.

namespace sf {

/// The damage formula, the skills, and the enemies that the campaign's zones have.
[[nodiscard]] QStringList guideTo(const World& world);
[[nodiscard]] QStringList summaryOf(const World& world);

} // namespace sf
