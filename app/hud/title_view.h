#pragma once

#include "app/hud/style.h"
#include "game/content/campaign.h"

namespace sf::hud {

/// Paints a campaign's title screen.
class TitleView {
public:
    struct Menu {
        QStringList buttons; ///< One or two.
        std::optional<int> lit;
    };

    /// Both must outlive it.
    TitleView(const Settings& settings, const Art& art) : m_settings(&settings), m_art(&art) {}

    // Sizes and places are in device pixels.
    void paint(QPainter& painter, QSize size, long long tick, const Menu& menu);
    [[nodiscard]] static QRectF placeOfButton(QSize size, int button);

private:
    void paintBackdrop(QPainter& painter, QSizeF size, qsizetype buttons) const;
    void paintLettering(QPainter& painter, QSizeF size) const;

    const Settings* m_settings;
    const Art* m_art;
    Cached<QSize> m_backdrop;
    Cached<QSize> m_halo;
    Cached<QSize> m_sigil;
    std::array<Cached<std::tuple<QSize, QString, bool>>, 2> m_buttons;
};

} // namespace sf::hud
