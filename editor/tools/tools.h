#pragma once

#include "editor/tools/workbench.h"

namespace sf {

[[nodiscard]] std::unique_ptr<Tool> makeSelectTool(Workbench& bench);
[[nodiscard]] std::unique_ptr<Tool> makePlaceTool(Workbench& bench);
[[nodiscard]] std::unique_ptr<Tool> makeScatterTool(Workbench& bench);
/// `which` is the brush, the rectangle or the fill.
[[nodiscard]] std::unique_ptr<Tool> makeGroundTool(Workbench& bench, ToolId which);

/// A new object, as yet without an id.
[[nodiscard]] inline Object objectFrom(const Stamp& stamp, glm::ivec2 at) {
    return {.kind = stamp.kind, .type = stamp.type, .x = at.x, .y = at.y};
}

/// The object that a stamp makes under the pointer, snapped. On a board, a rectangle is the cell there.
[[nodiscard]] Object objectUnder(const Workbench& bench, const Stamp& stamp, const Pointer& pointer);

/// Places one object as one undo step, as dropping it from the catalog does.
void placeObject(Workbench& bench, const Stamp& stamp, const Pointer& pointer);

} // namespace sf
