#pragma once

#include "app/hud/style.h"
#include "game/content/campaign.h"

namespace sf::hud {

/// Paints a campaign's title screen.
class TitleView {
public:
    /// Both must outlive it.
    TitleView(const Settings& settings, const Art& art) : m_settings(&settings), m_art(&art) {}

    /// `size` and `cursor` are in device pixels.
    void paint(QPainter& painter, QSize size, long long tick, std::optional<QPointF> cursor);

private:
    void paintBackdrop(QPainter& painter, QSizeF size) const;
    void paintLettering(QPainter& painter, QSizeF size) const;

    const Settings* m_settings;
    const Art* m_art;
    Cached<QSize> m_backdrop;
    Cached<QSize> m_halo;
    Cached<QSize> m_sigil;
    Cached<std::pair<QSize, bool>> m_button;
};

} // namespace sf::hud
