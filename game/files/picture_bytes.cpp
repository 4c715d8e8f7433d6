#include "game/files/picture_bytes.h"

#include "game/files/byte_view.h"

namespace sf {
namespace {

bool jpegIsCutShort(ByteView file) {
    // Segments are stepped over by their lengths, since a thumbnail inside one has an end marker of its own.
    std::size_t at = 2;
    while (file.has(at, 4) && file.byte(at) == 0xff && file.byte(at + 1) != 0xda) {
        at += file.byte(at + 1) == 0xff ? 1 : 2 + file.number(at + 2, 2);
    }
    return file.bytes.find("\xff\xd9", at) == std::string_view::npos;
}

struct GifOutline {
    QSize extent{0, 0}; ///< How far its frames reach.
    bool isCutShort = false;
};

GifOutline outlineOfGif(std::string_view bytes) {
    const ByteView file{bytes, false};
    const auto reach = [&](std::size_t at) {
        return static_cast<int>(file.number(at, 2) + file.number(at + 4, 2));
    };
    GifOutline outline;
    const auto tableSize = [](unsigned flags) {
        return (flags & 0x80U) != 0 ? std::size_t{6} << (flags & 7U) : 0;
    };
    std::size_t at = 13 + tableSize(file.byte(10));
    while (file.byte(at) == '!' || file.byte(at) == ',') {
        if (file.byte(at) == ',') {
            outline.extent = outline.extent.expandedTo({reach(at + 1), reach(at + 3)});
        }
        at += file.byte(at) == '!' ? 2 : 11 + tableSize(file.byte(at + 9));
        while (file.byte(at) != 0) {
            at += 1 + file.byte(at);
        }
        ++at;
    }
    outline.isCutShort = !file.has(at, 1);
    return outline;
}

/// Its data; null if the file is no PNG, or has no whole chunk of that type.
std::string_view pngChunkOf(std::string_view bytes, std::string_view type) {
    const ByteView file{bytes};
    for (std::size_t at = pngSignature.size();
         bytes.starts_with(pngSignature) && file.has(at, 12 + file.number(at, 4));
         at += 12 + file.number(at, 4)) {
        if (file.text(at + 4, 4) == type) {
            return file.text(at + 8, file.number(at, 4));
        }
    }
    return {};
}

} // namespace

bool isCutShort(std::string_view bytes) {
    if (bytes.starts_with(pngSignature)) {
        return pngChunkOf(bytes, "IEND").data() == nullptr;
    }
    if (bytes.starts_with("\xff\xd8")) {
        return jpegIsCutShort({bytes});
    }
    if (bytes.starts_with("GIF8")) {
        return outlineOfGif(bytes).isCutShort;
    }
    return bytes.starts_with("BM") && ByteView{bytes, false}.number(2, 4) > bytes.size();
}

std::optional<QSize> declaredSizeOf(std::string_view bytes) {
    if (bytes.starts_with("GIF8")) {
        return outlineOfGif(bytes).extent;
    }
    const ByteView file{bytes};
    const auto side = [&](std::size_t at) {
        return static_cast<int>(std::min<std::size_t>(file.number(at, 4), 1U << 30U));
    };
    return bytes.starts_with(pngSignature) && file.text(12, 4) == "IHDR"
               ? std::optional(QSize(side(16), side(20)))
               : std::nullopt;
}

std::optional<KeyedPng> splitDeepKey(std::string_view bytes) {
    const ByteView key{pngChunkOf(bytes, "tRNS")};
    if (ByteView{pngChunkOf(bytes, "IHDR")}.byte(8) != 16 ||
        (key.bytes.size() != 2 && key.bytes.size() != 6)) {
        return std::nullopt;
    }
    const auto channel = [&](std::size_t i) {
        return static_cast<quint16>(key.number(2 * i % key.bytes.size(), 2));
    };
    return KeyedPng{std::string(bytes).erase(key.bytes.data() - bytes.data() - 8, key.bytes.size() + 12),
                    QRgba64::fromRgba64(channel(0), channel(1), channel(2), 0xffff)};
}

int pngOrientationOf(std::string_view bytes) {
    const std::string_view chunk = pngChunkOf(bytes, "eXIf");
    const ByteView exif{chunk, chunk.starts_with("MM")};
    const std::size_t list = exif.number(4, 4);
    constexpr std::size_t orientationTag = 0x112;
    for (std::size_t i = 0; i < exif.number(list, 2); ++i) {
        const std::size_t entry = list + 2 + (12 * i);
        if (const auto value = static_cast<int>(exif.number(entry + 8, 2));
            exif.number(entry, 2) == orientationTag && value >= 1 && value <= 8) {
            return value;
        }
    }
    return 1;
}

} // namespace sf
