#include "editor/exchange/tiled/tilesets.h"

#include "editor/exchange/tiled/tiled_file.h"
#include "game/content/limits.h"
#include "game/core/text.h"
#include "game/files/picture_file.h"

namespace sf::tiled {
namespace {

constexpr long long mostPixels = 2 * limits::imagePixels;

QPointF anchorOf(const QString& alignment) {
    if (alignment.isEmpty() || alignment == "unspecified") {
        return {0, 1};
    }
    const auto along = [&](const char* start, const char* end) {
        return 0.5 + (alignment.contains(end) ? 0.5 : 0) - (alignment.contains(start) ? 0.5 : 0);
    };
    return {along("left", "right"), along("top", "bottom")};
}

/// Before Tiled 1.2 they were a map by id.
QJsonArray tilesOf(const QJsonObject& tileset) {
    QJsonArray tiles = tileset["tiles"].toArray();
    const QJsonObject old = tileset["tiles"].toObject();
    for (const QString& id : old.keys()) {
        QJsonObject tile = old[id].toObject();
        tile["id"] = id;
        tiles.append(tile);
    }
    return tiles;
}

} // namespace

QString Files::pathOf(const QString& name, const QString& from) {
    return QDir::cleanPath(QFileInfo(from).dir().filePath(QString(name).replace('\\', '/')));
}

Result<std::string> Files::bytes(const QString& name, const QString& from, const char* noun) const {
    return m_load(pathOf(name, from)).map_error([&](const Problem& fault) {
        return Problem{.file = from.toStdString(),
                       .cause = std::string("the ") + noun + " \"" + fault.file +
                                "\" is missing or unreadable: " + fault.cause};
    });
}

Result<QJsonObject> Files::document(const QString& name, const QString& from, const char* noun) {
    const QString path = pathOf(name, from);
    if (m_documents.contains(path)) {
        return m_documents.at(path);
    }
    return bytes(name, from, noun)
        .and_then([&](const std::string& text) { return parseTiledFile(text, path); })
        .map([&](const QJsonObject& read) { return m_documents[path] = read; });
}

Result<QImage> Files::imageOf(const QJsonObject& owner, const QString& from) {
    const QString name = owner["image"].toString();
    const QString embedded = owner["imagedata"].toString();
    const QColor clear = colorOf(owner["transparentcolor"]);
    const QString key = pathOf(name, from) + embedded + owner["transparentcolor"].toString();
    if ((name.isEmpty() && embedded.isEmpty()) || m_images.contains(key)) {
        return m_images[key];
    }
    const auto frames =
        (name.isEmpty() ? QByteArray::fromBase64(embedded.toLatin1()).toStdString()
                        : bytes(name, from, "image"))
            .and_then([&](const std::string& read) {
                return decodePicture(read, (name.isEmpty() ? from : pathOf(name, from)).toStdString(),
                                     Colors::AsStored, limits::frames);
            });
    if (!frames) {
        return failure(frames.error());
    }
    QImage image = frames->front().convertToFormat(QImage::Format_ARGB32);
    if (m_pixels += static_cast<long long>(image.width()) * image.height(); m_pixels > mostPixels) {
        return failure(from.toStdString(), "the map is too large: its images have more than the limit of " +
                                               std::to_string(mostPixels / 1'000'000) + " megapixels");
    }
    if (clear.isValid()) {
        std::ranges::replace(
            std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)), clear.rgb(),
            QRgb{0});
    }
    image.setDevicePixelRatio(1);
    return m_images[key] = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Result<> Tilesets::add(const QJsonObject& entry, const QString& from, Files& files) {
    const QString source = entry["source"].toString();
    const QString path = source.isEmpty() ? from : Files::pathOf(source, from);
    const auto read = source.isEmpty() ? entry : files.document(source, from, "tileset");
    const auto sheet = read ? files.imageOf(*read, path) : failure(read.error());
    if (!sheet) {
        return failure(sheet.error());
    }
    const QJsonObject& tileset = *read;
    const int margin = std::max(0, wholeOf(tileset["margin"]));
    Set set{{.sheet = *sheet,
             .part = {margin, margin, std::max(1, wholeOf(tileset["tilewidth"])),
                      std::max(1, wholeOf(tileset["tileheight"]))},
             .offset = {numberOf(tileset["tileoffset"]["x"]), numberOf(tileset["tileoffset"]["y"])},
             .anchor = anchorOf(tileset["objectalignment"].toString()),
             .fitsGrid = tileset["tilerendersize"] == "grid",
             .keepsAspect = tileset["fillmode"] == "preserve-aspect-fit"},
            std::max(0, wholeOf(tileset["spacing"]))};
    for (const QJsonValue value : tilesOf(tileset)) {
        const QJsonObject own = value.toObject();
        Tile& tile = set.own[gidOf(own["id"])] = set.usual;
        tile.type = typeOf(own);
        tile.properties = propertiesOf(own);
        tile.isAnimated = !own["animation"].toArray().isEmpty();
        if (tile.isAnimated) {
            set.firstFrames[gidOf(own["id"])] = gidOf(own["animation"][0]["tileid"]);
        }
        tile.hasShapes = !own["objectgroup"]["objects"].toArray().isEmpty();
        if (sheet->isNull()) {
            const auto image = files.imageOf(own, path);
            if (!image) {
                return failure(image.error());
            }
            tile.sheet = *image;
            tile.part = QRect(wholeOf(own["x"]), wholeOf(own["y"]), wholeOf(own["width"], image->width()),
                              wholeOf(own["height"], image->height())) &
                        image->rect();
        }
    }
    m_sets[gidOf(entry["firstgid"])] = std::move(set);
    return {};
}

