#include "editor/analysis/proof/backtrack.h"

#include <limits>
#include <unordered_set>

namespace sf::proof {
namespace {

/// What queueing a move, and keeping a growth, cost in the budget's steps.
constexpr int queueCost = 2;
constexpr int growthCost = 12;

/// For each place, how many lines a route there has at least, whatever the story does.
std::vector<int> soonestArrivals(const Model& model) {
    std::vector<int> soonest(model.placeCount(), std::numeric_limits<int>::max());
    soonest[0] = 0;
    for (std::deque<int> open{0}; !open.empty();) {
        const int place = open.front();
        open.pop_front();
        for (const Move* move : model.movesFrom(place)) {
            if (const int lines = soonest[place] + (move->isSilent ? 0 : 1); lines < soonest[move->to]) {
                soonest[move->to] = lines;
                open.insert(move->isSilent ? open.begin() : open.end(), move->to);
            }
        }
    }
    return soonest;
}

} // namespace

Formula Backtrack::statesAt(int place) const {
    const auto at = m_history.find(place);
    return at != m_history.end() ? at->second.back().states : m_model->formulas().truth(false);
}

bool Backtrack::covers(const Position& position) const {
    return statesAt(position.place).holdsIn(position.bits);
}

bool Backtrack::isAllowed(const Move* move) const {
    return move == nullptr || move->deed != Deed::Fall || m_using != Using::NoFalls;
}

bool Backtrack::isOfUse(const Move& move) const {
    return isAllowed(&move) && (move.from != move.to || !m_model->consequenceOf(move).updates.empty());
}

bool Backtrack::add(int place, Growth more) {
    const Formula old = statesAt(place);
    more.states = old || more.states;
    if (more.states == old || !m_model->budget().spend(growthCost)) {
        return false;
    }
    m_history[place].push_back(more);
    return true;
}

bool Backtrack::pull(const Move& move, Formula after) {
    if (statesAt(move.from).isAlways()) {
        return false;
    }
    const Formula before = m_model->before(move, after);
    return add(move.from,
               {m_using == Using::NoEnding ? before && !m_model->consequenceOf(move).wins : before, &move});
}

bool Backtrack::spread(const Goals& goals, const IsEnough& isEnough) {
    // A zone is worked out in full before any gate is followed, and gates near the goal come first. Taken
    // in step, the sets would have to count how many levers are left, which makes them far larger.
    std::map<std::pair<int, long long>, const Move*> queue;
    std::unordered_set<const Move*> queued;
    std::unordered_map<int, int> gatesAway;
    long long turn = 0;
    const auto hasGrown = [&](int place) {
        for (const Move* move : m_model->movesInto(place)) {
            if (m_model->budget().spend(queueCost) && isOfUse(*move) && queued.insert(move).second) {
                const int leaves = move->deed == Deed::Travel || move->deed == Deed::Fall ? 1 : 0;
                const int away = gatesAway.try_emplace(move->from, gatesAway[place] + leaves).first->second;
                queue.emplace(std::pair(leaves * (1 + away), turn++), move);
            }
        }
        return isEnough(place, statesAt(place));
    };
    for (const Goal& goal : goals) {
        gatesAway[goal.place] = 0;
        if (isAllowed(goal.move) && add(goal.place, {goal.states, goal.move, true}) && hasGrown(goal.place)) {
            return true;
        }
    }
    while (!queue.empty() && !m_model->budget().isSpent()) {
        const Move* move = queue.extract(queue.begin()).mapped();
        queued.erase(move);
        if (pull(*move, statesAt(move->to)) && hasGrown(move->from)) {
            return true;
        }
    }
    return false;
}

bool Backtrack::spreadEvenly(const Goals& goals, const IsEnough& isEnough, int longest) {
    const std::vector<int> soonest = soonestArrivals(*m_model);
    int lines = 0;
    std::set<int> open;
    for (const Goal& goal : goals) {
        if (add(goal.place, {goal.states, goal.move, true})) {
            open.insert(goal.place);
        }
    }
    const auto pullInto = [&](int place, Formula states, bool silently) {
        for (const Move* move : m_model->movesInto(place)) {
            if (move->isSilent == silently && soonest[move->from] <= longest - lines && isOfUse(*move) &&
                pull(*move, states)) {
                open.insert(move->from);
            }
        }
    };
    while (!open.empty() && !m_model->budget().isSpent()) {
        std::map<int, Formula> layer;
        while (!open.empty()) {
            const int place = open.extract(open.begin()).value();
            layer[place] = statesAt(place);
            if (isEnough(place, layer[place])) {
                return true;
            }
            pullInto(place, layer[place], true);
        }
        ++lines;
        for (const auto& [place, states] : layer) {
            pullInto(place, states, false);
        }
    }
    return false;
}

Route Backtrack::routeFrom(Position position) const {
    Route route;
    while (true) {
        const Growth& first =
            *std::ranges::partition_point(m_history.at(position.place), [&](const Growth& each) {
                return !each.states.holdsIn(position.bits);
            });
        if (first.move != nullptr) {
            route.push_back(first.move);
        }
        if (first.move == nullptr || first.isGoal) {
            return route;
        }
        position = m_model->after(position, *first.move);
    }
}

} // namespace sf::proof
