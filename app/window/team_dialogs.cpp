#include "app/window/team_dialogs.h"

#include "editor/document/recovery.h"
#include "editor/exchange/git_driver.h"
#include "editor/panels/widgets.h"
#include "game/files/disk.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

namespace sf {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(TeamDialogs)
};

} // namespace

void offerRecovery(QWidget* parent, Recovery& recovery) {
    for (const QString& file : recovery.leftovers()) {
        QMessageBox box(QMessageBox::Question, QApplication::applicationName(),
                        Words::tr("The editor stopped with unsaved edits to this campaign. Restore them?"),
                        QMessageBox::NoButton, parent);
        box.setInformativeText(
            Words::tr("They are from %1. They are merged with anything that has changed since, as one step "
                      "that can be undone.")
                .arg(QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat)));
        QPushButton* restore = box.addButton(Words::tr("Restore"), QMessageBox::AcceptRole);
        const QPushButton* discard = box.addButton(Words::tr("Discard"), QMessageBox::DestructiveRole);
        box.addButton(Words::tr("Ask Next Time"), QMessageBox::RejectRole);
        box.setDefaultButton(restore);
        box.exec();
        if (box.clickedButton() == discard) {
            QFile::remove(file);
        } else if (const auto restored = box.clickedButton() == restore ? recovery.restore(file) : Result<>();
                   !restored) {
            tell(parent,
                 Words::tr(
                     "The edits cannot be restored. They will be offered when the campaign is next opened."),
                 qstr(describe(restored.error())));
        }
    }
}

void setUpGit(QWidget* parent, Document& document) {
    if (const auto done = setUpGitDriver(document.path(), QCoreApplication::applicationFilePath()); !done) {
        tell(parent, Words::tr("Merging was not set up. The campaign must be in a git repository."),
             qstr(describe(done.error())));
    } else {
        tell(parent, Words::tr("Git now merges this campaign with Stormfall."),
             Words::tr("Commit the campaign's .gitattributes. Everyone on the team does this once in their "
                       "own clone."));
    }
}

} // namespace sf