std::optional<Tile> Tilesets::tileOf(std::uint32_t number) const {
    const auto after = m_sets.upper_bound(number);
    if (after == m_sets.begin()) {
        return std::nullopt;
    }
    const auto& [first, set] = *std::prev(after);
    auto tile = stillOf(set, number - first);
    const auto frame = set.firstFrames.find(number - first);
    if (const auto shown = frame != set.firstFrames.end() ? stillOf(set, frame->second) : std::nullopt;
        shown && tile) {
        tile->sheet = shown->sheet;
        tile->part = shown->part;
    }
    return tile;
}

std::optional<Tile> Tilesets::stillOf(const Set& set, std::uint32_t id) {
    const auto own = set.own.find(id);
    Tile tile = own != set.own.end() ? own->second : set.usual;
    if (!set.usual.sheet.isNull()) {
        const QSize step = tile.part.size().grownBy({0, 0, set.spacing, set.spacing});
        const auto count = [&](int room, int each) {
            return static_cast<std::uint32_t>(std::max(0, (room - tile.part.x() + set.spacing) / each));
        };
        const std::uint32_t columns = count(tile.sheet.width(), step.width());
        if (id >= columns * count(tile.sheet.height(), step.height())) {
            return std::nullopt;
        }
        tile.part.translate(static_cast<int>(id % columns) * step.width(),
                            static_cast<int>(id / columns) * step.height());
    }
    return tile.sheet.isNull() || tile.part.isEmpty() ? std::nullopt : std::optional(std::move(tile));
}

Stamp Tilesets::stampOf(std::uint32_t gid, Map& map) {
    const std::uint32_t number = gid & 0x0fff'ffffU;
    const auto [used, isNew] = m_used.try_emplace(number);
    if (auto tile = isNew && number != 0 ? tileOf(number) : std::nullopt) {
        used->second = map.tiles.emplace_back(std::make_shared<const Tile>(std::move(*tile))).get();
    }
    return {used->second, (gid & 0x8000'0000U) != 0, (gid & 0x4000'0000U) != 0, (gid & 0x2000'0000U) != 0};
}

} // namespace sf::tiled
