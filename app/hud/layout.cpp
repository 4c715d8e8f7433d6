#include "app/hud/layout.h"

#include <algorithm>

namespace sf::hud {
namespace {

/// The window for which a unit is one pixel, and the least that each arrangement needs.
constexpr QSizeF usualWindow(1280, 720);
constexpr QSizeF leastWide(720, 400);
constexpr QSizeF leastUpright(360, 640);
/// In logical pixels; text in smaller units is hard to read.
constexpr qreal smallestComfortableUnit = 0.9;
constexpr qreal menuSide = 44;

qreal fitOf(QSizeF wanted, QSize size) {
    return std::min(size.width() / wanted.width(), size.height() / wanted.height());
}

/// Places things by units.
struct Sheet {
    qreal unit;
    qreal width;
    qreal height;

    [[nodiscard]] QRect at(qreal x, qreal y, qreal w, qreal h) const {
        return {QPoint(qRound(x * unit), qRound(y * unit)), QSize(qRound(w * unit), qRound(h * unit))};
    }
};

/// Returns the top of the bar, in units.
qreal placeSkills(Layout& layout, const Sheet& sheet, int count, qreal room) {
    constexpr qreal gap = 6;
    const qreal side = std::min(52.0, ((room + gap) / std::max(count, 1)) - gap);
    const qreal top = sheet.height - side - 10;
    for (int i = 0; i < count; ++i) {
        layout.controls.skills.push_back(
            sheet.at((sheet.width / 2) + ((i - (count / 2.0)) * (side + gap)) + (gap / 2), top, side, side));
    }
    return top;
}

void placeTouchControls(Controls& controls, const Sheet& sheet, qreal bottom) {
    constexpr qreal pad = 120;
    constexpr qreal attack = 92;
    constexpr qreal interact = 54;
    controls.pad = sheet.at(12, bottom - pad, pad, pad);
    controls.attack = sheet.at(sheet.width - 12 - attack, bottom - attack, attack, attack);
    controls.interact = sheet.at(sheet.width - 20 - attack - interact, bottom - interact, interact, interact);
}

void arrangeWide(Layout& layout, const Sheet& sheet, const Screen& screen) {
    constexpr qreal margin = 10;
    constexpr qreal zoneWidth = 156;
    layout.hero = sheet.at(margin, margin, 236, 122);
    layout.zone = sheet.at((sheet.width - zoneWidth) / 2, margin, zoneWidth, 122);
    layout.quest = sheet.at(sheet.width - margin - 262, margin, 262, 140);
    layout.hint = sheet.at(sheet.width / 2, 140, 0, 0).topLeft();
    layout.combo = sheet.at(screen.touch ? 160 : margin + 118, 136, 0, 0).topLeft();
    const qreal skillsTop =
        placeSkills(layout, sheet, screen.skills, sheet.width - (screen.touch ? 350 : 20));
    const qreal toastWidth = std::min(640.0, sheet.width - (screen.touch ? 290 : 40));
    layout.toasts = sheet.at((sheet.width - toastWidth) / 2, 140, toastWidth, skillsTop - 12 - 140);
    if (screen.touch) {
        placeTouchControls(layout.controls, sheet, sheet.height - 14);
        layout.controls.menu = sheet.at(margin, 140, menuSide, menuSide);
    }
    // Where there is room, the world moves down out from under the top panels.
    const int spare = screen.size.height() - layout.world.height();
    const int bottomRoom = screen.size.height() - qRound(skillsTop * sheet.unit);
    layout.world.moveTop(std::max(spare / 2, std::min(layout.quest.bottom() + 6, spare - bottomRoom)));
}

void arrangeUpright(Layout& layout, const Sheet& sheet, const Screen& screen) {
    constexpr qreal margin = 6;
    const qreal half = (sheet.width - (3 * margin)) / 2;
    layout.zone = sheet.at(margin, margin, sheet.width - (2 * margin), 66);
    layout.hero = sheet.at(margin, 78, half, 122);
    layout.quest = sheet.at(half + (2 * margin), 78, half, 140);
    const qreal skillsTop = placeSkills(layout, sheet, screen.skills, sheet.width - (2 * margin));
    if (screen.touch) {
        placeTouchControls(layout.controls, sheet, skillsTop - 6);
        layout.controls.menu = sheet.at(sheet.width - 20 - 92 - 49, skillsTop - 6 - 116, menuSide, menuSide);
    }
    layout.world.moveTop(
        std::max(0, std::min(qRound(228 * sheet.unit), screen.size.height() - layout.world.height())));
    layout.hint = {screen.size.width() / 2, layout.world.top() + qRound(4 * sheet.unit)};
    const qreal toastsTop = std::min((layout.world.bottom() / sheet.unit) + margin, skillsTop - 120);
    layout.toasts = sheet.at(margin, toastsTop, sheet.width - (2 * margin),
                             (screen.touch ? layout.controls.pad.top() / sheet.unit : skillsTop) - toastsTop);
}

} // namespace

Layout layOut(const Screen& screen) {
    Layout layout;
    layout.scale =
        std::max(1, std::min(screen.size.width() / screen.canvas.x, screen.size.height() / screen.canvas.y));
    layout.world.setSize(QSize(screen.canvas.x, screen.canvas.y) * layout.scale);
    layout.world.moveLeft((screen.size.width() - layout.world.width()) / 2);
    layout.upright = screen.size.height() > screen.size.width() * 1.2;
    const qreal wanted =
        std::max(fitOf(usualWindow, screen.size), smallestComfortableUnit * screen.ratio) * screen.hudScale;
    layout.unit =
        std::max(0.1, layout.upright ? fitOf(leastUpright, screen.size) * std::min(1.0, screen.hudScale)
                                     : std::min(wanted, fitOf(leastWide, screen.size)));
    const Sheet sheet{layout.unit, screen.size.width() / layout.unit, screen.size.height() / layout.unit};
    (layout.upright ? arrangeUpright : arrangeWide)(layout, sheet, screen);
    return layout;
}

} // namespace sf::hud
