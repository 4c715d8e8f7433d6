#pragma once

#include "app/hud/style.h"
#include "game/content/campaign.h"

namespace sf::hud {

/// Paints a campaign's title screen.
class TitleView {
public:
    struct Menu {
        QStringList buttons;         ///< One or two.
        std::optional<int> lit;      ///< The corner comes after the buttons.
        QString corner;              ///< A small button, unless it is empty.
        std::optional<QString> hint; ///< In place of the campaign's.
        QString otherCorner;         ///< A second one, which is lit after the first.
    };

    /// Both must outlive it.
    TitleView(const Settings& settings, const Art& art) : m_settings(&settings), m_art(&art) {}

    // Sizes and places are in device pixels.
    void paint(QPainter& painter, QSize size, long long tick, const Menu& menu);
    [[nodiscard]] static QRectF placeOfButton(QSize size, int button);
    /// The first is on the right.
    [[nodiscard]] static QRectF placeOfCorner(QSize size, int corner = 0);

private:
    void paintBackdrop(QPainter& painter, QSizeF size, const Menu& menu) const;
    void paintLettering(QPainter& painter, QSizeF size) const;

    const Settings* m_settings;
    const Art* m_art;
    Cached<std::pair<QSize, std::optional<QString>>> m_backdrop;
    std::array<Cached<std::pair<QSize, bool>>, 2> m_corners;
    Cached<QSize> m_halo;
    Cached<QSize> m_sigil;
    std::array<Cached<std::tuple<QSize, QString, bool>>, 2> m_buttons;
};

} // namespace sf::hud
