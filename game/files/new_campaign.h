#pragma once

#include "game/core/result.h"

#include <QString>

namespace sf {

/// The folder of the campaign that ships with the program, found relative to the executable.
[[nodiscard]] QString bundledCampaign();
/// Whether it belongs to an installed program, and so is not for editing.
[[nodiscard]] bool isInstalledCampaign(const QString& folder);

/// Makes a small finishable campaign with the catalog, art, palette and hero of the one in `stock`.
/// `folder` must be missing or empty, and is left so on failure.
[[nodiscard]] Result<> createCampaign(const QString& folder, const QString& stock);

/// Copies every file of the campaign in `from`, hidden ones aside. `to` must be missing or empty, and
/// is left so on failure.
[[nodiscard]] Result<> copyCampaign(const QString& from, const QString& to);

} // namespace sf
