#include "app/window/editor_window.h"
#include "app/window/menus.h"
#include "editor/document/flag_edits.h"
#include "editor/panels/quest/step_dialogs.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QTabWidget>

namespace sf {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

/// Brings up the page of the Quest dock that has the widget with this name, and gives that the keyboard.
void showQuestPage(EditorWindow& window, const char* name) {
    window.docks().bringUp("questDock");
    auto* pages = window.findChild<QTabWidget*>("questPages");
    auto* wanted = pages->findChild<QWidget*>(name);
    for (int i = 0; i < pages->count(); ++i) {
        if (pages->widget(i) == wanted || pages->widget(i)->isAncestorOf(wanted)) {
            pages->setCurrentIndex(i);
        }
    }
    wanted->setFocus();
}

} // namespace

void fillQuestMenu(EditorWindow& window, QMenu& menu) {
    Commands& commands = window.commands();
    Document& document = window.document();
    const auto hasZone = [&document] { return document.zone() != nullptr; };
    const auto newStep = [&window] {
        showQuestPage(window, "steps");
        askForNewStep(&window, window.bench(), {});
    };
    const auto newQuest = [&window] {
        showQuestPage(window, "steps");
        askForSideQuest(&window, window.bench());
    };
    commands.add(&menu, {"newStep", Words::tr("New &Step…"), {}, newStep, hasZone});
    commands.add(&menu, {"newQuest", Words::tr("New Side &Quest…"), {}, newQuest, hasZone});
    const auto wire = [&document] {
        document.apply(Words::tr("Make an obelisk puzzle"),
                       [&](Draft& draft) { wireObelisks(draft, document.focus()); });
    };
    const auto hasObelisk = [&document] {
        return std::ranges::count(document.selectedObjects(), Kind::Obelisk, &Object::kind) > 0;
    };
    commands.add(
        &menu,
        {"wireObelisks", Words::tr("Make Selected &Obelisks Open Selected Gates"), {}, wire, hasObelisk});
    menu.addSeparator();
    commands.add(&menu, {"questGraph", Words::tr("Show the &Graph"), {}, [&window] {
                             showQuestPage(window, "graph");
                         }});
    commands.add(&menu, {"findFlag", Words::tr("Find a &Flag"), {{"Ctrl+Shift+F"}}, [&window] {
                             showQuestPage(window, "flagSearch");
                         }});
    commands.add(&menu, {"showProblems", Words::tr("Show &Problems and the Proof"), {{"F7"}}, [&window] {
                             window.docks().bringUp("problemsDock");
                         }});
    menu.addSeparator();
    commands.add(&menu, {"bot", Words::tr("&Run a Playtest"), {{"Ctrl+F7"}}, [&window] {
                             window.docks().bringUp("playtestDock");
                             window.findChild<QAbstractButton*>("runPlaytest")->click();
                         }});
    commands.add(
        &menu, {"watchBot", Words::tr("&Watch the Bot"), {{"Shift+F7"}}, [&window] { window.watchBot(1); }});
}

} // namespace sf
