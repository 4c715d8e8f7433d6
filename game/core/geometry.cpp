#include "game/core/geometry.h"

#include <algorithm>

namespace sf {

glm::vec2 unit(glm::vec2 vector) {
    const float length = glm::length(vector);
    return length > 1e-6F ? vector / length : glm::vec2(0);
}

std::vector<glm::ivec2> pixelsOfLine(glm::ivec2 from, glm::ivec2 to) {
    const glm::ivec2 span = glm::abs(to - from);
    const int steps = std::max({span.x, span.y, 1});
    std::vector<glm::ivec2> pixels;
    pixels.reserve(steps + 1);
    for (int i = 0; i <= steps; ++i) {
        pixels.push_back(nearestPixel(
            glm::mix(glm::vec2(from), glm::vec2(to), static_cast<float>(i) / static_cast<float>(steps))));
    }
    return pixels;
}

bool crosses(glm::vec2 from, glm::vec2 to, Box box) {
    float enter = 0;
    float leave = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const float span = to[axis] - from[axis];
        if (span == 0) {
            if (from[axis] <= box.min[axis] || from[axis] >= box.max[axis]) {
                return false;
            }
            continue;
        }
        const float a = (box.min[axis] - from[axis]) / span;
        const float b = (box.max[axis] - from[axis]) / span;
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    }
    return enter < leave;
}

} // namespace sf
