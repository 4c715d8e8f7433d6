#pragma once

#include "editor/document/assets.h"
#include "editor/document/draft.h"
#include "editor/exchange/tiled/zone_import.h"

namespace sf {

/// A zone from Tiled with its pictures in the palette.
struct ConvertedZone {
    Zone zone;
    std::optional<Asset> backdrop;
    std::optional<Asset> foreground;
};

/// Slow, and safe on any thread.
[[nodiscard]] Result<ConvertedZone> convertZone(const tiled::Imported& imported, const Palette& palette);

/// Adds it, in place of any zone of its id, and opens it.
void putImportedZone(Draft& draft, const ArtFolder& folder, const ConvertedZone& converted);

[[nodiscard]] std::string pngOf(const QImage& picture);

} // namespace sf
