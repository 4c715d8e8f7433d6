#include "app/window/editor_window.h"

#include "app/window/campaign_dialogs.h"
#include "app/window/menus.h"
#include "app/window/play_mode.h"
#include "editor/panels/widgets.h"
#include "game/files/disk.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QRandomGenerator>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace sf {
namespace {

constexpr int messageMilliseconds = 6000;

QString adviceFor(ToolId tool) {
    const std::array advice{
        EditorWindow::tr("Click or drag to select · Shift adds · Alt picks what lies beneath"),
        EditorWindow::tr("Click to place · Esc puts the tool down"),
        EditorWindow::tr("Drag to plant · Ctrl+click in the Catalog to mix types"),
        EditorWindow::tr("Drag to paint · Shift erases"),
        EditorWindow::tr("Drag out a rectangle of ground · Shift erases"),
        EditorWindow::tr("Click to fill a patch · Shift erases"),
    };
    return advice.at(static_cast<std::size_t>(tool));
}

} // namespace

EditorWindow::EditorWindow(CampaignFolder folder)
    : m_document(std::move(folder), QRandomGenerator::global()->generate64()), m_bench(m_document),
      m_viewport(new Viewport), m_editMode(*m_viewport, m_bench), m_docks(*this, m_bench), m_commands(*this),
      m_position(new QLabel), m_advice(hintLabel()) {
    setCentralWidget(m_viewport);
    buildMenus(*this);
    m_position->setObjectName("position");
    m_advice->setWordWrap(false);
    statusBar()->addWidget(m_position);
    statusBar()->addPermanentWidget(m_advice);

    const auto follow = [this] {
        m_commands.update(m_game != nullptr);
        showTitle();
    };
    connect(&m_document, &Document::changed, this, follow);
    connect(&m_document, &Document::selectionChanged, this, follow);
    connect(&m_document.history(), &QUndoStack::indexChanged, this, follow);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, follow);
    connect(&m_document, &Document::selectionChanged, this, [this] {
        // A floating dock is a window, which must not jump in front on every click.
        if (QDockWidget* inspector = m_docks["inspectorDock"];
            !m_document.focus().selection.empty() && !inspector->isFloating()) {
            inspector->raise();
        }
    });
    connect(&m_document, &Document::opened, this, &EditorWindow::takeUpCampaign);
    connect(&m_document, &Document::saved, this, [this] {
        rememberCampaign(m_document.path());
        showTitle();
        statusBar()->showMessage(tr("Saved to %1").arg(m_document.path()), messageMilliseconds / 2);
    });
    connect(&m_document, &Document::refused, this,
            [this](const QString& reason) { statusBar()->showMessage(reason, messageMilliseconds); });
    connect(&m_editMode, &EditMode::viewChanged, this, &EditorWindow::showStatus);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(QSize(1600, 940).boundedTo(screen()->availableSize()));
    }
    m_docks.arrange(DockLayout::Design);
    restoreState(settings.value("window/docks").toByteArray());
    takeUpCampaign();
    showMode();
}

EditorWindow::~EditorWindow() {
    // Child widgets would otherwise outlive the members that they follow.
    m_document.disconnect();
    m_document.history().disconnect();
    m_viewport->setMode(nullptr);
    qDeleteAll(m_docks.all());
}

void EditorWindow::takeUpCampaign() {
    rememberCampaign(m_document.path());
    const QSettings settings;
    if (settings.value("window/campaign") == m_document.path()) {
        m_document.setFocus({settings.value("window/zone").toString().toStdString(), {}});
    }
    if (hasErrors(m_document.problems())) {
        m_docks.bringUp("problemsDock");
    }
}

void EditorWindow::play(const std::optional<StartPoint>& from) {
    finishTyping();
    m_bench.cancel();
    stop();
    // Play gets a copy, so that stopping it leaves the editor exactly as it was.
    auto world = startGame(std::make_shared<const Campaign>(m_document.campaign()),
                           QRandomGenerator::global()->generate64(), from);
    if (!world) {
        tell(this, qstr(describe(world.error())),
             tr("Select an entry, and press Start Here in the Inspector."));
        return;
    }
    m_game = std::make_unique<PlayMode>(*m_viewport, std::move(*world), m_document.art(),
                                        PlayOptions{.skipTitle = from.has_value()});
    showMode();
}

void EditorWindow::stop() {
    if (m_game) {
        m_viewport->setMode(nullptr);
        m_game.reset();
        showMode();
    }
}

void EditorWindow::showMode() {
    m_viewport->setMode(m_game ? static_cast<ViewportMode*>(m_game.get()) : &m_editMode);
    m_viewport->setFocus();
    // A panel that took the keyboard, or an edit that the running copy never saw, would only confuse.
    for (QDockWidget* dock : m_docks.all()) {
        dock->widget()->setEnabled(!m_game);
    }
    m_commands["pause"]->setChecked(false);
    m_commands.update(m_game != nullptr);
    showTitle();
    showStatus();
}

void EditorWindow::showTitle() {
    const Zone* zone = m_document.zone();
    QString title = qstr(m_document.campaign().settings.title);
    title = (zone != nullptr ? qstr(zone->title()) + " · " : QString()) + title;
    // Doubling it keeps a name from being taken for the place of the modified mark.
    setWindowTitle(tr("%1[*] — Stormfall Editor").arg(title.replace("[*]", "[*][*]")));
    setWindowModified(m_document.isModified());
}

void EditorWindow::showStatus() {
    QStringList parts;
    if (const auto cursor = m_editMode.cursor()) {
        parts.append(tr("x %1, y %2").arg(cursor->x).arg(cursor->y));
    }
    if (const std::size_t count = m_document.focus().selection.size(); count > 0) {
        parts.append(tr("%1 selected").arg(count));
    }
    parts.append(tr("%1%").arg(m_editMode.camera().scale() * 100));
    m_position->setText(' ' + (m_game ? tr("Playing") : parts.join(" · ")));
    m_advice->setText(m_game ? tr("F8 returns to the editor · F9 pauses · F10 steps one tick")
                             : adviceFor(m_bench.tool()));
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeave(this, m_document));
    if (event->isAccepted()) {
        stop();
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/docks", saveState());
        settings.setValue("window/campaign", m_document.path());
        settings.setValue("window/zone", qstr(m_document.focus().zone));
    }
}

} // namespace sf
