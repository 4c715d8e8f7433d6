#include "editor/analysis/proof/any_state.h"

#include "game/action/visit.h"
#include "game/story/evaluator.h"

namespace sf::proof {
namespace {

Fact aliveOf(const Squad& squad) {
    return {Fact::Sort::Alive, {}, &squad.leader()};
}

Fact fallenOf(const Squad& squad) {
    return {Fact::Sort::Fallen, {}, &squad.leader()};
}

Fact occupiedOf(const Object* trigger) {
    return {Fact::Sort::Occupied, {}, trigger};
}

Formula same(Formula a, Formula b) {
    return a.choose(b, !b);
}

} // namespace

AnyState::AnyState(Model& model, const ZoneMap& map)
    : m_model(&model), m_map(&map), m_scope(truth(true)), m_cleared(noneAlive()),
      m_done{.wins = truth(false)} {}

template <class Work>
void AnyState::where(Formula condition, Work work) {
    const Formula outer = std::exchange(m_scope, m_scope && condition);
    if (!m_scope.isNever()) {
        work();
    }
    m_scope = outer;
}

Formula AnyState::valueOf(const Fact& fact) const {
    const int variable = m_model->variableOf(fact);
    const auto assigned = m_values.find(variable);
    return assigned != m_values.end() ? assigned->second : m_model->formulas().variable(variable);
}

void AnyState::assign(const Fact& fact, Formula value) {
    m_values.insert_or_assign(m_model->variableOf(fact), m_scope.choose(value, valueOf(fact)));
}

Formula AnyState::holds(const Condition& condition) const {
    return evaluator::holds(condition, *this);
}

Formula AnyState::isTrue(const Term& term) const {
    switch (term.kind) {
    case TermKind::Zone:
        return truth(term.id == m_map->zone->id);
    case TermKind::Cleared:
        return m_cleared;
    case TermKind::Step:
        return hasReached(*step(term.id));
    default:
        return valueOf(*factOf(term));
    }
}

Formula AnyState::hasReached(const Step& step) const {
    Formula reached = m_model->hasReached(step);
    for (const auto& [other, when] : m_done.reached) {
        if (m_model->story().holds({{TermKind::Step, step.id}}, {.quests = {{other->quest, other->id}}})) {
            reached = reached || when;
        }
    }
    return reached;
}

void AnyState::reach(const Step& step, Formula really) {
    assign({Fact::Sort::Step, step.id}, truth(true));
    m_done.reached.emplace_back(&step, m_scope && really);
}

Formula AnyState::isAlive(const Squad& squad) const {
    return valueOf(aliveOf(squad));
}

Formula AnyState::noneAlive() const {
    Formula none = truth(true);
    for (auto squad = m_map->squads.rbegin(); squad != m_map->squads.rend() && m_model->budget().spend();
         ++squad) {
        none = none && !isAlive(*squad);
    }
    return none;
}

Formula AnyState::responds(const InReach& candidate) const {
    Formula answers = truth(candidate.object->kind == Kind::Gate);
    evaluator::chooseRule(candidate.object->on, RuleEvent::Interact, *this,
                          [&](const Rule&, Formula chosen) { answers = answers || chosen; });
    for (const Object* wall : candidate.unlessWalls) {
        answers = answers && !holds(wall->when);
    }
    return answers && holds(candidate.object->when);
}

Formula AnyState::isTarget(const Spot& spot) const {
    Formula target = responds(spot.target);
    for (const InReach& rival : spot.rivals) {
        target = target && !responds(rival);
    }
    return target;
}

Formula AnyState::isSettled(int place) const {
    Formula settled = truth(true);
    for (const Object* trigger : m_map->triggersIn(place)) {
        settled = settled && same(valueOf(occupiedOf(trigger)), holds(trigger->when));
    }
    return settled;
}

void AnyState::refresh() {
    for (int round = 0; round < fieldingRounds; ++round) {
        for (const Squad& squad : m_map->squads) {
            if (squad.comesAndGoes()) {
                const Formula stays = holds(stayingCondition(squad.leader()));
                const Formula appears = !valueOf(fallenOf(squad)) && holds(squad.leader().when);
                assign(aliveOf(squad), isAlive(squad).choose(stays, appears));
            }
        }
        m_cleared = m_scope.choose(noneAlive(), m_cleared);
    }
}

void AnyState::recount() {
    const Formula before = std::exchange(m_cleared, noneAlive());
    where(!same(before, m_cleared), [&] { refresh(); });
}

int AnyState::travel(const Destination& destination) {
    m_map = &m_model->mapOf(destination.zone);
    const int place = m_map->placeAt(m_model->campaign()->entry(destination)->position());
    for (const Squad& squad : m_map->squads) {
        assign(aliveOf(squad), truth(!squad.isSpawned() && !squad.comesAndGoes()));
        assign(fallenOf(squad), truth(false));
    }
    for (const Object* trigger : m_map->triggersIn(place)) {
        assign(occupiedOf(trigger), truth(false));
    }
    m_cleared = truth(false);
    refresh();
    runRules(nullptr, RuleEvent::Arrive);
    return place;
}

void AnyState::runRules(const Object* owner, RuleEvent event) {
    // All are chosen before any runs, since running one changes what the others would see.
    std::vector<std::pair<const Rule*, Formula>> chosen;
    evaluator::chooseRule(owner != nullptr ? owner->on : m_map->zone->on, event, *this,
                          [&](const Rule& rule, Formula when) { chosen.emplace_back(&rule, when); });
    Formula any = truth(false);
    for (const auto& [rule, when] : chosen) {
        any = any || when;
        where(when, [&, chosenRule = rule] {
            m_done.fired.emplace_back(Site{m_map->zone, owner, chosenRule}, m_scope);
            evaluator::apply(*chosenRule, *this);
        });
    }
    where(any, [&] { refresh(); });
}

void AnyState::enterTriggers(int from, int to) {
    const std::vector<const Object*> before = m_map->triggersIn(from);
    std::vector<std::pair<const Object*, Formula>> entered;
    for (const Object* trigger : m_map->triggersIn(to)) {
        const Formula wasIn = truth(std::ranges::count(before, trigger) > 0) && valueOf(occupiedOf(trigger));
        entered.emplace_back(trigger, holds(trigger->when) && !wasIn);
        assign(occupiedOf(trigger), holds(trigger->when));
    }
    for (const auto& [trigger, isNew] : entered) {
        where(isNew && holds(trigger->when), [&, owner = trigger] { runRules(owner, RuleEvent::Enter); });
    }
}

void AnyState::defeat(const Squad& squad) {
    assign(aliveOf(squad), truth(false));
    assign(fallenOf(squad), truth(true));
    recount();
    runRules(&squad.leader(), RuleEvent::Defeat);
}

void AnyState::spawn(const Squad& squad) {
    assign(aliveOf(squad), truth(true));
    recount();
}

Consequence AnyState::consequence() && {
    for (const auto& [variable, value] : m_values) {
        if (value != m_model->formulas().variable(variable)) {
            m_done.updates.push_back({variable, value});
        }
    }
    return std::move(m_done);
}

} // namespace sf::proof
