#pragma once

#include "game/core/result.h"

#include <QString>

// Merging as git asks for it.

namespace sf {

/// Merges two files with their ancestor, which may be empty, into `ours`. What they are is told by their
/// content. Gives a problem for each new conflict. On a failure nothing is written.
[[nodiscard]] Result<Problems> mergeFiles(const QString& base, const QString& ours, const QString& theirs);

/// Makes the repository that a campaign is in merge its files with `program`: the driver goes in the
/// repository's own settings, and the patterns in the campaign's `.gitattributes`.
[[nodiscard]] Result<> setUpGitDriver(const QString& folder, const QString& program);

} // namespace sf
