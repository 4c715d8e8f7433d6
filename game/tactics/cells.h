#pragma once

#include "game/content/tactics.h"
#include "game/core/geometry.h"

#include <bit>

namespace sf::tactics {

using Cell = glm::ivec2;

/// A diagonal step is as long as a straight one, for the hero and for enemies.
[[nodiscard]] inline int distance(Cell a, Cell b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// A set of a board's cells, a bit for each. No cell outside the largest board is ever in it.
class Cells {
public:
    [[nodiscard]] static Cells in(Rect rect) {
        Cells cells;
        rect = rect.clippedTo(largest);
        for (int y = rect.min.y; y < rect.max.y && !rect.empty(); ++y) {
            cells.m_rows[y] = static_cast<Row>((1U << rect.max.x) - (1U << rect.min.x));
        }
        return cells;
    }
    /// Those no further than `range` from `middle`.
    [[nodiscard]] static Cells near(Cell middle, int range) {
        return in(Rect{middle, middle + 1}.grown(range));
    }
    [[nodiscard]] static Cells only(Cell cell) { return near(cell, 0); }

    [[nodiscard]] bool has(Cell cell) const {
        return largest.contains(cell) && ((m_rows[cell.y] >> cell.x) & 1U) != 0;
    }
    [[nodiscard]] bool empty() const { return *this == Cells(); }
    void add(Cell cell) { *this = *this | only(cell); }

    /// Row by row.
    template <class Visit>
    void forEach(Visit visit) const {
        for (int y = 0; y < mostCells; ++y) {
            for (unsigned rest = m_rows[y]; rest != 0; rest &= rest - 1) {
                visit(Cell(std::countr_zero(rest), y));
            }
        }
    }
    template <class Test>
    [[nodiscard]] Cells where(Test test) const {
        Cells passed;
        forEach([&](Cell cell) { passed.m_rows[cell.y] |= test(cell) ? 1U << cell.x : 0U; });
        return passed;
    }
    /// The first whose `cost` is least; none of none.
    template <class Cost>
    [[nodiscard]] std::optional<Cell> least(Cost cost) const {
        std::optional<Cell> best;
        decltype(cost(Cell())) lowest{};
        forEach([&](Cell cell) {
            if (const auto own = cost(cell); !best || own < lowest) {
                best = cell;
                lowest = own;
            }
        });
        return best;
    }

    /// Those that are left or right of one of these.
    [[nodiscard]] Cells beside() const {
        return each([&](int y) { return (m_rows[y] << 1U) | (m_rows[y] >> 1U); });
    }
    [[nodiscard]] Cells aboveOrBelow() const {
        return each(
            [&](int y) { return (y > 0 ? m_rows[y - 1] : 0) | (y + 1 < mostCells ? m_rows[y + 1] : 0); });
    }

    friend Cells operator|(const Cells& a, const Cells& b) {
        return each([&](int y) { return a.m_rows[y] | b.m_rows[y]; });
    }
    friend Cells operator&(const Cells& a, const Cells& b) {
        return each([&](int y) { return a.m_rows[y] & b.m_rows[y]; });
    }
    friend Cells operator-(const Cells& a, const Cells& b) {
        return each([&](int y) { return a.m_rows[y] & ~b.m_rows[y]; });
    }
    bool operator==(const Cells&) const = default;

private:
    using Row = std::uint16_t;
    static constexpr Rect largest{{0, 0}, {mostCells, mostCells}};

    template <class RowAt>
    [[nodiscard]] static Cells each(RowAt rowAt) {
        Cells cells;
        for (int y = 0; y < mostCells; ++y) {
            cells.m_rows[y] = static_cast<Row>(rowAt(y));
        }
        return cells;
    }

    std::array<Row, mostCells> m_rows{};
};

} // namespace sf::tactics
