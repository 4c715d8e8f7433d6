#pragma once

#include <QRect>

#include <vector>

namespace sf {

/// Where the on-screen controls are, in device pixels. The round ones are empty while they are not shown.
struct Controls {
    std::vector<QRect> skills;
    QRect pad;
    QRect attack;
    QRect interact;
    QRect menu;
};

} // namespace sf
