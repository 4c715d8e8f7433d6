#include "editor/panels/deferred.h"
#include "editor/panels/layout/panels.h"
#include "editor/panels/widgets.h"
#include "editor/tools/workbench.h"
#include "game/files/disk.h"

#include <QListWidget>

namespace sf {
namespace {

constexpr std::size_t mostListed = 1000;
/// Long enough that the campaign is not searched during a drag or between keys.
constexpr int settleMilliseconds = 200;

/// What could not be read, and what refers to something that is not there. Its window title counts them.
class ProblemsPanel final : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Workbench& bench) : m_bench(&bench) {
        setObjectName("problems");
        setWordWrap(true);
        sayWhenEmpty(this, tr("No problems. Unreadable files and broken references would be listed here."));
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
            addItem(new QListWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"),
                                        qstr(describe(problem))));
        }
        setWindowTitle(m_problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(m_problems.size()));
    }

    void goTo(const QListWidgetItem* item) {
        const Problem problem = m_problems.at(row(item));
        for (const auto& [id, zone] : m_bench->document().campaign().zones) {
            if (qstr(zoneFile(id)).compare(qstr(problem.file), Qt::CaseInsensitive) == 0) {
                m_bench->reveal(id, problem.object);
            }
        }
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
