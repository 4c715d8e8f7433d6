#include "editor/analysis/proof/guide.h"

namespace sf::proof {

const Move* Guide::next(const World& world) const {
    const Position position = m_model->positionOf(world);
    return m_ways.covers(position) ? m_ways.routeFrom(position, true).back() : nullptr;
}

Route Guide::errands(const World& world) const {
    Route errands;
    std::deque<Position> open{m_model->positionOf(world)};
    std::set<int> seen{open.front().place};
    for (; !open.empty(); open.pop_front()) {
        for (const Move* move : m_model->movesFrom(open.front().place)) {
            const bool isErrand = move->deed == Deed::Use || move->deed == Deed::Fight;
            if ((!isErrand && !move->isSilent) || !move->guard.holdsIn(open.front().bits)) {
                continue;
            }
            Position next = m_model->after(open.front(), *move);
            if (isErrand && (next.finished || m_ways.covers(next))) {
                errands.push_back(move);
            } else if (!isErrand && m_ways.covers(next) && seen.insert(next.place).second) {
                open.push_back(std::move(next));
            }
        }
    }
    return errands;
}

} // namespace sf::proof
