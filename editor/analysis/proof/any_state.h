#pragma once

#include "editor/analysis/proof/model.h"

namespace sf::proof {

/// Every state of a stay in one zone at once. What is done to it builds up a `Consequence`. The methods
/// named like functions of `game/action` do as those do, in the same order.
class AnyState {
public:
    AnyState(Model& model, const ZoneMap& map);

    [[nodiscard]] Formula holds(const Condition& condition) const;
    [[nodiscard]] Formula valueOf(const Fact& fact) const;
    [[nodiscard]] Formula isAlive(const Squad& squad) const;
    /// Whether the interact key would act on the spot's target.
    [[nodiscard]] Formula isTarget(const Spot& spot) const;
    /// Whether the triggers in this place have nothing more to do.
    [[nodiscard]] Formula isSettled(int place) const;

    /// Gives the place where it ends.
    int travel(const Destination& destination);
    void runRules(const Object* owner, RuleEvent event);
    void enterTriggers(int from, int to);
    void defeat(const Squad& squad);
    void spawn(const Squad& squad);

    [[nodiscard]] Consequence consequence() &&;

    // What the evaluator needs.
    [[nodiscard]] Formula truth(bool value) const { return m_model->formulas().truth(value); }
    [[nodiscard]] Formula isTrue(const Term& term) const;
    [[nodiscard]] const Step* step(std::string_view id) const { return m_model->story().step(id); }
    [[nodiscard]] Formula hasReached(const Step& step) const;
    void setFlag(const std::string& id, bool on) { assign({Fact::Sort::Flag, id}, truth(on)); }
    void recruit(const std::string& id) { assign({Fact::Sort::Companion, id}, truth(true)); }
    void say(const Effect& /*effect*/) {}
    void reach(const Step& step, Formula really);
    void finish(Formula really) { m_done.wins = m_done.wins || (m_scope && really); }

private:
    /// Does `work` only in the states where `condition` holds.
    template <class Work>
    void where(Formula condition, Work work);
    void assign(const Fact& fact, Formula value);
    [[nodiscard]] Formula responds(const InReach& candidate) const;
    [[nodiscard]] Formula noneAlive() const;
    void refresh();
    void recount();

    Model* m_model;
    const ZoneMap* m_map;
    std::map<int, Formula> m_values; ///< Of the variables that have been assigned.
    Formula m_scope;
    Formula m_cleared;
    Consequence m_done;
};

} // namespace sf::proof
