#pragma once

#include "editor/analysis/check.h"

#include <QString>

namespace sf {

/// Reads and checks the campaign that `path` is or is in. Each problem's file begins with its folder.
[[nodiscard]] Result<Report> checkCampaignAt(const QString& path);

} // namespace sf
