#pragma once

#include "game/content/schema.h"

namespace sf::test {

/// The text of a JSON Schema (draft 7) for a file of such records.
[[nodiscard]] std::string jsonSchemaOf(const Schema& schema);

} // namespace sf::test
