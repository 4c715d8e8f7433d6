#include "editor/panels/layout/panels.h"
#include "editor/panels/widgets.h"
#include "editor/tools/workbench.h"

#include <QUndoView>

namespace sf {

QWidget* makeHistoryPanel(Workbench& bench) {
    auto* view = new QUndoView(&bench.document().history());
    view->setObjectName("history");
    view->setEmptyLabel(
        QUndoView::tr("As it was opened. Each edit is listed below; click one to go back to it."));
    view->setCleanIcon(icon("save"));
    return view;
}

} // namespace sf
