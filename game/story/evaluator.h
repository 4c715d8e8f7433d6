#pragma once

#include "game/content/rule.h"
#include "game/content/zone.h"

// What conditions, rules and effects mean, written once for any kind of truth. The game runs it on one
// state, where a truth is a `bool`; the proof runs it on all states at once, where a truth is a formula.
//
// A `State` has `truth(bool)`, and `isTrue(term)` for a term whose `negated` it ignores. One that effects
// apply to also has `setFlag(id, on)`, `recruit(id)`, `say(effect)`, `step(id)`, `hasReached(step)`,
// `reach(step, truth)` and `finish(truth)`.

namespace sf::evaluator {

template <class State>
[[nodiscard]] auto holds(const Condition& condition, const State& state) {
    auto all = state.truth(true);
    for (auto term = condition.begin(); term != condition.end() && all != state.truth(false); ++term) {
        all = all && (term->negated ? !state.isTrue(*term) : state.isTrue(*term));
    }
    return all;
}

/// Calls `choose(rule, truth)` for each rule that can be the first of `rules` to fit `event`.
template <class State, class Choose>
void chooseRule(const std::vector<Rule>& rules, RuleEvent event, const State& state, Choose choose) {
    auto undecided = state.truth(true);
    for (auto rule = rules.begin(); rule != rules.end() && undecided != state.truth(false); ++rule) {
        const auto chosen = rule->event == event ? undecided && holds(rule->when, state) : state.truth(false);
        if (chosen != state.truth(false)) {
            choose(*rule, chosen);
            undecided = undecided && !chosen;
        }
    }
}

template <class State>
void apply(const Rule& rule, State& state) {
    for (const Effect& effect : rule.effects) {
        switch (effect.kind) {
        case EffectKind::Set:
        case EffectKind::Clear:
            state.setFlag(effect.value, effect.kind == EffectKind::Set);
            break;
        case EffectKind::Step:
            if (const Step* next = state.step(effect.value)) {
                const auto liesAhead = !state.hasReached(*next);
                state.reach(*next, liesAhead);
                state.finish(liesAhead && state.truth(next->ending));
            }
            break;
        case EffectKind::Recruit:
            state.recruit(effect.value);
            break;
        case EffectKind::Say:
            state.say(effect);
            break;
        }
    }
}

} // namespace sf::evaluator
