#include "tests/support/checks.h"

namespace sf::test {

Lines describeAll(const Problems& problems) {
    Lines lines;
    for (const Problem& problem : problems) {
        lines.push_back(describe(problem));
    }
    return lines;
}

std::string joined(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text.append(text.empty() ? "" : "\n").append(line);
    }
    return text;
}

} // namespace sf::test
