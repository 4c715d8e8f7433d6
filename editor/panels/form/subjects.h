#pragma once

#include "editor/panels/form/binding.h"

// The things that forms edit.

namespace sf {

[[nodiscard]] Subject selectedObjectsOf(Document& document);
/// The open zone's own fields.
[[nodiscard]] Subject openZoneOf(Document& document);
[[nodiscard]] Subject settingsOf(Document& document);
/// The hints, which the settings leave out.
[[nodiscard]] Subject hintsOf(Document& document);
/// The catalog's themes and materials.
[[nodiscard]] Subject groundsOf(Document& document);
/// The type whose id is `*id`, which follows it when it is renamed.
[[nodiscard]] Subject typeOf(Document& document, const std::shared_ptr<std::string>& id);

} // namespace sf
