#include "editor/document/storage.h"

#include "game/core/random.h"
#include "game/files/content_file.h"
#include "game/files/image_file.h"
#include "game/files/palette_file.h"

#include <QFileInfo>

namespace sf {
namespace {

template <class T>
Unsaved::Seen digestOf(const T* value) {
    return value != nullptr ? stableHash(canonicalText(*value)) : 0;
}

Unsaved::Seen digestOf(const ColorTable& table) {
    return stableHash(gimpTextOf(table));
}

constexpr const char* changedOnDisk =
    "it has changed on disk since it was read, and was left as it is; use Save As to keep both versions";

/// What a save will do to the folder, worked out before it does any of it.
class Plan {
public:
    explicit Plan(QString folder) : m_folder(std::move(folder)) {}

    /// With no `value`, the file is to be removed.
    template <class T>
    Result<> add(const std::string& relative, const T* value, Unsaved::Seen seen) {
        const auto path = pathInside(m_folder, relative);
        if (!path) {
            return failure(path.error());
        }
        Problems warnings;
        if (QFileInfo::exists(*path)) {
            auto stored = readContent<T>(*path, warnings);
            if (!stored) {
                stored.error().cause += " (the file was left as it is; mend it, or use Save As)";
                return failure(stored.error());
            }
            if (value != nullptr && *stored == *value) {
                return {};
            }
            if (digestOf(&*stored) != seen) {
                return failure(path->toStdString(), changedOnDisk);
            }
        }
        if (value == nullptr) {
            m_removals.push_back(*path);
            return {};
        }
        std::string text = canonicalText(*value);
        // What could not be opened again must not replace what can.
        if (const auto readBack = parseContent<T>(text, path->toStdString(), warnings); !readBack) {
            return failure(path->toStdString(), "not saved: " + readBack.error().cause);
        }
        m_writes.emplace_back(*path, std::move(text));
        return {};
    }

    Result<> add(const ColorTable& table, Unsaved::Seen seen) {
        return pathInside(m_folder, paletteFile).and_then([&](const QString& path) -> Result<> {
            const auto stored = readColorTable(path);
            if (stored && digestOf(*stored) == digestOf(table)) {
                return {};
            }
            if (QFileInfo::exists(path) && (!stored || digestOf(*stored) != seen)) {
                return failure(path.toStdString(), changedOnDisk);
            }
            m_writes.emplace_back(path, gimpTextOf(table));
            return {};
        });
    }

    /// Removals come last, so that a renamed zone is never missing under both names.
    [[nodiscard]] Result<> carryOut() const {
        for (const auto& [path, text] : m_writes) {
            if (auto written = writeFile(path, text); !written) {
                return written;
            }
        }
        for (const QString& path : m_removals) {
            if (QFile file(path); file.exists() && !file.remove()) {
                return failure(path.toStdString(), "cannot be removed: " + file.errorString().toStdString());
            }
        }
        return {};
    }

private:
    QString m_folder;
    std::vector<std::pair<QString, std::string>> m_writes;
    std::vector<QString> m_removals;
};

Result<> saveImages(const CampaignFolder& folder, const std::set<std::string>& paths) {
    for (const std::string& relative : paths) {
        // An image whose import was undone keeps any file that it has: art is never deleted.
        if (const Image* image = folder.art.image(relative)) {
            const auto path = pathInside(folder.path, relative);
            if (auto written = path ? writeImage(*path, *image, folder.art.palette) : failure(path.error());
                !written) {
                return written;
            }
        }
    }
    return {};
}

Result<> saveFiles(const CampaignFolder& folder, const std::set<std::string>& paths) {
    Result<> saved;
    for (const auto& [path, bytes] : folder.art.files) {
        saved = saved && paths.contains(path) ? writeInside(folder.path, path, *bytes) : saved;
    }
    return saved;
}

} // namespace

void Unsaved::add(const Edit& edit, const Campaign& campaign) {
    if (edit.settings && !settings) {
        settings = digestOf(&campaign.settings);
    }
    if (edit.catalog && !catalog) {
        catalog = digestOf(&campaign.catalog);
    }
    const auto addZone = [&](const std::string& id) {
        if (!zones.contains(id)) {
            zones.emplace(id, digestOf(campaign.zone(id)));
        }
    };
    for (const auto& [id, zone] : edit.wholeZones) {
        addZone(id);
    }
    for (const auto& [id, part] : edit.zones) {
        addZone(id);
    }
}

void Unsaved::add(const Edit& edit, const Art& art) {
    if (edit.palette && !palette) {
        palette = digestOf(art.palette.table());
    }
    for (const auto& [path, image] : edit.images) {
        images.insert(path);
    }
    for (const auto& [path, bytes] : edit.files) {
        files.insert(path);
    }
}

Result<> saveCampaign(CampaignFolder& folder, Unsaved& unsaved) {
    const Campaign& campaign = folder.campaign;
    Plan plan(folder.path);
    Result<> saved;
    if (unsaved.settings) {
        saved = plan.add(settingsFile, &campaign.settings, *unsaved.settings);
    }
    if (saved && unsaved.catalog) {
        saved = plan.add(catalogFile, &campaign.catalog, *unsaved.catalog);
    }
    for (const auto& [id, seen] : unsaved.zones) {
        const auto known = folder.zoneFiles.find(id);
        saved = saved ? plan.add(known != folder.zoneFiles.end() ? known->second : zoneFile(id),
                                 campaign.zone(id), seen)
                      : saved;
    }
    if (saved && unsaved.palette) {
        saved = plan.add(folder.art.palette.table(), *unsaved.palette);
    }
    saved = saved ? saveFiles(folder, unsaved.files) : saved;
    saved = saved ? saveImages(folder, unsaved.images) : saved;
    saved = saved ? plan.carryOut() : saved;
    if (saved) {
        unsaved = {};
    }
    return saved;
}

} // namespace sf
