#include "app/window/play_window.h"

#include "game/files/disk.h"

#include <QKeyEvent>
#include <QScreen>

namespace sf {
namespace {

/// The key that was just pressed, if any. A modifier alone is none, since it may begin a switch of windows.
int keyOf(const QEvent& event) {
    const auto* key = event.type() == QEvent::KeyPress ? dynamic_cast<const QKeyEvent*>(&event) : nullptr;
    return key != nullptr && !key->isAutoRepeat() &&
                   key->modifiers().setFlag(Qt::KeypadModifier, false) == Qt::NoModifier
               ? key->key()
               : 0;
}

} // namespace

PlayWindow::PlayWindow(World world, Art art, const PlayOptions& options)
    : m_game(*this, std::move(world), std::move(art), options) {
    setMode(&m_game);
    addAction(tr("Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    addAction(tr("Full Screen"), Qt::Key_F11, this,
              [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    setWindowTitle(qstr(m_game.world().settings().title));
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
}

void PlayWindow::hold(bool isHeld) {
    m_isHeld = isHeld;
    m_game.setPaused(isHeld);
}

bool PlayWindow::event(QEvent* event) {
    const int key = keyOf(*event);
    const bool isPointer = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin;
    if (event->type() == QEvent::Close) {
        m_game.save();
    } else if (m_isHeld && (key != 0 || isPointer)) {
        hold(false);
        if (isPointer) {
            // Coming back to the window is no attack.
            event->accept();
            return true;
        }
    } else if ((key == Qt::Key_Escape || event->type() == QEvent::FocusOut) && !m_game.isOnTitle() &&
               !m_game.isPaused()) {
        hold(true);
    }
    return Viewport::event(event);
}

} // namespace sf
