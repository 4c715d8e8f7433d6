#pragma once

#include "game/content/campaign.h"

namespace sf {

inline constexpr int sampleRate = 48'000;

/// Mono samples from -1 to 1.
using Samples = std::vector<float>;

/// Plays `sound` on a square wave that fades out, so that it neither starts nor ends with a click.
[[nodiscard]] Samples synthesise(const Sound& sound);

} // namespace sf
