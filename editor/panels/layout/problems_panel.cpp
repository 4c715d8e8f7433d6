#include "editor/panels/deferred.h"
#include "editor/panels/layout/panels.h"
#include "editor/panels/naming.h"
#include "editor/panels/widgets.h"
#include "editor/tools/workbench.h"
#include "game/files/disk.h"

#include <QListWidget>

namespace sf {
namespace {

constexpr std::size_t mostListed = 1000;
/// Long enough that the campaign is not searched during a drag or between keys.
constexpr int settleMilliseconds = 200;

/// The document's problems, errors first. Its window title counts them.
class ProblemsPanel final : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Workbench& bench) : m_bench(&bench) {
        setObjectName("problems");
        setWordWrap(true);
        sayWhenEmpty(this, tr("No problems. Unreadable files, broken references and misplaced objects would "
                              "be listed here."));
        connect(&bench.document(), &Document::changed, this, [this] { m_refresh.request(); });
        connect(this, &QListWidget::itemClicked, this, &ProblemsPanel::goTo);
        connect(this, &QListWidget::itemActivated, this, &ProblemsPanel::goTo);
        refresh();
    }

private:
    void refresh() {
        m_problems = m_bench->document().problems();
        std::ranges::stable_sort(m_problems, std::greater(), &Problem::severity);
        clear();
        for (const Problem& problem : std::span(m_problems).first(std::min(mostListed, m_problems.size()))) {
            auto* item = new QListWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"),
                                             wordsFor(problem), this);
            item->setToolTip(plainTip(qstr(describe(problem))));
        }
        setWindowTitle(m_problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(m_problems.size()));
    }

    /// The zone that a problem is in; empty if it is in another file.
    [[nodiscard]] std::string zoneOf(const Problem& problem) const {
        const QString name = qstr(problem.file).section('/', -1);
        const std::string id = name.left(name.lastIndexOf(zoneSuffix, -1, Qt::CaseInsensitive)).toStdString();
        return m_bench->document().campaign().zone(id) != nullptr ? id : std::string();
    }

    /// A fault in a file's text is told by its line; any other by the names that the designer sees.
    [[nodiscard]] QString wordsFor(const Problem& problem) const {
        const std::string zone = zoneOf(problem);
        if (problem.line > 0 || (zone.empty() && problem.file != settingsFile)) {
            return qstr(describe(problem));
        }
        return titleOf(m_bench->document().campaign(), Usage{zone, problem.object}) + ": " +
               qstr(problem.cause);
    }

    void goTo(const QListWidgetItem* item) {
        const Problem problem = m_problems.at(row(item));
        m_bench->reveal(zoneOf(problem), problem.object);
    }

    Workbench* m_bench;
    Problems m_problems;
    Deferred m_refresh{[this] { refresh(); }, settleMilliseconds};
};

} // namespace

QWidget* makeProblemsPanel(Workbench& bench) {
    return new ProblemsPanel(bench);
}

} // namespace sf
