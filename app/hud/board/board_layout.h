#pragma once

#include "game/core/geometry.h"

#include <QRect>

#include <vector>

namespace sf::hud {

/// Where the world and the HUD of a game on a board go, in device pixels.
struct BoardLayout {
    /// `board` is within a view of `canvas`. `hudScale` gives way where the panels would not fit.
    BoardLayout(QSize size, glm::ivec2 canvas, Rect board, qreal hudScale);

    /// A rectangle given in units.
    [[nodiscard]] QRect at(qreal x, qreal y, qreal width, qreal height) const;
    /// One of the bar's `count` squares. With `slot == count`, the button beside them.
    [[nodiscard]] QRect slot(int slot, int count) const;
    /// One of the small buttons, counted from the corner.
    [[nodiscard]] QRect corner(int button) const;

    QSize screen;
    double scale = 1;    ///< Device pixels to a world pixel: a whole number, unless the board would not fit.
    QPoint origin;       ///< Of the view.
    qreal unit = 1;      ///< No larger than keeps the panels off the board.
    qreal wordsUnit = 1; ///< For sheets and hints, which may be larger.
    QSizeF units;        ///< The screen's size.
    bool isNarrow = false;
    QRect status;
    QRect dossier;
    QRect turn;
    QRect notes; ///< Hints and notices hang from its top.
    QRect box;
    QRect skip;
};

/// Where the parts of a sheet go: a heading, cards in rows, and a row of buttons.
struct SheetLayout {
    SheetLayout(const BoardLayout& layout, int cardCount, int buttonCount);

    qreal unit = 1; ///< Smaller than the HUD's, if that is needed for all to fit.
    QRect heading;
    std::vector<QRect> places; ///< The cards, then the buttons.
};

} // namespace sf::hud
