#pragma once

#include "game/art/palette.h"
#include "game/files/source_text.h"

namespace sf {

/// Reads a campaign's palette from a GIMP palette file, whose first entry is named `transparent`.
[[nodiscard]] Result<Palette> parsePalette(const SourceText& source);

} // namespace sf
