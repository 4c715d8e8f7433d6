#pragma once

#include "game/content/zone.h"

#include <Qt>

namespace sf {

class Workbench;

/// The pointer, in the zone's pixels.
struct Pointer {
    glm::vec2 at{};
    Qt::KeyboardModifiers keys;
    float slack = 1; ///< How far a few screen pixels are in the zone: the margin for grabbing and dragging.

    [[nodiscard]] glm::ivec2 pixel() const { return glm::floor(at); }
};

/// What a tool wants shown over the zone.
struct Feedback {
    std::optional<Object> ghost;
    std::optional<Rect> band;  ///< A rubber band, or the cells about to be painted.
    std::optional<Box> circle; ///< A round brush.
    std::optional<Rect> hovered;
    Qt::CursorShape cursor = Qt::CrossCursor;
};

/// Turns pointer events into edits. A gesture runs from `press` to `release` and is one undo step.
class Tool {
public:
    explicit Tool(Workbench& bench) : m_bench(&bench) {}
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release() = 0;
    /// Ends the gesture with nothing changed. The document's preview is already withdrawn.
    virtual void cancel() {}
    [[nodiscard]] virtual Feedback feedback(const Pointer& pointer, bool pressed) const = 0;

protected:
    [[nodiscard]] Workbench& bench() const { return *m_bench; }

private:
    Workbench* m_bench;
};

} // namespace sf
