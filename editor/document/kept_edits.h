#pragma once

#include "editor/document/document.h"

// Unsaved edits as bytes: each changed part, with what it was changed from.

namespace sf {

/// Copies what it needs at once, and gives a function that any thread may call for the bytes.
[[nodiscard]] std::function<std::string()> unsavedEditsOf(const Document& document);

/// Merges them into the document as one step, keeping whatever has been done to its files since. On a
/// failure, nothing is changed.
[[nodiscard]] Result<> restoreEdits(Document& document, const std::string& bytes);

} // namespace sf
