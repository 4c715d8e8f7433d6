#include "app/window/docks.h"

#include "editor/panels/layout/panels.h"
#include "editor/panels/quest/panels.h"

#include <QDockWidget>
#include <QMainWindow>

namespace sf {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Docks)
};

} // namespace

Docks::Docks(QMainWindow& window, Workbench& bench) : m_window(&window) {
    const std::array<std::tuple<const char*, QString, QWidget* (*)(Workbench&)>, 10> panels{{
        {"zonesDock", Words::tr("Zones"), makeZonesPanel},
        {"objectsDock", Words::tr("Objects"), makeObjectsPanel},
        {"catalogDock", Words::tr("Catalog"), makeCatalogPanel},
        {"inspectorDock", Words::tr("Inspector"), makeInspectorPanel},
        {"campaignDock", Words::tr("Campaign"), makeCampaignPanel},
        {"questDock", Words::tr("Quest"), makeQuestPanel},
        {"worldDock", Words::tr("World"), makeWorldPanel},
        {"problemsDock", Words::tr("Problems"), makeProblemsPanel},
        {"playtestDock", Words::tr("Playtest"), makePlaytestPanel},
        {"historyDock", Words::tr("History"), makeHistoryPanel},
    }};
    for (const auto& [name, title, make] : panels) {
        QWidget* panel = make(bench);
        auto* dock = new QDockWidget(panel->windowTitle().isEmpty() ? title : panel->windowTitle(), &window);
        dock->setObjectName(name);
        dock->setWidget(panel);
        QObject::connect(panel, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
        m_docks.append(dock);
    }
    // The side docks run the full height, which their lists need more than the bottom ones need width.
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
}

QDockWidget* Docks::operator[](const QString& name) const {
    return m_window->findChild<QDockWidget*>(name);
}

void Docks::bringUp(const QString& name) const {
    (*this)[name]->show();
    (*this)[name]->raise();
}

void Docks::arrange(DockLayout layout) const {
    for (QDockWidget* dock : m_docks) {
        dock->setFloating(false);
        m_window->removeDockWidget(dock);
    }
    const auto tabs = [&](Qt::DockWidgetArea area, std::initializer_list<const char*> names) {
        QDockWidget* first = (*this)[*names.begin()];
        for (const char* name : names) {
            QDockWidget* dock = (*this)[name];
            m_window->addDockWidget(area, dock);
            if (dock != first) {
                m_window->tabifyDockWidget(first, dock);
            }
            dock->setVisible(layout == DockLayout::Design ||
                             (layout == DockLayout::Art && area == Qt::LeftDockWidgetArea));
        }
        first->raise();
        return first;
    };
    QDockWidget* zones = tabs(Qt::LeftDockWidgetArea, {"zonesDock", "objectsDock"});
    QDockWidget* catalog = tabs(Qt::LeftDockWidgetArea, {"catalogDock"});
    QDockWidget* inspector = tabs(Qt::RightDockWidgetArea, {"inspectorDock", "campaignDock"});
    QDockWidget* quest = tabs(Qt::RightDockWidgetArea, {"questDock"});
    QDockWidget* world =
        tabs(Qt::BottomDockWidgetArea, {"worldDock", "problemsDock", "playtestDock", "historyDock"});
    m_window->resizeDocks({zones, inspector}, {layout == DockLayout::Art ? 312 : 242, 300}, Qt::Horizontal);
    m_window->resizeDocks({zones, catalog}, {layout == DockLayout::Art ? 200 : 280, 440}, Qt::Vertical);
    m_window->resizeDocks({inspector, quest}, {420, 280}, Qt::Vertical);
    m_window->resizeDocks({world}, {184}, Qt::Vertical);
}

} // namespace sf
