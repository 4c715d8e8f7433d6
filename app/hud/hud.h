#pragma once

#include "app/hud/layout.h"
#include "app/hud/style.h"
#include "game/scene/frame.h"
#include "game/scene/hud_model.h"
#include "game/scene/toasts.h"

namespace sf::hud {

/// All that the HUD shows at one moment. Places are in device pixels.
struct Moment {
    HudModel model;
    std::vector<Toast> toasts;
    std::vector<QRect> characters;
    long long tick = 0;
    std::optional<QPointF> cursor;
    glm::ivec2 padDirection{};
    bool attackHeld = false;
    std::string banner; ///< Words across the middle, such as that the game is paused.
    std::string hint;
    bool hasMenu = false;
};

/// Paints the HUD over the world, from pictures that it keeps between frames.
class Hud {
public:
    /// The art must outlive it.
    explicit Hud(const Art& art) : m_art(&art) {}

    void paint(QPainter& painter, const Layout& layout, const Moment& moment);

private:
    template <class Model>
    using Picture = Cached<std::tuple<Model, QSize, qreal>>;

    /// Draws a panel, faded while a character is behind it.
    void place(QPainter& painter, QPoint at, const QImage& image, const Moment& moment, qreal& opacity) const;
    void paintSkills(QPainter& painter, const Layout& layout, const Moment& moment);
    void paintTouchControls(QPainter& painter, const Layout& layout, const Moment& moment);
    void paintToasts(QPainter& painter, const Layout& layout, const Moment& moment);

    const Art* m_art;
    long long m_lastTick = 0;
    qreal m_fadeStep = 0;
    Picture<HeroPanel> m_hero;
    Picture<ZonePanel> m_zone;
    Picture<QuestPanel> m_quest;
    std::array<qreal, 3> m_panelOpacity{1, 1, 1};
    struct Slot {
        Picture<std::pair<SkillButton, bool>> picture;
        qreal opacity = 1;
    };
    std::array<Slot, mostSkills> m_skills;
    std::array<Picture<std::string>, Toasts::mostShown> m_toasts;
    Picture<std::string> m_skillName;
    Picture<std::string> m_combo;
    Picture<std::string> m_banner;
    Picture<glm::ivec2> m_pad;
    Picture<bool> m_attack;
    Picture<bool> m_interact;
    Picture<bool> m_menu;
    Picture<std::string> m_hint;
};

/// Draws the captions that the pixel font left over. `origin` is where the frame's corner is on screen.
void paintCaptions(QPainter& painter, const Frame& frame, QPointF origin, qreal scale);

} // namespace sf::hud
