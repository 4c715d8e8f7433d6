#include "editor/analysis/analyst.h"
#include "editor/analysis/proof/any_state.h"

namespace sf::proof {
namespace {

Formula anyFired(const Consequence& consequence, Formula none) {
    for (const auto& [site, when] : consequence.fired) {
        none = none || when;
    }
    return none;
}

/// Adds the moves that begin in one zone.
class ZoneMoves {
public:
    ZoneMoves(Model& model, const ZoneMap& map) : m_model(&model), m_map(&map), m_now(model, map) {
        for (int area = 0; area < std::ssize(map.floor.areas()); ++area) {
            m_settled.push_back(m_now.isSettled(map.firstPlace + area));
        }
    }

    void addWalks() {
        const Floor& floor = m_map->floor;
        for (const Border& border : floor.borders()) {
            Formula isOpen = m_settled[border.from];
            for (const Feature* feature : floor.enteredBy(border.from, border.to)) {
                if (!feature->isTrigger()) {
                    isOpen = isOpen && (feature->object != nullptr ? !m_now.holds(feature->object->when)
                                                                   : m_now.truth(false));
                }
            }
            addWalk(border, isOpen);
        }
        for (int area = 0; area < std::ssize(m_settled); ++area) {
            addWalk({area, area}, !m_settled[area]);
        }
    }

    void addUses() {
        for (const auto& [object, spots] : m_map->spots) {
            if (!isVisible(object->kind) || object->kind == Kind::Enemy) {
                continue;
            }
            AnyState state = m_now;
            state.runRules(object, RuleEvent::Interact);
            const bool leadsOn =
                object->kind == Kind::Gate && m_model->campaign()->entry(object->to) != nullptr;
            const Formula opens = m_now.truth(leadsOn) && m_now.holds(object->opensWhen);
            if (!opens.isNever()) {
                AnyState through = state;
                const int to = through.travel(object->to);
                addAtSpots(spots, {.deed = Deed::Travel,
                                   .to = to,
                                   .guard = opens,
                                   .consequence = m_model->add(std::move(through).consequence()),
                                   .object = object,
                                   .end = m_model->campaign()->entry(object->to)->position()});
            }
            Consequence used = std::move(state).consequence();
            if (const Formula guard = !opens && anyFired(used, m_now.truth(false)); !guard.isNever()) {
                addAtSpots(spots, {.deed = Deed::Use,
                                   .guard = guard,
                                   .consequence = m_model->add(std::move(used)),
                                   .object = object});
            }
        }
    }

    void addFights() {
        for (const Squad& squad : m_map->squads) {
            AnyState beaten = m_now;
            beaten.defeat(squad);
            addAtSpots(m_map->spots.at(&squad.leader()),
                       {.deed = Deed::Fight,
                        .guard = m_now.isAlive(squad) && m_now.holds(squad.needs),
                        .consequence = m_model->add(std::move(beaten).consequence()),
                        .object = &squad.leader()});
            if (squad.isSpawned()) {
                AnyState spawned = m_now;
                spawned.spawn(squad);
                addEverywhere({.deed = Deed::Wait,
                               .guard = !m_now.isAlive(squad) && m_now.holds(squad.leader().when),
                               .consequence = m_model->add(std::move(spawned).consequence()),
                               .object = &squad.leader()});
            }
        }
    }

    /// A defeat leads where a new game does.
    void addFalls(Move begin) {
        begin.deed = Deed::Fall;
        begin.guard = !m_now.isTrue({TermKind::Cleared});
        begin.isSilent = false;
        addEverywhere(begin);
    }

private:
    void addWalk(const Border& border, Formula guard) {
        if (guard.isNever()) {
            return;
        }
        Move move{.from = m_map->firstPlace + border.from,
                  .to = m_map->firstPlace + border.to,
                  .spot = border.before,
                  .end = border.after};
        AnyState state = m_now;
        state.enterTriggers(move.from, move.to);
        Consequence consequence = std::move(state).consequence();
        const Formula fires = anyFired(consequence, m_now.truth(false));
        move.consequence = m_model->add(std::move(consequence));
        for (const bool isSilent : {true, false}) {
            move.isSilent = isSilent;
            move.guard = guard && (isSilent ? !fires : fires);
            m_model->add(move);
        }
    }

    void addIn(int area, Move move) {
        move.from = m_map->firstPlace + area;
        move.guard = move.guard && m_settled[area];
        if (move.deed != Deed::Travel && move.deed != Deed::Fall) {
            move.to = move.from;
            move.end = move.spot;
        }
        m_model->add(move);
    }

    void addEverywhere(const Move& move) {
        for (int area = 0; area < std::ssize(m_settled) && !move.guard.isNever(); ++area) {
            addIn(area, move);
        }
    }

    /// Each spot is for the states that no earlier one in its area serves.
    void addAtSpots(const std::vector<Spot>& spots, const Move& pattern) {
        std::map<int, Formula> unserved;
        for (const Spot& spot : spots) {
            Formula& rest = unserved.try_emplace(spot.area, pattern.guard).first->second;
            Move move = pattern;
            move.guard = spot.target.object != nullptr ? rest && m_now.isTarget(spot) : rest;
            move.spot = spot.foot;
            rest = rest && !move.guard;
            addIn(spot.area, move);
        }
    }

    Model* m_model;
    const ZoneMap* m_map;
    AnyState m_now;
    std::vector<Formula> m_settled; ///< For each area. Until it holds, the player can do nothing there.
};

} // namespace

void addMoves(Model& model) {
    const Destination& start = model.campaign()->settings.start;
    AnyState state(model, model.mapOf(start.zone));
    state.finish(state.truth(model.story().beginning().finished));
    Move begin{.deed = Deed::Begin,
               .to = state.travel(start),
               .guard = state.truth(true),
               .end = model.campaign()->entry(start)->position(),
               .isSilent = true};
    begin.consequence = model.add(std::move(state).consequence());
    model.add(begin);
    for (auto map = model.zones().begin(); map != model.zones().end() && !model.budget().isSpent(); ++map) {
        ZoneMoves moves(model, *map);
        moves.addUses();
        moves.addFights();
        moves.addWalks();
        if (!analystOf(*model.campaign()).defeatEndsAttempt) {
            moves.addFalls(begin);
        }
    }
}

} // namespace sf::proof
