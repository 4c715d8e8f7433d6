#pragma once

#include "game/core/result.h"

#include <QJsonValue>

namespace sf::tiled {

/// Exactly `count` tile numbers, from a list, CSV, or base64 that is raw or packed by zlib, gzip or zstd. A
/// failure names no file.
[[nodiscard]] Result<std::vector<std::uint32_t>> decodeCells(const QJsonValue& data, const QString& encoding,
                                                             const QString& compression, std::size_t count);

} // namespace sf::tiled
