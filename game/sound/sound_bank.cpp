#include "game/sound/sound_bank.h"

#include "game/core/ids.h"

#include <set>

namespace sf {

void SoundBank::play(std::span<const Event> events, Mixer& mixer) {
    std::set<const Sound*> played;
    for (const Event& event : events) {
        const bool hasOwn = event.skill != nullptr && !event.skill->sound.empty();
        const Sound* sound =
            findById(m_sounds, hasOwn ? std::string_view(event.skill->sound) : nameOf(event.kind));
        if (sound == nullptr || !played.insert(sound).second) {
            continue;
        }
        auto& samples = m_samples[sound->id];
        if (!samples) {
            samples = std::make_shared<const Samples>(synthesise(*sound));
        }
        mixer.play(samples);
    }
}

} // namespace sf
