#pragma once

#include "game/sound/mixer.h"

#include <QThread>

namespace sf {

/// Plays a mixer on the default audio device, from a thread of its own so that a slow frame cannot
/// starve it. With no device it does nothing.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    [[nodiscard]] Mixer& mixer() { return m_mixer; }

private:
    Mixer m_mixer;
    QThread m_thread;
};

} // namespace sf
