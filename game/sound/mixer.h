#pragma once

#include "game/sound/synth.h"

#include <memory>
#include <mutex>
#include <span>

namespace sf {

/// Adds up the sounds that are playing. One thread may `play` while another calls `mix`.
class Mixer {
public:
    /// More than this ends the oldest, so nothing piles up when no device takes the output.
    static constexpr std::size_t mostVoices = 12;

    void play(std::shared_ptr<const Samples> samples);
    /// Fades the theme into this one, or with null into silence. The one that is playing plays on.
    void loop(std::shared_ptr<const Samples> theme);
    /// Ends the effects, but not the theme.
    void silence();
    /// Each is from 0 to 1.
    void setVolumes(float music, float effects);
    /// Fills `out` with the next samples, limited softly so that they never clip.
    void mix(std::span<std::int16_t> out);
    [[nodiscard]] std::size_t voices() const;

private:
    struct Voice {
        std::shared_ptr<const Samples> samples;
        std::size_t played = 0;
    };

    [[nodiscard]] float nextOfTheme();

    mutable std::mutex m_mutex;
    std::vector<Voice> m_voices;
    Voice m_theme;
    std::shared_ptr<const Samples> m_wantedTheme;
    float m_fade = 0;
    float m_music = 1;
    float m_effects = 1;
};

} // namespace sf
