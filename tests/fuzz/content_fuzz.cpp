// Any bytes, as each kind of JSON file: refused with a place, or written and read again unchanged.

#include "tests/fuzz/fuzzing.h"

namespace sf::test {
namespace {

template <class T>
void tryAs(const std::string& bytes) {
    if (const Result<T> value = parsed<T>(bytes)) {
        requireRoundTrip(*value);
    } else {
        const Problem& fault = value.error();
        require(fault.line > 0 && fault.column > 0 && !fault.cause.empty(),
                "a refusal has a place and a cause");
    }
}

} // namespace

void fuzz(const std::string& bytes) {
    // Reading it five times would mostly find that a required key is missing.
    const auto has = [&](std::string_view key) { return bytes.find(key) != std::string::npos; };
    if (has("\"objects\"")) {
        tryAs<Zone>(bytes);
    } else if (has("\"start\":")) {
        tryAs<Settings>(bytes);
    } else if (has("\"sources\"")) {
        tryAs<Recipe>(bytes);
    } else if (has("\"zone\"")) {
        tryAs<SavedGame>(bytes);
    } else {
        tryAs<Catalog>(bytes);
    }
}

} // namespace sf::test
