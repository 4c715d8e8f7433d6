#pragma once

namespace sf {

/// A player's own choices, for every campaign. The numbers are in percent.
struct GameOptions {
    static constexpr int slowest = 50;

    int music = 70;
    int effects = 100;
    int speed = 100;
    bool shakes = true;

    /// From the user's settings.
    [[nodiscard]] static GameOptions stored();
    void store() const;
};

} // namespace sf
