#pragma once

#include "app/hud/style.h"

namespace sf::hud {

struct MenuRow {
    QString words;
    QString value; ///< Shown on the right.
    /// Told 1 for the right arrow, -1 for the left and 0 when it is chosen. A row without one is only read.
    std::function<void(int way)> act;
    bool isAdjustable = false; ///< Its value has an arrow on each side.
    bool isHeading = false;
};

/// A panel of rows over the dimmed game, scrolled to keep the lit one in sight. It works in device pixels.
class MenuView {
public:
    /// It stays scrolled to the row `top` for as long as the lit one is then in sight.
    MenuView(QString title, std::vector<MenuRow> rows, int lit, QSize size, int top = 0);

    /// `note` goes under the title.
    void paint(QPainter& painter, const QString& note = {}) const;
    [[nodiscard]] int top() const { return m_top; }
    /// Empty if it is scrolled out of sight.
    [[nodiscard]] QRectF placeOf(int row) const;
    /// The part of an adjustable row that lowers its value.
    [[nodiscard]] QRectF lessOf(int row) const;

    /// Whether some rows are out of sight. It then has an arrow for each way beside its title.
    [[nodiscard]] bool scrolls() const { return m_places.front().isEmpty() || m_places.back().isEmpty(); }
    /// -1 on the arrow for up, 1 on that for down, and otherwise 0.
    [[nodiscard]] int arrowAt(QPointF point) const;
    [[nodiscard]] QRectF placeOfArrow(int way) const;
    /// The first row out of sight that way, or else the last that there is.
    [[nodiscard]] int nextHidden(int way) const;

private:
    void paintScrolling(QPainter& painter) const;
    void paintRow(QPainter& painter, int index) const;

    QString m_title;
    std::vector<MenuRow> m_rows;
    int m_lit;
    int m_top;
    qreal m_unit;
    QRectF m_screen;
    QRectF m_panel; ///< In units, as the places are.
    std::vector<QRectF> m_places;
};

} // namespace sf::hud
