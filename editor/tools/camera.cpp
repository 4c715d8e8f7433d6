#include "editor/tools/camera.h"

#include <algorithm>
#include <array>

namespace sf {
namespace {

constexpr auto scales = std::to_array<double>({0.125, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32});
constexpr int lastStep = scales.size() - 1;

} // namespace

double Camera::scale() const {
    return scales.at(m_step);
}

Rect Camera::view(glm::ivec2 screenSize) const {
    return {glm::floor(toWorld({0, 0})), glm::ceil(toWorld(screenSize))};
}

void Camera::fit(glm::ivec2 zoneSize, glm::ivec2 screenSize) {
    const glm::dvec2 room = glm::dvec2(screenSize) / glm::dvec2(zoneSize);
    m_step = std::max(
        0, static_cast<int>(std::ranges::upper_bound(scales, std::min(room.x, room.y)) - scales.begin()) - 1);
    m_origin = (screenSize - glm::ivec2(glm::dvec2(zoneSize) * scale())) / 2;
}

void Camera::zoom(int steps, glm::vec2 screen) {
    const glm::vec2 anchor = toWorld(screen);
    m_step = std::clamp(m_step + steps, 0, lastStep);
    m_origin += nearestPixel(screen - toScreen(anchor));
}

void Camera::zoomToActualSize(glm::vec2 screen) {
    zoom(Camera().m_step - m_step, screen);
}

} // namespace sf
