#pragma once

#include "app/hud/style.h"

namespace sf::hud {

struct MenuRow {
    QString words;
    QString value; ///< Shown on the right.
    /// Told 1 for the right arrow, -1 for the left and 0 when it is chosen. A row without one is only read.
    std::function<void(int way)> act;
    bool isAdjustable = false; ///< Its value has an arrow on each side.
};

/// A panel of rows over the dimmed game, scrolled to keep the lit one in sight. It works in device pixels.
class MenuView {
public:
    MenuView(QString title, std::vector<MenuRow> rows, int lit, QSize size);

    void paint(QPainter& painter) const;
    /// Empty if it is scrolled out of sight.
    [[nodiscard]] QRectF placeOf(int row) const;
    /// The part of an adjustable row that lowers its value.
    [[nodiscard]] QRectF lessOf(int row) const;

private:
    void paintRow(QPainter& painter, int index) const;

    QString m_title;
    std::vector<MenuRow> m_rows;
    int m_lit;
    qreal m_unit;
    QRectF m_screen;
    QRectF m_panel; ///< In units, as the places are.
    std::vector<QRectF> m_places;
};

} // namespace sf::hud
