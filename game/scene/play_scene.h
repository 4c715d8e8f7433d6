#pragma once

#include "game/scene/effects.h"
#include "game/scene/gauges.h"
#include "game/scene/stage.h"
#include "game/scene/toasts.h"
#include "game/scene/weather.h"

namespace sf {

/// How a game in play looks. It watches one world, and never changes it.
class PlayScene {
public:
    /// The player's say in it.
    struct Manner {
        bool flashes = true;
        std::string interactKey = "E";
    };

    /// Both must outlive it. Takes in the events of the world's first moment.
    PlayScene(const World& world, const Art& art);

    void setManner(Manner manner) { m_manner = std::move(manner); }
    /// To be called after every tick.
    void advance();
    /// Lets the zone open out of the dark, as it does on each arrival but the first.
    void beginTransition() { m_transition = transitionTicks; }
    /// `hero`, whose middle is the foot, is drawn in place of the hero's sprite if there is one.
    [[nodiscard]] Frame draw(const Image* hero = nullptr) const;

    /// The part of the zone on screen: the canvas, following the hero where the zone is larger.
    [[nodiscard]] Rect view() const;
    /// The pictures of the hero and the enemies, which the HUD must not hide.
    [[nodiscard]] std::vector<Rect> characterBounds() const;
    [[nodiscard]] const Effects& effects() const { return m_effects; }
    [[nodiscard]] const Gauges& gauges() const { return m_gauges; }
    [[nodiscard]] const Toasts& toasts() const { return m_toasts; }

private:
    static constexpr int transitionTicks = 28;

    [[nodiscard]] Stage buildStage() const;
    [[nodiscard]] const Theme& theme() const;
    [[nodiscard]] Figure atDepth(const Figure& walker) const;
    [[nodiscard]] Figure figureOfEnemy(const Enemy& enemy) const;
    void drawEnemyMarks(Canvas& canvas, Frame& frame) const;
    void drawHeroMarks(Canvas& canvas, Frame& frame) const;

    const World* m_world;
    const Art* m_art;
    Manner m_manner;
    Stage m_stage;
    int m_stagedRevision;
    int m_transition = 0;
    Effects m_effects;
    Gauges m_gauges;
    Toasts m_toasts;
    Weather m_weather;
};

} // namespace sf
