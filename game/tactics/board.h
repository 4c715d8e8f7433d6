#pragma once

#include "game/content/grid.h"
#include "game/tactics/cells.h"

#include <span>

namespace sf::tactics {

/// What stands still on a floor, as far as walking and shooting go.
struct Board {
    Board() = default;
    /// The zone's painted ground, and `objects`. The campaign's rules are played on a board.
    Board(const Campaign& campaign, const Zone& zone, std::span<const Object* const> objects);

    /// Whether no cover lies between the middles of two cells. It is the same both ways.
    [[nodiscard]] bool sees(Cell from, Cell to) const;
    /// All that is one step from `from`, solid or not. A diagonal step needs one of the two cells that it
    /// passes to be open and to have no trigger, so it leads nowhere that straight steps do not.
    [[nodiscard]] Cells touching(const Cells& from) const;
    /// Where at most `steps` lead from `from`, which is included, without entering `blocked`.
    [[nodiscard]] Cells reach(Cell from, int steps, const Cells& blocked = {}) const;
    /// A shortest way to one of `goals`, the first step last. None if there is no way; empty if `from` is
    /// one.
    [[nodiscard]] std::optional<std::vector<Cell>> way(Cell from, const Cells& goals,
                                                       const Cells& blocked = {}) const;

    Grid grid;
    Cells all;
    Cells open;
    Cells cover;
    Cells triggers;
};

/// More steps than any way has.
inline constexpr int anyDistance = mostCells * mostCells;

/// Whether nobody can stand on its cells. Enemies move, so they are not.
[[nodiscard]] bool isSolid(const Catalog& catalog, const Object& object);
/// Those that an object is on; none for scenery beyond the board.
[[nodiscard]] Cells cellsOf(const Grid& grid, const Object& object);
/// The square of the straight distance, which breaks ties in favour of what looks nearest.
[[nodiscard]] inline int apart(Cell a, Cell b) {
    return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y));
}

} // namespace sf::tactics
