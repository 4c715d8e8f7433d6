#pragma once

#include "app/window/play_mode.h"

namespace sf {

/// The game alone, in a window of its own. It pauses on Escape and on losing the focus, and saves on closing.
class PlayWindow final : public Viewport {
public:
    PlayWindow(World world, Art art, const PlayOptions& options);
    ~PlayWindow() override { setMode(nullptr); }

    [[nodiscard]] PlayMode& game() { return m_game; }

protected:
    bool event(QEvent* event) override;

private:
    void hold(bool isHeld);

    bool m_isHeld = false; ///< It has paused the game itself, until a key, a click or a touch.
    PlayMode m_game;
};

} // namespace sf
