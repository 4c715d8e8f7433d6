#include "app/window/edit_marks.h"

#include "app/hud/board/board_layout.h"
#include "app/hud/layout.h"
#include "app/hud/style.h"
#include "editor/document/object_edits.h"
#include "editor/panels/naming.h"
#include "editor/panels/thumbnails.h"
#include "editor/panels/widgets.h"
#include "editor/tools/picking.h"
#include "game/action/interaction.h"
#include "game/files/disk.h"
#include "game/tactics/habits.h"

#include <QCoreApplication>

namespace sf {
namespace {

/// Beyond this many, outlines of their own would be a blur, and the selection gets one round it all.
constexpr std::size_t mostOutlined = 2000;

QColor faint(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

class Marks {
    Q_DECLARE_TR_FUNCTIONS(Marks)

public:
    Marks(QPainter& painter, const Workbench& bench, const MarkOptions& options)
        : m_painter(&painter), m_bench(&bench), m_campaign(&bench.document().campaign()),
          m_zone(bench.document().zone()), m_options(&options),
          m_view(options.camera.view(options.screenSize)), m_line(std::max(1.0, std::round(options.ratio))) {
        painter.setFont(hud::font(qRound(11 * options.ratio), QFont::Medium));
    }

    void paint() {
        const std::array<std::pair<Overlay, void (Marks::*)()>, 4> underneath{
            {{Overlay::Grid, &Marks::grid},
             {Overlay::Solids, &Marks::solids},
             {Overlay::Ranges, &Marks::ranges},
             {Overlay::HudCover, &Marks::hudCover}}};
        const std::array<std::pair<Overlay, void (Marks::*)()>, 4> underBoard{
            {{Overlay::Grid, &Marks::grid},
             {Overlay::Solids, &Marks::solidCells},
             {Overlay::Ranges, &Marks::threats},
             {Overlay::HudCover, &Marks::boardHudCover}}};
        for (const auto& [overlay, draw] : m_bench->board() ? underBoard : underneath) {
            if (shows(overlay)) {
                (this->*draw)();
            }
        }
        for (const Object* object : m_bench->shown()) {
            if (!isVisible(object->kind)) {
                marker(*object);
            } else if (object->kind == Kind::Gate && shows(Overlay::GateTargets)) {
                gateTarget(*object);
            }
        }
        selection();
        feedback(m_options->feedback);
    }

private:
    [[nodiscard]] bool shows(Overlay overlay) const { return m_options->overlays.contains(overlay); }

    [[nodiscard]] QPointF at(glm::vec2 world) const {
        const glm::vec2 point = m_options->camera.toScreen(world);
        return {point.x, point.y};
    }
    [[nodiscard]] QRectF at(Box box) const { return {at(box.min), at(box.max)}; }
    [[nodiscard]] bool isInView(Box box) const { return box.overlaps(Box::of(m_view)); }

    void use(const QColor& color, int fillAlpha, Qt::PenStyle style = Qt::SolidLine) {
        m_painter->setPen(QPen(color, m_line, style));
        m_painter->setBrush(fillAlpha > 0 ? QBrush(faint(color, fillAlpha)) : QBrush());
    }

    void rectangle(Box box) {
        if (isInView(box)) {
            m_painter->drawRect(at(box).adjusted(m_line / 2, m_line / 2, -m_line / 2, -m_line / 2));
        }
    }

    /// Words on a dark plate, hanging from `top` and kept on the screen.
    void tag(QPointF top, const QString& text, const QColor& color) {
        const QFontMetricsF metrics(m_painter->font());
        const QString shown = metrics.elidedText(text, Qt::ElideRight, 220 * m_options->ratio);
        QRectF plate(0, top.y() + (2 * m_line), metrics.horizontalAdvance(shown) + (8 * m_line),
                     metrics.height() + (2 * m_line));
        plate.moveLeft(
            std::max(0.0, std::min(top.x() - (plate.width() / 2), m_options->screenSize.x - plate.width())));
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(hud::color(ink::night, 205));
        m_painter->drawRoundedRect(plate, 3 * m_line, 3 * m_line);
        m_painter->setPen(color);
        m_painter->drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, shown);
    }

    void grid() {
        int step = Workbench::gridSize;
        while (step * m_options->camera.scale() < 8 * m_line) {
            step *= 2;
        }
        const Rect area = m_bench->stage()->bounds().clippedTo(m_view);
        const QColor color = hud::color(ink::lavender, 44);
        for (int x = (area.min.x + step - 1) / step * step; x < area.max.x; x += step) {
            m_painter->fillRect(
                QRectF(at(glm::vec2(x, area.min.y)), at(glm::vec2(x, area.max.y)) + QPointF(1, 0)), color);
        }
        for (int y = (area.min.y + step - 1) / step * step; y < area.max.y; y += step) {
            m_painter->fillRect(
                QRectF(at(glm::vec2(area.min.x, y)), at(glm::vec2(area.max.x, y)) + QPointF(0, 1)), color);
        }
    }

    void solids() {
        for (const Box box : solidBoxes(*m_campaign, *m_zone, m_bench->shown())) {
            if (isInView(box)) {
                m_painter->fillRect(at(box), hud::color(ink::danger, 120));
            }
        }
    }

    void ranges() {
        const auto reach = static_cast<float>(m_campaign->settings.hero.reach);
        for (const Object* object : m_bench->shown()) {
            const Type* type = object->kind == Kind::Enemy ? m_campaign->catalog.typeOf(*object) : nullptr;
            const Box foot = Box::standingAt(object->position(), {0, 0});
            if (type != nullptr && isInView(foot.grown(static_cast<float>(type->sight)))) {
                use(hud::color(ink::danger, 170), 0, Qt::DashLine);
                m_painter->drawEllipse(at(foot.grown(static_cast<float>(type->sight))));
            } else if (mayRespond(*object) && isInView(foot.grown(4 * reach))) {
                use(hud::color(ink::quest, 200), 26);
                const qreal radius = reach * m_options->camera.scale();
                m_painter->drawRoundedRect(at(interactionBase(m_campaign->catalog, *object).grown(reach)),
                                           radius, radius);
            }
        }
    }

    /// The worst case: a window that the canvas fills, with no margins for the HUD to sit in.
    void hudCover() {
        const Settings& settings = m_campaign->settings;
        const glm::ivec2 window = settings.canvas * std::max(1, 720 / settings.canvas.y);
        const hud::Layout layout =
            hud::layOut({{window.x, window.y}, 1, settings.canvas, static_cast<int>(settings.skills.size())});
        QRect skills;
        for (const QRect button : layout.controls.skills) {
            skills |= button;
        }
        // In a zone that scrolls, each panel can be scrolled clear of everything but its own corner or edge.
        const glm::vec2 spare = m_campaign->sizeOf(*m_zone) - settings.canvas;
        const std::array<std::tuple<QRect, glm::vec2, QString>, 4> panels{
            {{layout.hero, {0, 0}, tr("Hero")},
             {layout.zone, {0.5, 0}, tr("Map")},
             {layout.quest, {1, 0}, tr("Quest")},
             {skills, {0.5, 1}, tr("Skills")}}};
        for (const auto& [rect, side, name] : panels) {
            const glm::vec2 shift = glm::max(spare, 0.0F) * side + glm::min(spare, 0.0F) / 2.0F;
            const Box box = Box::of(Rect::sized({rect.x(), rect.y()}, {rect.width(), rect.height()}));
            const Box covered =
                Box{box.min / static_cast<float>(layout.scale), box.max / static_cast<float>(layout.scale)}
                    .moved(shift);
            use(hud::color(ink::lavender), 0, Qt::DashLine);
            m_painter->setBrush(hud::color(ink::night, 150));
            rectangle(covered);
            m_painter->drawText(at(covered), Qt::AlignCenter, name);
        }
    }

    void solidCells() {
        const tactics::Board board(*m_campaign, *m_zone, m_bench->shown());
        (board.all - board.open).forEach([&](glm::ivec2 cell) {
            m_painter->fillRect(at(Box::of(board.grid.rectOf(cell))), hud::color(ink::danger, 120));
        });
    }

    /// Where the hero would be hurt, or stand on marked ground, after the enemies' first turn.
    void threats() {
        tactics::Battle battle{.board = {*m_campaign, *m_zone, m_bench->shown()}};
        for (const Object* object : m_bench->shown()) {
            if (const Type* type =
                    object->kind == Kind::Enemy ? m_campaign->catalog.typeOf(*object) : nullptr) {
                battle.foes.push_back({.type = type, .at = battle.board.grid.cellAt(object->position())});
            }
        }
        use(hud::color(ink::danger, 170), 50, Qt::DashLine);
        (battle.board.open - battle.foeCells()).forEach([&](glm::ivec2 cell) {
            tactics::Battle trial = battle;
            trial.hero = cell;
            tactics::takeTurns(trial, {});
            if (trial.hp < battle.hp || trial.marks().has(cell)) {
                rectangle(Box::of(battle.board.grid.rectOf(cell).grown(-2)));
            }
        });
    }

    void boardHudCover() {
        const glm::ivec2 canvas = m_campaign->settings.canvas;
        const glm::ivec2 corner = (m_campaign->sizeOf(*m_zone) - canvas) / 2;
        const Rect board = m_bench->board().value_or(Grid()).bounds();
        const hud::BoardLayout layout({canvas.x, canvas.y}, canvas, {board.min - corner, board.max - corner},
                                      1);
        const std::array<std::pair<QRect, QString>, 3> panels{{{layout.status, tr("Hero")},
                                                               {layout.dossier, tr("Floor")},
                                                               {layout.box, tr("Skills and speech")}}};
        for (const auto& [rect, name] : panels) {
            const Box covered =
                Box::of(Rect::sized(corner + glm::ivec2(rect.x(), rect.y()), {rect.width(), rect.height()}));
            use(hud::color(ink::lavender), 0, Qt::DashLine);
            m_painter->setBrush(hud::color(ink::night, 150));
            rectangle(covered);
            m_painter->drawText(at(covered), Qt::AlignCenter, name);
        }
    }

    void marker(const Object& object) {
        const QColor color = markerColor(object.kind);
        const Box box = Box::of(markerBounds(object));
        if (object.kind == Kind::Spawner &&
            (shows(Overlay::SpawnAreas) || &object == resizable(m_bench->document()))) {
            use(color, 24, Qt::DashLine);
            rectangle(Box::of(object.region()));
        }
        if (!isInView(box)) {
            return;
        }
        if (isRectangle(object.kind)) {
            use(faint(color, 130), object.kind == Kind::Wall ? 12 : 30, Qt::DashLine);
            rectangle(box);
        } else {
            m_painter->setPen(Qt::NoPen);
            m_painter->setBrush(hud::color(ink::night, 170));
            m_painter->drawEllipse(at(box));
            icon(qstr(nameOf(object.kind))).paint(m_painter, at(box.grown(1)).toRect());
        }
        const bool isStart =
            m_campaign->settings.start.zone == m_zone->id && m_campaign->settings.start.entry == object.id;
        if ((object.kind == Kind::Entry || !object.name.empty()) && m_options->camera.scale() >= 1) {
            const QString title = titleOf(m_campaign->catalog, object);
            tag(at(glm::vec2(box.centre().x, box.max.y)), isStart ? tr("Start: %1").arg(title) : title,
                color);
        }
    }

    void gateTarget(const Object& gate) {
        if (!m_view.grown(8).contains(gate.position())) {
            return;
        }
        const Object* entry = m_campaign->entry(gate.to);
        const Rect picture = boundsOf(*m_bench, gate);
        const QPointF above = at(glm::vec2(gate.x, picture.min.y - (gate.name.empty() ? 0 : 9))) -
                              QPointF(0, 22 * m_options->ratio);
        if (entry == nullptr) {
            tag(above, tr("Leads nowhere"), hud::color(ink::danger).lighter(120));
            return;
        }
        QString words = tr("To %1");
        if (const ShownState* state = m_bench->shownState()) {
            words =
                state->story.holds(gate.opensWhen, state->progress) ? tr("Open: to %1") : tr("Shut: to %1");
        }
        tag(above, words.arg(qstr(m_campaign->zone(gate.to.zone)->title())), hud::color(ink::pale));
        if (gate.to.zone == m_zone->id) {
            use(markerColor(Kind::Entry), 0, Qt::DashLine);
            m_painter->drawLine(at(gate.position()), at(entry->position()));
        }
    }

    void selection() {
        const Document& document = m_bench->document();
        const auto selected = document.selectedObjects();
        if (selected.size() > mostOutlined) {
            use(hud::color(ink::quest), 20);
            rectangle(Box::of(extentOf(selected).grown(2)));
            return;
        }
        for (const Object* object : selected) {
            use(hud::color(ink::quest), 0);
            rectangle(Box::of(boundsOf(*m_bench, *object)).grown(isRectangle(object->kind) ? 0 : 1));
            if (isVisible(object->kind)) {
                m_painter->fillRect(QRectF(at(object->position()), QSizeF(0, 0))
                                        .adjusted(-2 * m_line, -2 * m_line, 2 * m_line, 2 * m_line),
                                    hud::color(ink::quest));
            }
        }
        if (const Object* object = m_bench->tool() == ToolId::Select ? resizable(document) : nullptr) {
            const qreal half = 3.5 * m_options->ratio;
            m_painter->setPen(QPen(hud::color(ink::night), m_line));
            m_painter->setBrush(hud::color(ink::quest));
            for (const Handle handle : allHandles()) {
                m_painter->drawRect(QRectF(at(placeOf(handle, object->region())), QSizeF(0, 0))
                                        .adjusted(-half, -half, half, half));
            }
        }
    }

    void feedback(const Feedback& shown) {
        if (shown.hovered) {
            use(hud::color(ink::pale, 130), 0);
            rectangle(Box::of(*shown.hovered).grown(1));
        }
        use(hud::color(ink::pale), 36);
        if (shown.band) {
            rectangle(Box::of(*shown.band));
        }
        if (shown.circle) {
            m_painter->drawEllipse(at(*shown.circle));
        }
        if (shown.ghost) {
            m_painter->setOpacity(0.65);
            ghost(*shown.ghost);
            m_painter->setOpacity(1);
        }
    }

    void ghost(const Object& object) {
        const Type* type = isVisible(object.kind) ? m_campaign->catalog.typeOf(object) : nullptr;
        if (type != nullptr) {
            m_painter->drawImage(at(Box::of(boundsOf(*m_bench, object))),
                                 pictureOf(type->look, m_bench->document().art()));
        } else {
            Object named = object;
            named.name = titleOf(object.kind).toStdString();
            marker(named);
        }
    }

    QPainter* m_painter;
    const Workbench* m_bench;
    const Campaign* m_campaign;
    const Zone* m_zone;
    const MarkOptions* m_options;
    Rect m_view;
    qreal m_line; ///< The width of a thin line.
};

} // namespace

void paintMarks(QPainter& painter, const Workbench& bench, const MarkOptions& options) {
    Marks(painter, bench, options).paint();
}

} // namespace sf
