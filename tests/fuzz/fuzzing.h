#pragma once

#include "game/files/content_file.h"

#include <QtGlobal>

// What the fuzzers share. Each defines `fuzz`, and includes this once.

namespace sf::test {

void fuzz(const std::string& bytes);

/// Stops the fuzzer, which keeps the input.
inline void require(bool holds, const char* law, const std::string& evidence = {}) {
    if (!holds) {
        qFatal("%s\n%s", law, evidence.c_str());
    }
}

template <class T>
Result<T> parsed(const std::string& bytes) {
    Problems warnings;
    return parseContent<T>(bytes, "input", warnings);
}

template <class T>
void requireRoundTrip(const T& value) {
    const std::string text = canonicalText(value);
    const Result<T> again = parsed<T>(text);
    require(again.has_value(), "what is written can be read",
            again ? "" : describe(again.error()) + '\n' + text);
    require(*again == value, "what is written means the same", text);
}

} // namespace sf::test

// libFuzzer calls it by this name.
// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    sf::test::fuzz({data, size});
    return 0;
}
