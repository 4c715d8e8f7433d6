#include "game/core/geometry.h"

#include <algorithm>

namespace sf {

glm::vec2 unit(glm::vec2 vector) {
    const float length = glm::length(vector);
    return length > 1e-6F ? vector / length : glm::vec2(0);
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
