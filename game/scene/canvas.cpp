#include "game/scene/canvas.h"

#include <algorithm>
#include <cstring>

namespace sf {
namespace {

using Word = std::uint64_t;
constexpr int wordPixels = sizeof(Word);

Word load(const Index* pixels) {
    Word word = 0;
    std::memcpy(&word, pixels, sizeof word);
    return word;
}

/// Lays eight pixels over `target` at once, leaving it alone where they are transparent.
void overlay(Word pixels, Index* target) {
    constexpr Word low = 0x7f7f7f7f7f7f7f7fULL;
    const Word opaque = (((((pixels & low) + low) | pixels) & ~low) >> 7U) * 0xffU;
    const Word merged = pixels | (load(target) & ~opaque);
    std::memcpy(target, &merged, sizeof merged);
}

/// With `Mirrored`, `source` is the last pixel of the run and is read backwards.
template <bool Mirrored>
void overlayRow(const Index* source, Index* target, int count) {
    if (count < wordPixels) {
        for (int x = 0; x < count; ++x) {
            const Index pixel = source[Mirrored ? -x : x];
            target[x] = pixel == transparent ? target[x] : pixel;
        }
        return;
    }
    // The last word overlaps the one before it, which is harmless and saves a loop over the rest.
    for (int next = 0; next < count; next += wordPixels) {
        const int x = std::min(next, count - wordPixels);
        overlay(Mirrored ? __builtin_bswap64(load(source - x - (wordPixels - 1))) : load(source + x),
                target + x);
    }
}

int wrapped(int value, int period) {
    return value - (floorDiv(value, period) * period);
}

} // namespace

void Canvas::fill(Rect rect, Index color) {
    rect = rect.clippedTo(m_view);
    for (int y = rect.min.y; y < rect.max.y && !rect.empty(); ++y) {
        std::fill_n(at({rect.min.x, y}), rect.size().x, color);
    }
}

void Canvas::outline(Rect rect, Index color) {
    fill({rect.min, {rect.max.x, rect.min.y + 1}}, color);
    fill({{rect.min.x, rect.max.y - 1}, rect.max}, color);
    fill({rect.min, {rect.min.x + 1, rect.max.y}}, color);
    fill({{rect.max.x - 1, rect.min.y}, rect.max}, color);
}

void Canvas::line(glm::ivec2 from, glm::ivec2 to, Index color) {
    for (const glm::ivec2 pixel : pixelsOfLine(from, to)) {
        plot(pixel, color);
    }
}

void Canvas::blit(const Image& source, Rect part, glm::ivec2 topLeft, bool mirrored) {
    const Rect shown = Rect::sized(topLeft, part.size()).clippedTo(m_view);
    if (shown.empty()) {
        return;
    }
    const glm::ivec2 skipped = shown.min - topLeft;
    const Index* from =
        source.row(part.min.y + skipped.y) + (mirrored ? part.max.x - 1 - skipped.x : part.min.x + skipped.x);
    Index* to = at(shown.min);
    const glm::ivec2 size = shown.size();
    const std::ptrdiff_t fromStride = source.size().x;
    const std::ptrdiff_t toStride = m_image.size().x;
    for (int y = 0; y < size.y; ++y) {
        if (mirrored) {
            overlayRow<true>(from + (y * fromStride), to + (y * toStride), size.x);
        } else {
            overlayRow<false>(from + (y * fromStride), to + (y * toStride), size.x);
        }
    }
}

void Canvas::silhouette(const Image& source, Rect part, glm::ivec2 topLeft, bool mirrored, Index color) {
    stretch(source, part, Rect::sized(topLeft, part.size()), mirrored, allOf(color));
}

void Canvas::stretch(const Image& source, Rect part, Rect target, bool mirrored,
                     const Palette::Mapping& mapping) {
    const Rect shown = target.clippedTo(m_view);
    for (int y = shown.min.y; y < shown.max.y; ++y) {
        for (int x = shown.min.x; x < shown.max.x; ++x) {
            const glm::ivec2 within(mirrored ? target.max.x - 1 - x : x - target.min.x, y - target.min.y);
            if (const Index entry = source.at(part.min + stretched(within, target.size(), part.size()));
                entry != transparent) {
                *at({x, y}) = mapping[entry];
            }
        }
    }
}

void Canvas::tile(const Image& source, Rect part, Rect rect) {
    rect = rect.clippedTo(m_view);
    const glm::ivec2 period = part.size();
    for (int y = rect.min.y; y < rect.max.y && !part.empty(); ++y) {
        const Index* row = source.row(part.min.y + wrapped(y, period.y)) + part.min.x;
        for (int x = rect.min.x; x < rect.max.x;) {
            const int first = wrapped(x, period.x);
            const int count = std::min(period.x - first, rect.max.x - x);
            overlayRow<false>(row + first, at({x, y}), count);
            x += count;
        }
    }
}

void Canvas::shade(const Canvas& mask) {
    const Index* marks = mask.m_image.row(0);
    Index* pixels = m_image.row(0);
    const Palette& colors = *m_palette;
    const std::size_t size = m_image.pixels().size();
    for (std::size_t start = 0; start < size; start += wordPixels) {
        const std::size_t end = std::min(start + wordPixels, size);
        if (end - start == wordPixels && load(marks + start) == 0) {
            continue;
        }
        for (std::size_t i = start; i < end; ++i) {
            // Chosen by index, since a branch on the mask's edges is mispredicted all the time.
            const std::array<Index, 2> choices{pixels[i], colors.shaded(pixels[i])};
            pixels[i] = choices[marks[i] == transparent ? 0 : 1];
        }
    }
}

} // namespace sf
