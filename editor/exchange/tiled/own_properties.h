#pragma once

// The properties by which an exported zone finds its way back. They are all text, since Tiled drops unknown
// keys and some versions mangle other types.

namespace sf::tiled::own {

/// On the map, the zone less its objects; on an object or a tile, the object. Both are JSON as in a zone
/// file.
inline constexpr const char* record = "stormfall";
/// On an object or a tile: "X Y" from where Tiled has it to where we do.
inline constexpr const char* foot = "stormfall-foot";
/// On an image layer that only shows what is drawn from the zone: `ground`, `foreground` or `decoration`.
inline constexpr const char* drawn = "stormfall-drawn";

} // namespace sf::tiled::own
