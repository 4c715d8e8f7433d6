#pragma once

#include "game/content/extras.h"

#include <cstdint>

namespace sf {

enum class Side : std::uint8_t { Mine, Theirs };

/// Any JSON value, on one line; empty for none.
struct JsonText {
    std::string text;

    bool operator==(const JsonText&) const = default;
};

/// Something that a merge found changed in two ways. It stays in its file until someone chooses.
struct Conflict {
    std::vector<std::string> path; ///< Keys and ids from the top of the file; empty for the whole of it.
    JsonText mine;                 ///< None if it was deleted, or has its default.
    JsonText theirs;
    Extras extras;

    [[nodiscard]] const JsonText& on(Side side) const { return side == Side::Mine ? mine : theirs; }
    /// The object of a zone that it is about; empty if it is about none.
    [[nodiscard]] std::string object() const {
        return path.size() > 1 && path[0] == "objects" ? path[1] : std::string();
    }
    bool operator==(const Conflict&) const = default;
};

using Conflicts = std::vector<Conflict>;

} // namespace sf
