#pragma once

#include "game/scene/frame.h"

namespace sf {

/// Shimmers move in steps of this many ticks.
inline constexpr int ticksInBeat = 8;

/// The frame's pixels as the shader shows them, for pictures that are made without OpenGL.
[[nodiscard]] Image withShimmers(const Frame& frame, const Palette& palette);

} // namespace sf
