#include "game/sound/mixer.h"

#include <cmath>

namespace sf {

void Mixer::play(std::shared_ptr<const Samples> samples) {
    const std::scoped_lock lock(m_mutex);
    if (m_voices.size() == mostVoices) {
        m_voices.erase(m_voices.begin());
    }
    m_voices.push_back({std::move(samples)});
}

void Mixer::mix(std::span<std::int16_t> out) {
    const std::scoped_lock lock(m_mutex);
    for (std::int16_t& sample : out) {
        float sum = 0;
        for (Voice& voice : m_voices) {
            sum += voice.played < voice.samples->size() ? (*voice.samples)[voice.played++] : 0;
        }
        sample = static_cast<std::int16_t>(std::tanh(sum) * 32'000);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.played == voice.samples->size(); });
}

std::size_t Mixer::voices() const {
    const std::scoped_lock lock(m_mutex);
    return m_voices.size();
}

} // namespace sf
