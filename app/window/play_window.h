#pragma once

#include "app/window/play_mode.h"

namespace sf {

/// The game alone, in a window of its own.
class PlayWindow final : public Viewport {
public:
    PlayWindow(World world, Art art, const PlayOptions& options);
    ~PlayWindow() override { setMode(nullptr); }

    [[nodiscard]] PlayMode& game() { return m_game; }

private:
    PlayMode m_game;
};

} // namespace sf
