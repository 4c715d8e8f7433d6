#include "editor/analysis/finding.h"
#include "editor/analysis/phrases.h"
#include "editor/document/quest_edits.h"
#include "editor/panels/naming.h"
#include "editor/panels/quest/panels.h"
#include "editor/panels/widgets.h"
#include "editor/tools/workbench.h"
#include "game/core/text.h"
#include "game/files/disk.h"

#include <QGraphicsItem>
#include <QGraphicsView>

namespace sf {
namespace {

constexpr qreal gap = 6;
constexpr qreal arrowRoom = 22;

/// Two lines of text in a box, which leads somewhere when it is clicked.
class Node final : public QGraphicsRectItem {
public:
    Node(QRectF place, QString title, QString detail, QColor edge, std::optional<Usage> target)
        : QGraphicsRectItem(place), m_title(std::move(title)), m_detail(std::move(detail)), m_edge(edge),
          m_target(std::move(target)) {
        setToolTip(plainTip(m_title + '\n' + m_detail));
        setCursor(m_target ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }

    [[nodiscard]] const std::optional<Usage>& target() const { return m_target; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget) override {
        const QPalette& palette = widget->palette();
        painter->setPen(QPen(m_edge, 1, m_target ? Qt::SolidLine : Qt::DashLine));
        painter->setBrush(m_target ? palette.alternateBase() : QBrush());
        painter->drawRoundedRect(rect().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const QRectF inner = rect().adjusted(5, 2, -4, -2);
        const auto write = [&](const QString& text, const QBrush& ink, Qt::Alignment where) {
            painter->setPen(ink.color());
            painter->drawText(
                inner, static_cast<int>(where) | Qt::TextSingleLine,
                painter->fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(inner.width())));
        };
        write(m_title, palette.text(), Qt::AlignTop);
        write(m_detail, palette.placeholderText(), Qt::AlignBottom);
    }

private:
    QString m_title;
    QString m_detail;
    QColor m_edge;
    std::optional<Usage> m_target;
};

/// A rule that reaches a step.
struct Source {
    const Zone* zone;
    const Object* object;
    const Rule* rule;
};

std::map<std::string, std::vector<Source>> sourcesOf(const Campaign& campaign) {
    std::map<std::string, std::vector<Source>> sources;
    forEachRuleList(campaign, [&](const Zone& zone, const Object* object, const std::vector<Rule>& rules) {
        for (const Rule& rule : rules) {
            for (const Effect& effect : rule.effects) {
                if (effect.kind == EffectKind::Step) {
                    sources[effect.value].push_back({&zone, object, &rule});
                }
            }
        }
    });
    return sources;
}

/// Each quest as a column of steps, with what leads to each on its left.
class GraphPage final : public QGraphicsView {
    Q_DECLARE_TR_FUNCTIONS(GraphPage)

public:
    explicit GraphPage(Workbench& bench) : m_bench(&bench) {
        setObjectName("graph");
        setScene(new QGraphicsScene(this));
        setRenderHint(QPainter::Antialiasing);
        setAlignment(Qt::AlignTop | Qt::AlignLeft);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        setFont(small);
        connect(&bench.checker(), &Checker::changed, this, &GraphPage::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    void resizeEvent(QResizeEvent* event) override {
        QGraphicsView::resizeEvent(event);
        refresh();
    }

    void mousePressEvent(QMouseEvent* event) override {
        for (const QGraphicsItem* item : items(event->pos())) {
            if (const auto* node = dynamic_cast<const Node*>(item); node != nullptr && node->target()) {
                const Usage target = *node->target();
                m_bench->reveal(target.zone, target.object);
                return;
            }
        }
    }

private:
    [[nodiscard]] qreal nodeHeight() const { return (2 * fontMetrics().height()) + 5; }
    [[nodiscard]] qreal sourceWidth() const {
        return std::floor((viewport()->width() - (2 * gap) - arrowRoom) * 0.44);
    }

    void addArrow(QPointF from, QPointF to, bool isAcross) {
        const QPointF way = isAcross ? QPointF(1, 0) : QPointF(0, 1);
        const QPointF side = way.transposed() * 3.5;
        QPainterPath path(from);
        path.cubicTo(from + way * 10, to - way * 12, to);
        path.addPolygon(QPolygonF({to - way * 5 + side, to, to - way * 5 - side}));
        scene()->addPath(path, QPen(isAcross ? palette().placeholderText() : palette().highlight(), 1.4));
    }

    /// Gives the height that they take.
    qreal addSources(const Campaign& campaign, const std::vector<Source>& sources, bool isFirst,
                     QRectF step) {
        const QColor edge = palette().mid().color();
        QRectF place(gap, step.top(), sourceWidth(), nodeHeight());
        const auto add = [&](Node* node) {
            scene()->addItem(node);
            addArrow({place.right(), place.center().y()}, {step.left(), step.center().y()}, true);
            place.translate(0, nodeHeight() + (gap / 2));
            return node;
        };
        if (isFirst) {
            add(new Node(place, tr("A new game"), tr("starts here"), edge, {}));
        } else if (sources.empty()) {
            scene()->addItem(
                new Node(place, tr("Nothing"), tr("leads here yet"), palette().link().color(), {}));
        }
        for (const auto& [zone, object, rule] : sources) {
            const QString title = object != nullptr ? titleOf(campaign.catalog, *object) : tr("Arriving in");
            add(new Node(place, title, qstr(zone->title()), edge,
                         Usage{zone->id, object != nullptr ? object->id : ""}))
                ->setToolTip(
                    plainTip(title + ", " + qstr(zone->title() + '\n' + sentenceFor(campaign, *rule))));
        }
        return std::max(nodeHeight(), place.top() - step.top() - (gap / 2));
    }

    /// It waits for the report, which says what is never reached.
    void refresh() {
        const Report* report = m_bench->checker().report();
        if (!isVisible() || report == nullptr) {
            return;
        }
        scene()->clear();
        const Campaign& campaign = *report->campaign;
        const Story story(campaign);
        auto sources = sourcesOf(campaign);
        const qreal left = gap + sourceWidth() + arrowRoom;
        qreal y = gap;
        for (const std::string& quest : questsOf(campaign)) {
            QGraphicsSimpleTextItem* heading = scene()->addSimpleText(titleOfQuest(quest), font());
            heading->setBrush(palette().link());
            heading->setPos(gap, y);
            y += fontMetrics().height() + (gap / 2);
            std::optional<QPointF> above;
            for (const Step* step : story.quests().at(quest)) {
                const Zone& zone = story.zoneOf(*step);
                const bool isLost =
                    report->proof.verdict != Verdict::Unknown && !report->proof.milestones.contains(step->id);
                const QRectF place(left, y, viewport()->width() - left - gap, nodeHeight());
                const QString where =
                    step->ending ? tr("Ending · %1").arg(qstr(zone.title())) : qstr(zone.title());
                scene()->addItem(new Node(
                    place, qstr(step->text.empty() ? step->id : fillIn(step->text, {{"zone", zone.title()}})),
                    isLost ? tr("Never reached") : where,
                    (isLost ? palette().link() : palette().highlight()).color(), Usage{zone.id, {}}));
                if (above) {
                    addArrow(*above, {place.center().x(), place.top()}, false);
                }
                y += addSources(campaign, sources[step->id], !above && quest == mainQuest, place) + (2 * gap);
                above = {place.center().x(), place.bottom()};
            }
        }
        setSceneRect(0, 0, viewport()->width(), y);
    }

    Workbench* m_bench;
};

} // namespace

QWidget* makeGraphPage(Workbench& bench) {
    return new GraphPage(bench);
}

} // namespace sf
