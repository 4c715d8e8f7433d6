#pragma once

#include "game/scene/effects.h"
#include "game/scene/stage.h"
#include "game/scene/toasts.h"

namespace sf {

/// How a game in play looks. It watches one world, and never changes it.
class PlayScene {
public:
    /// Both must outlive it. Takes in the events of the world's first moment.
    PlayScene(const World& world, const Art& art);

    /// To be called after every tick.
    void advance();
    [[nodiscard]] Frame draw() const;

    /// The part of the zone on screen: the canvas, following the hero where the zone is larger.
    [[nodiscard]] Rect view() const;
    /// The pictures of the hero and the enemies, which the HUD must not hide.
    [[nodiscard]] std::vector<Rect> characterBounds() const;
    [[nodiscard]] const Effects& effects() const { return m_effects; }
    [[nodiscard]] const Toasts& toasts() const { return m_toasts; }

private:
    [[nodiscard]] Stage buildStage() const;
    [[nodiscard]] Figure heroFigure() const;
    [[nodiscard]] Figure enemyFigure(const Enemy& enemy) const;
    void drawEnemyMarks(Canvas& canvas, Frame& frame) const;
    void drawHeroMarks(Canvas& canvas, Frame& frame) const;

    const World* m_world;
    const Art* m_art;
    Stage m_stage;
    int m_stagedRevision;
    Effects m_effects;
    Toasts m_toasts;
};

} // namespace sf
