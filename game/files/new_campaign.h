#pragma once

#include "game/content/rule_set.h"
#include "game/core/result.h"

#include <QStringList>

namespace sf {

struct ListedCampaign {
    QString folder;
    QString title;
    RuleSet rules = RuleSet::Action;
};

/// The folder of the first campaign that ships with the program, found relative to the executable.
[[nodiscard]] QString bundledCampaign();
/// That one, and then those beside it.
[[nodiscard]] QStringList bundledCampaigns();
/// The first of them that has these rules; empty if none has.
[[nodiscard]] QString bundledCampaign(RuleSet rules);
/// Those of `folders` whose `campaign.json` can be read.
[[nodiscard]] std::vector<ListedCampaign> listCampaigns(const QStringList& folders);
/// Whether it belongs to an installed program, and so is not for editing.
[[nodiscard]] bool isInstalledCampaign(const QString& folder);

/// Makes a small finishable campaign with the rules, catalog, art, palette and hero of the one in `stock`.
/// `folder` must be missing or empty, and is left so on failure.
[[nodiscard]] Result<> createCampaign(const QString& folder, const QString& stock);

/// Copies every file of the campaign in `from`, hidden ones aside. `to` must be missing or empty, and
/// is left so on failure.
[[nodiscard]] Result<> copyCampaign(const QString& from, const QString& to);

} // namespace sf
