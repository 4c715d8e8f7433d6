#pragma once

#include "tests/support/program.h"

namespace sf::test {

/// Runs the real git in `folder`, with none of the user's own settings.
inline Run git(const QString& folder, const QStringList& arguments) {
    qputenv("GIT_CONFIG_GLOBAL", "/dev/null");
    qputenv("GIT_CONFIG_NOSYSTEM", "1");
    return stormfall(QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.com"} + arguments,
                     folder, "git");
}

} // namespace sf::test
