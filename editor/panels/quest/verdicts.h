#pragma once

#include "editor/analysis/check.h"
#include "editor/analysis/playtest/pressure.h"

#include <QColor>
#include <QIcon>

// How verdicts and pressures are shown. A null report is one that is being made.

namespace sf {

[[nodiscard]] QString titleOf(const Report* report);
[[nodiscard]] QString meaningOf(const Report* report);
[[nodiscard]] QIcon iconOf(const Report* report);

/// Such as `0.42 fair`.
[[nodiscard]] QString pressureText(double pressure);
[[nodiscard]] QColor colorOf(Band band);

} // namespace sf
