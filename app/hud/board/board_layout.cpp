#include "app/hud/board/board_layout.h"

namespace sf::hud {
namespace {

constexpr qreal margin = 12;
constexpr qreal panelWidth = 224;
constexpr qreal panelHeight = 400;
constexpr qreal slotSide = 64;
constexpr qreal passWidth = 120;
constexpr qreal gap = 6;
constexpr QSizeF cornerSize(104, 40);
/// Under this width, the corner buttons get a row of their own.
constexpr qreal widest = 960;
constexpr qreal narrowest = (2 * panelWidth) + (3 * margin);

} // namespace

BoardLayout::BoardLayout(QSize size, glm::ivec2 canvas, Rect board, qreal hudScale)
    : screen(size.expandedTo({16, 16})) {
    const glm::dvec2 room(screen.width(), screen.height());
    const glm::dvec2 whole = room / glm::dvec2(canvas);
    const glm::dvec2 boardAlone = room / glm::dvec2(board.grown(4).size());
    // Upright, the scenery at the sides gives way to the board.
    const double fit = room.y > room.x ? std::min(boardAlone.x, whole.y) : std::min(whole.x, whole.y);
    scale = fit >= 1 ? std::floor(fit) : std::min({1.0, boardAlone.x, boardAlone.y});
    const glm::ivec2 corner = (room - glm::dvec2(canvas) * scale) / 2.0;
    origin = {corner.x, corner.y};

    const double beside = (room.x - (board.size().x * scale)) / 2 / (panelWidth + (2 * margin));
    const double below = (room.y - corner.y - (board.max.y * scale)) / 112;
    const double least = std::min(room.x / 1280, room.y / 720);
    const double largest = std::min(room.x / narrowest, room.y / 560);
    const double roomy =
        room.y > room.x ? largest : std::max(least, std::min({beside, below, room.x / widest}));
    const double usual = room.y > room.x ? roomy : std::min(roomy, 1.25 * least);
    unit = std::min({usual * hudScale, roomy, largest});
    wordsUnit = std::min(usual * hudScale, largest);
    units = QSizeF(screen) / unit;
    isNarrow = units.width() < widest - 1;

    const qreal middle = units.width() / 2;
    const qreal bottom = units.height() - (isNarrow ? cornerSize.height() + gap : 0);
    status = at(margin, margin, panelWidth, panelHeight);
    dossier = at(units.width() - margin - panelWidth, margin, panelWidth, panelHeight);
    turn = at(middle - 190, bottom - 108, 380, 30);
    const qreal wide = std::min(760.0, units.width() - (2 * margin));
    const qreal between = isNarrow ? wide : std::min(560.0, units.width() - narrowest - margin);
    notes = at(middle - (between / 2), isNarrow ? bottom - 200 : 24, between, 100);
    const qreal boxHeight = isNarrow ? 170 : 124;
    box = at(middle - (wide / 2), units.height() - boxHeight - margin, wide, boxHeight);
    skip = at(units.width() - margin - 120, margin, 120, 48);
}

QRect BoardLayout::at(qreal x, qreal y, qreal width, qreal height) const {
    return {qRound(x * unit), qRound(y * unit), qRound(width * unit), qRound(height * unit)};
}

QRect BoardLayout::slot(int slot, int count) const {
    const qreal room =
        units.width() - (2 * (isNarrow ? margin : cornerSize.width() + (2 * margin))) - passWidth;
    const qreal pitch = std::min(slotSide + gap, room / count);
    const qreal left = (units.width() - (pitch * count) - passWidth) / 2;
    const qreal top = units.height() - slotSide - 8 - (isNarrow ? cornerSize.height() + gap : 0);
    return at(left + (pitch * slot), top, slot == count ? passWidth : pitch - gap, slotSide);
}

QRect BoardLayout::corner(int button) const {
    const qreal left =
        units.width() - margin - cornerSize.width() - (isNarrow ? button * (cornerSize.width() + gap) : 0);
    const qreal top =
        units.height() - 8 - cornerSize.height() - (isNarrow ? 0 : button * (cornerSize.height() + gap));
    return at(left, top, cornerSize.width(), cornerSize.height());
}

SheetLayout::SheetLayout(const BoardLayout& layout, int cardCount, int buttonCount) {
    const QSizeF card(340, 124);
    const QSizeF button(220, 52);
    constexpr qreal headingHeight = 116;
    constexpr qreal spacing = 12;
    constexpr qreal aroundHints = 150;
    const auto rowsIn = [&](int columns) { return (cardCount + columns - 1) / columns; };
    const auto sizeIn = [&](int columns) {
        return QSizeF(std::max(columns * (card.width() + spacing), buttonCount * (button.width() + spacing)),
                      headingHeight + (rowsIn(columns) * (card.height() + spacing)) + spacing +
                          button.height());
    };
    const auto fitOf = [&](int columns) {
        return std::min({layout.wordsUnit / layout.unit,
                         (layout.units.width() - margin) / sizeIn(columns).width(),
                         (layout.units.height() - (rowsIn(columns) > 2 ? 2 * margin : aroundHints)) /
                             sizeIn(columns).height()});
    };
    int columns = 1;
    for (int more = 2; more <= cardCount; ++more) {
        columns = fitOf(more) >= fitOf(columns) ? more : columns;
    }
    unit = layout.unit * fitOf(columns);
    const QSizeF units = QSizeF(layout.screen) / unit;
    const auto place = [&](int index, int inRow, qreal top, QSizeF size) {
        const qreal left = (units.width() - (inRow * (size.width() + spacing)) + spacing) / 2;
        return QRect((QPointF(left + (index * (size.width() + spacing)), top) * unit).toPoint(),
                     (size * unit).toSize());
    };
    qreal top = (units.height() - sizeIn(columns).height()) / 2;
    heading = place(0, 1, top, {std::min(900.0, units.width() - (2 * margin)), headingHeight});
    top += headingHeight;
    for (int first = 0; first < cardCount; first += columns, top += card.height() + spacing) {
        const int inRow = std::min(columns, cardCount - first);
        for (int index = 0; index < inRow; ++index) {
            places.push_back(place(index, inRow, top, card));
        }
    }
    for (int index = 0; index < buttonCount; ++index) {
        places.push_back(place(index, buttonCount, top + spacing, button));
    }
}

} // namespace sf::hud
