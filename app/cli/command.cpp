#include "app/cli/command.h"

#include <iostream>

namespace sf {

void report(const Problems& problems) {
    for (const Problem& problem : problems) {
        std::cerr << describe(problem) << '\n';
    }
}

Exit refuse(const Problem& problem) {
    report({problem});
    return Exit::BadInput;
}

Exit refuseUsage(const QString& cause) {
    return refuse({.file = "stormfall", .cause = cause.toStdString() + " (see stormfall --help)"});
}

} // namespace sf
