#pragma once

#include "editor/analysis/proof/backtrack.h"

namespace sf::proof {

/// Knows the way to an ending from wherever a game has got to. Once made, any number of threads may ask it.
class Guide {
public:
    /// `ways` has been spread from every winning move of `model`.
    Guide(std::shared_ptr<const Model> model, Backtrack ways)
        : m_model(std::move(model)), m_ways(std::move(ways)) {}

    /// Its campaign is the one that a guided game must play.
    [[nodiscard]] const Model& model() const { return *m_model; }
    [[nodiscard]] const Backtrack& ways() const { return m_ways; }

    /// From before the game begins to an ending, which there is a way to.
    [[nodiscard]] Route route() const;
    /// The next move that is more than a walk; null if the game cannot be finished from here.
    [[nodiscard]] const Move* next(const World& world) const;
    /// What the hero could walk over and use or fight now, without spoiling the game.
    [[nodiscard]] Route errands(const World& world) const;

private:
    /// Working back from the ending can walk past a lever and return for it. This does now what `route`
    /// would come back here to do, if that saves an action.
    [[nodiscard]] Route shortened(const Position& position, Route route) const;

    std::shared_ptr<const Model> m_model;
    Backtrack m_ways;
};

} // namespace sf::proof
