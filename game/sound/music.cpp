#include "game/sound/music.h"

#include <algorithm>
#include <cmath>

namespace sf {
namespace {

struct Instrument {
    float level;
    float edge; ///< 1 is a triangle wave, and more is nearer a square one.
    float echo; ///< How much of it comes again, three notes later.
};

constexpr Instrument lead{0.16F, 2.5F, 0.3F};
constexpr Instrument bass{0.2F, 1, 0};
constexpr float rampSamples = sampleRate * 0.006F;

void addPart(Samples& samples, const std::vector<int>& notes, Instrument instrument, float volume) {
    const auto startOf = [&](std::size_t note) { return note * samples.size() / notes.size(); };
    for (std::size_t note = 0; note < notes.size(); ++note) {
        std::size_t next = note + 1;
        while (notes[note] != 0 && notes[next % notes.size()] == 0) {
            ++next;
        }
        const std::size_t length = notes[note] != 0 ? startOf(next) - startOf(note) : 0;
        const float step = static_cast<float>(notes[note]) / sampleRate;
        const float decay = std::pow(0.15F, 1 / static_cast<float>(length + 1));
        float strength = instrument.level * volume;
        float phase = 0;
        std::size_t at = startOf(note);
        std::size_t again = startOf(note + 3) % samples.size();
        for (std::size_t i = 0; i < length; ++i) {
            phase += phase + step < 1 ? step : step - 1;
            strength *= decay;
            const float value =
                std::clamp(instrument.edge * ((4 * std::abs(phase - 0.5F)) - 1), -1.0F, 1.0F) * strength *
                std::min(1.0F, static_cast<float>(std::min(i, length - 1 - i)) / rampSamples);
            samples[at] += value;
            samples[again] += value * instrument.echo;
            at = at + 1 < samples.size() ? at + 1 : 0;
            again = again + 1 < samples.size() ? again + 1 : 0;
        }
    }
}

} // namespace

Samples synthesiseTheme(const Sound& sound) {
    Samples samples(std::max<std::size_t>(1, static_cast<std::size_t>(sound.seconds * sampleRate)));
    addPart(samples, sound.notes, lead, static_cast<float>(sound.volume));
    addPart(samples, sound.bass, bass, static_cast<float>(sound.volume));
    return samples;
}

} // namespace sf
