#pragma once

#include "tests/bench/measuring.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace sf::test {

/// A viewport whose painting can be timed, without the presenting that Xvfb is so slow at.
template <class AnyViewport>
class Timed final : public AnyViewport {
public:
    using AnyViewport::AnyViewport;

    double paint() {
        this->makeCurrent();
        return millisecondsOf([this] {
            this->paintGL();
            this->context()->functions()->glFinish();
        });
    }
};

} // namespace sf::test
