#pragma once

#include <string>
#include <vector>

namespace sf {

/// A key that this version does not know, kept so that saving loses nothing.
struct Extra {
    std::string key;
    std::string json;

    bool operator==(const Extra&) const = default;
};

/// Sorted by key.
using Extras = std::vector<Extra>;

} // namespace sf
