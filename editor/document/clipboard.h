#pragma once

#include "editor/document/draft.h"
#include "game/core/result.h"

// Objects travel on the clipboard as the text of a zone file, which another editor can read too.

namespace sf {

[[nodiscard]] std::string clipboardText(const std::vector<const Object*>& objects);

/// Adds the objects in `text` to a zone and selects them: centred on `at`, or else where they were.
/// Refuses text that is not objects.
void pasteObjects(Draft& draft, const std::string& zone, std::string text, std::optional<glm::ivec2> at);

} // namespace sf
