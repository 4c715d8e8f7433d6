#pragma once

#include "editor/analysis/proof/backtrack.h"
#include "editor/analysis/proof/proof.h"

namespace sf::proof {

/// A sentence for each of the player's actions on a route from before the game begins.
[[nodiscard]] std::vector<Remark> narrate(const Model& model, const Route& route);

[[nodiscard]] std::string phraseFor(const Model& model, const Object& object);
/// `the lever "a" in Cellar`, or `arriving in Cellar`.
[[nodiscard]] std::string phraseFor(const Model& model, const Site& site);

/// With no zone, the problem is the settings'.
[[nodiscard]] Problem problemOf(const Remark& remark, Severity severity);

} // namespace sf::proof
