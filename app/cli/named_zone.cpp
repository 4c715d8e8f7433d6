#include "app/cli/named_zone.h"

#include "game/core/text.h"
#include "game/files/disk.h"

#include <QDir>

namespace sf {

Exit withNamedZone(const QCommandLineParser& given,
                   const std::function<Exit(const CampaignFolder&, const Zone&)>& use) {
    const auto folder =
        locateCampaign(given.positionalArguments()[0]).and_then([](const CampaignPlace& place) {
            return readCampaign(place.folder);
        });
    if (!folder) {
        return refuse(folder.error());
    }
    report(folder->problems);
    const std::string id = given.positionalArguments()[1].toStdString();
    if (const Zone* zone = folder->campaign.zone(id)) {
        return use(*folder, *zone);
    }
    if (folder->zoneFiles.contains(id)) {
        return Exit::BadInput;
    }
    std::vector<std::string_view> ids;
    ids.reserve(folder->campaign.zones.size());
    for (const auto& [other, zone] : folder->campaign.zones) {
        ids.emplace_back(other);
    }
    return refuse({.file = QDir(folder->path).filePath(qstr(zoneFile(id))).toStdString(),
                   .cause = "there is no zone " + inQuotes(id) + didYouMean(id, ids)});
}

} // namespace sf
