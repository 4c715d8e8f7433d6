#include "editor/analysis/proof/guide.h"

namespace sf::proof {

namespace {

std::ptrdiff_t linesIn(std::span<const Move* const> route) {
    return std::ranges::count(route, false, &Move::isSilent);
}

bool fightsSpawned(const Model& model, const Move& move) {
    return move.deed == Deed::Fight && model.squadOf(move).isSpawned();
}

} // namespace

Route Guide::shortened(const Position& position, Route route) const {
    for (auto later = route.begin() + 1; later < route.end(); ++later) {
        const Move& move = **later;
        if (move.from != position.place || (move.deed != Deed::Use && move.deed != Deed::Fight) ||
            &move == route.front() || !move.guard.holdsIn(position.bits) || fightsSpawned(*m_model, move)) {
            continue;
        }
        const Position next = m_model->after(position, move);
        if (Route sooner = m_ways.covers(next) ? m_ways.routeFrom(next) : route;
            linesIn(sooner) + 1 < linesIn(route)) {
            sooner.insert(sooner.begin(), &move);
            return sooner;
        }
    }
    return route;
}

Route Guide::route() const {
    Route taken;
    Position position = m_model->beginning();
    for (Route rest = m_ways.routeFrom(position); !rest.empty() && !position.finished;
         rest.erase(rest.begin())) {
        rest = shortened(position, std::move(rest));
        taken.push_back(rest.front());
        position = m_model->after(position, *rest.front());
    }
    return taken;
}

const Move* Guide::next(const Position& start) const {
    if (!m_ways.covers(start)) {
        return nullptr;
    }
    const Route route = shortened(start, m_ways.routeFrom(start));
    // A spawner's enemies come back, so fighting them is put off for as long as the route works with them
    // alive.
    Position planned = start;
    Position lazy = start;
    const Move* putOff = nullptr;
    for (const Move* move : route) {
        planned = m_model->after(planned, *move);
        if (fightsSpawned(*m_model, *move)) {
            putOff = putOff != nullptr ? putOff : move;
            continue;
        }
        if (!move->guard.holdsIn(lazy.bits)) {
            break;
        }
        lazy = m_model->after(lazy, *move);
        if (!move->isSilent) {
            const bool doesTheSame = m_model->progressAt(lazy) == m_model->progressAt(planned) &&
                                     (lazy.finished || m_ways.covers(lazy));
            return putOff == nullptr || doesTheSame ? move : putOff;
        }
    }
    return putOff;
}

Route Guide::errands(const Position& start) const {
    Route errands;
    std::deque<Position> open{start};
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
