#pragma once

#include "editor/document/draft.h"

// Painting ground. Positions are cells.

namespace sf {

/// The cells that a zone has.
[[nodiscard]] Rect groundCells(const Campaign& campaign, const Zone& zone);

/// Paints each rectangle with a material's symbol, or with `bareGround`. The rows are kept whole, so that
/// they read as a map, and dropped once all of them are bare.
void paintGround(Draft& draft, const std::string& zone, const std::vector<Rect>& areas, char symbol);

/// The cells that are joined to `cell` along their sides by the same material, as runs of one row.
[[nodiscard]] std::vector<Rect> patchAround(const Campaign& campaign, const Zone& zone, glm::ivec2 cell);

} // namespace sf
