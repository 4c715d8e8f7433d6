#include "game/content/saved_game.h"
#include "game/content/schema_builder.h"
#include "game/content/schemas.h"

namespace sf {
namespace {

constexpr double furthest = 200'000;
constexpr double largestCount = 1e15;
constexpr std::size_t mostIds = 200'000;

} // namespace

// One field a line.
// clang-format off

template <>
const Schema& schemaOf<SavedChest>() {
    static const Schema schema = describeRecord<SavedChest>("chest", {{
        field<&SavedChest::zone>({.key = "zone", .required = true}),
        field<&SavedChest::chest>({.key = "chest", .required = true}),
    }});
    return schema;
}

template <>
const Schema& schemaOf<SavedEnemy>() {
    static const Schema schema = describeRecord<SavedEnemy>("enemy", {{
        field<&SavedEnemy::source>({.key = "source", .required = true}),
        field<&SavedEnemy::x>({.key = "x", .min = -furthest, .max = furthest, .required = true}),
        field<&SavedEnemy::y>({.key = "y", .min = -furthest, .max = furthest, .required = true}),
        field<&SavedEnemy::hp>({.key = "hp", .min = 1, .required = true}),
    }});
    return schema;
}

template <>
const Schema& schemaOf<SavedGame>() {
    static const Schema schema = describeRecord<SavedGame>("saved game", {{
        field<&SavedGame::zone>({.key = "zone", .required = true}),
        field<&SavedGame::x>({.key = "x", .min = -furthest, .max = furthest, .required = true}),
        field<&SavedGame::y>({.key = "y", .min = -furthest, .max = furthest, .required = true}),
        field<&SavedGame::hp>({.key = "hp", .required = true}),
        field<&SavedGame::mp>({.key = "mp", .required = true}),
        field<&SavedGame::score>({.key = "score", .max = largestCount}),
        field<&SavedGame::ticks>({.key = "ticks", .max = largestCount}),
        field<&SavedGame::finished>({.key = "finished"}),
        field<&SavedGame::flags>({.key = "flags", .most = mostIds}),
        field<&SavedGame::companions>({.key = "companions"}),
        field<&SavedGame::steps>({.key = "steps", .most = mostIds}),
        field<&SavedGame::hints>({.key = "hints"}),
        field<&SavedGame::opened>({.key = "opened", .most = mostIds, .block = true}),
        field<&SavedGame::enemies>({.key = "enemies", .most = mostIds, .block = true}),
        field<&SavedGame::defeated>({.key = "defeated", .most = mostIds}),
        field<&SavedGame::within>({.key = "within", .most = mostIds}),
    }});
    return schema;
}

// clang-format on

} // namespace sf
