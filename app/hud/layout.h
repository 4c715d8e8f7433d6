#pragma once

#include "app/devices/controls.h"

#include <glm/vec2.hpp>

namespace sf::hud {

/// What a layout depends on.
struct Screen {
    QSize size;      ///< In device pixels.
    qreal ratio = 1; ///< Device pixels to a logical one.
    glm::ivec2 canvas{};
    int skills = 0;
    bool touch = false;
    qreal hudScale = 1; ///< It gives way where the panels would not fit.

    bool operator==(const Screen&) const = default;
};

/// Where the world and each part of the HUD go, in device pixels.
struct Layout {
    qreal unit = 1; ///< Device pixels to a HUD unit.
    bool upright = false;
    int scale = 1; ///< Device pixels to a world pixel.
    QRect world;
    QRect hero;
    QRect zone;
    QRect quest;  ///< Its height is the usual one; the panel is as tall as its text needs.
    QRect toasts; ///< They stack up from its bottom, or in an upright window down from its top.
    QPoint hint;  ///< The middle of its top.
    QPoint combo; ///< Likewise, clear of the fight. In an upright window it goes under the hint instead.
    Controls controls;
};

[[nodiscard]] Layout layOut(const Screen& screen);

} // namespace sf::hud
