#pragma once

#include "game/action/event.h"
#include "game/sound/mixer.h"

namespace sf {

/// A campaign's sounds, each synthesised when it is first needed.
class SoundBank {
public:
    explicit SoundBank(std::vector<Sound> sounds) : m_sounds(std::move(sounds)) {}

    /// Plays the sound of each event that has one. A sound plays once, however many of them share it.
    void play(std::span<const Event> events, Mixer& mixer);

private:
    std::vector<Sound> m_sounds;
    std::map<std::string, std::shared_ptr<const Samples>> m_samples;
};

} // namespace sf
