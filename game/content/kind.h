#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sf {

/// What an object is to the rules of the game.
enum class Kind : std::uint8_t {
    Prop,
    Enemy,
    Gate,
    Obelisk,
    Npc,
    Chest,
    Entry,
    Spawner,
    Wall,
    Trigger,
    Anchor
};

[[nodiscard]] constexpr auto namesOf(Kind /*kind*/) {
    return std::to_array<std::string_view>({"prop", "enemy", "gate", "obelisk", "npc", "chest", "entry",
                                            "spawner", "wall", "trigger", "anchor"});
}

/// The word for an enumerator in files.
template <class Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)];
}

/// Whether `x, y` is the top left of a `w` by `h` rectangle, rather than a foot.
[[nodiscard]] constexpr bool isRectangle(Kind kind) {
    return kind == Kind::Wall || kind == Kind::Trigger;
}

/// Whether players see it. Such a kind takes its looks from a type in the catalog.
[[nodiscard]] constexpr bool isVisible(Kind kind) {
    return kind <= Kind::Chest;
}

/// The kind of catalog type that an object's `type` names: a spawner names the enemy that it makes.
[[nodiscard]] constexpr Kind typeKindOf(Kind kind) {
    return kind == Kind::Spawner ? Kind::Enemy : kind;
}

} // namespace sf
