#include "game/files/campaign_folder.h"

#include "game/content/limits.h"
#include "game/content/references.h"
#include "game/core/text.h"
#include "game/files/content_file.h"
#include "game/files/disk.h"
#include "game/files/image_file.h"
#include "game/files/palette_file.h"

#include <QDir>

#include <set>

namespace sf {
namespace {

std::string zoneIdOf(const QString& path) {
    return QFileInfo(path).fileName().chopped(std::ssize(std::string_view(zoneSuffix))).toStdString();
}

template <class T>
Result<> readPart(CampaignFolder& folder, std::string_view relative, T& part) {
    return pathInside(folder.path, relative)
        .and_then([&](const QString& path) { return readContent<T>(path, folder.problems); })
        .map([&](T value) { part = std::move(value); });
}

Result<Palette> readPalette(const QString& path) {
    return readFile(path)
        .and_then([&](std::string bytes) { return SourceText::decode(std::move(bytes), path.toStdString()); })
        .and_then(parsePalette);
}

Result<> readZones(CampaignFolder& folder) {
    const QStringList names = zoneFileNames(folder.path);
    if (std::cmp_greater(names.size(), limits::zones)) {
        return failure(QDir(folder.path).filePath(zoneFolder).toStdString(),
                       "there are more zones than the limit of " + std::to_string(limits::zones));
    }
    for (const QString& name : names) {
        const std::string relative = std::string(zoneFolder) + '/' + name.toStdString();
        const auto [claim, isFirst] = folder.zoneFiles.emplace(zoneIdOf(name), relative);
        auto zone = pathInside(folder.path, relative)
                        .and_then([&, &first = claim->second, isOnly = isFirst](const QString& path) {
                            return isOnly ? readZone(path, folder.problems)
                                          : failure(path.toStdString(),
                                                    first + " is this zone too; remove one of them");
                        });
        if (zone) {
            folder.campaign.zones.emplace(claim->first, std::move(*zone));
        } else {
            folder.problems.push_back(zone.error());
        }
    }
    return {};
}

} // namespace

Result<CampaignPlace> locateCampaign(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return failure(path.toStdString(), "there is no such file or folder");
    }
    CampaignPlace place{QDir::cleanPath(info.isDir() ? path : info.path())};
    if (!info.isDir() && path.endsWith(zoneSuffix, Qt::CaseInsensitive)) {
        place = {QDir::cleanPath(info.path() + "/.."), zoneIdOf(path)};
    } else if (!info.isDir() && info.fileName() != settingsFile && info.fileName() != catalogFile) {
        return failure(path.toStdString(),
                       std::string("this is neither a campaign's folder nor a file ending in ") + zoneSuffix);
    }
    if (!QDir(place.folder).exists(settingsFile)) {
        return failure(QDir(place.folder).filePath(settingsFile).toStdString(),
                       "there is no such file, so this is not a campaign");
    }
    return place;
}

QStringList zoneFileNames(const QString& folder) {
    return QDir(QDir(folder).filePath(zoneFolder))
        .entryList({QStringLiteral("*") + zoneSuffix}, QDir::Files | QDir::System, QDir::Name);
}

Result<Zone> readZone(const QString& path, Problems& warnings) {
    auto zone = readContent<Zone>(path, warnings);
    if (zone && zone->id != zoneIdOf(path)) {
        return failure(path.toStdString(), "its \"id\" is " + inQuotes(zone->id) +
                                               ", but the file name makes it " + inQuotes(zoneIdOf(path)) +
                                               "; change one of them");
    }
    return zone;
}

Result<CampaignFolder> readCampaign(const QString& folder) {
    CampaignFolder read{.path = folder};
    return readPart(read, settingsFile, read.campaign.settings)
        .and_then([&] { return readPart(read, catalogFile, read.campaign.catalog); })
        .and_then([&] { return pathInside(folder, paletteFile).and_then(readPalette); })
        .and_then([&](Palette palette) {
            read.art.palette = std::move(palette);
            return readZones(read);
        })
        .map([&] {
            readMissingImages(folder, read.campaign, read.art, read.problems);
            return std::move(read);
        });
}

void readMissingImages(const QString& folder, const Campaign& campaign, Art& art, Problems& problems) {
    std::set<std::string> wanted = imagesOf(campaign);
    std::erase_if(wanted, [&](const std::string& path) { return art.image(path) != nullptr; });
    for (const std::string& relative : wanted) {
        auto image = pathInside(folder, relative).and_then([&](const QString& path) {
            return readImage(path, art.palette, problems);
        });
        if (image) {
            art.images.emplace(relative, std::make_shared<const Image>(std::move(*image)));
        } else {
            problems.push_back(image.error());
        }
    }
}

Result<> writeInside(const QString& folder, std::string_view relative, std::string_view bytes) {
    return pathInside(folder, relative).and_then([&](const QString& path) { return writeFile(path, bytes); });
}

} // namespace sf
