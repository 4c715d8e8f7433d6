#include "game/core/result.h"

#include "game/core/text.h"

#include <algorithm>

namespace sf {

std::string describe(const Problem& problem) {
    std::string text = problem.file;
    if (problem.line > 0) {
        text += ':' + std::to_string(problem.line) + ':' + std::to_string(problem.column);
    }
    if (!text.empty()) {
        text += ": ";
    }
    if (problem.severity == Severity::Warning) {
        text += "warning: ";
    }
    if (!problem.object.empty()) {
        text += "object " + inQuotes(problem.object) + ": ";
    }
    return text + problem.cause;
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& p) { return p.severity == Severity::Error; });
}

} // namespace sf
