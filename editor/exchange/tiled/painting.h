#pragma once

#include "editor/exchange/tiled/map.h"

namespace sf::tiled {

/// Draws a layer's tiles, its image and those of its tile objects that are `wanted`, as Tiled does, unless it
/// is hidden.
void paintLayer(QImage& picture, const Map& map, const Layer& layer,
                const std::function<bool(const MapObject&)>& wanted);

/// A clear picture of the map's size.
[[nodiscard]] QImage blankFor(const Map& map);

/// Every visible layer, with all of its tile objects.
[[nodiscard]] QImage flattened(const Map& map);

} // namespace sf::tiled
