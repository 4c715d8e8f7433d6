#pragma once

#include "game/sound/synth.h"

namespace sf {

/// Plays `sound` as a theme: its notes and its bass are plucked, and ring on through rests. What rings past
/// the end is at the start, so it loops without a seam.
[[nodiscard]] Samples synthesiseTheme(const Sound& sound);

} // namespace sf
