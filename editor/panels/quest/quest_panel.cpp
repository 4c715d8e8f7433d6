#include "editor/panels/form/form.h"
#include "editor/panels/form/subjects.h"
#include "editor/panels/quest/panels.h"
#include "editor/tools/workbench.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace sf {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(QuestPanel)
};

} // namespace

QWidget* makeQuestPanel(Workbench& bench) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("questPages");
    tabs->setDocumentMode(true);
    tabs->addTab(makeStepsPage(bench), Words::tr("Steps"));
    tabs->addTab(makeGraphPage(bench), Words::tr("Graph"));
    tabs->addTab(makeFlagsPage(bench), Words::tr("Flags"));
    auto* hints = new Form(bench.document());
    hints->setSubject(hintsOf(bench.document()));
    tabs->addTab(hints, Words::tr("Hints"));
    auto* panel = new QStackedWidget;
    panel->setProperty(worksInPlayProperty, true);
    panel->addWidget(tabs);
    panel->addWidget(makeLivePage(bench));
    PlayLink& play = bench.play();
    QObject::connect(&play, &PlayLink::startedOrStopped, panel,
                     [panel, &play] { panel->setCurrentIndex(play.world() != nullptr ? 1 : 0); });
    return panel;
}

} // namespace sf
