#pragma once

#include "game/tactics/battle.h"

// What enemies do. Given where the hero stands it is certain, so it can be shown before it happens.

namespace sf::tactics {

/// All that the game knows of one kind of habit.
struct HabitRules {
    void (*act)(Battle& battle, Foe& foe, const Witness& witness);
    Blow marked;        ///< What its marked ground does.
    double weight;      ///< For pressure: how much of its damage a careful hero takes for each of its turns.
    const char* advice; ///< For players, to be translated in the context `Habits`.
};

[[nodiscard]] const HabitRules& rulesOf(const Habit& habit);

/// The turn of one of the battle's enemies: it strikes the ground that it marked, and then acts.
void takeTurn(Battle& battle, Foe& foe, const Witness& witness);
/// The turn of each that lives.
void takeTurns(Battle& battle, const Witness& witness);
/// Gives the hero a move and a strike again.
void beginTurn(Battle& battle);

[[nodiscard]] int defenseOf(const Battle& battle, const Foe& foe);
[[nodiscard]] double vulnerabilityOf(const Foe& foe);
/// `foe` has just lived through a hit that was not magic.
void answerBlade(Battle& battle, const Foe& foe, const Witness& witness);

} // namespace sf::tactics
