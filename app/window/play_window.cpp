#include "app/window/play_window.h"

#include "game/files/disk.h"

#include <QScreen>

namespace sf {

PlayWindow::PlayWindow(World world, Art art, const PlayOptions& options)
    : m_game(*this, std::move(world), std::move(art), options) {
    setMode(&m_game);
    addAction(tr("Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    setWindowTitle(qstr(m_game.world().settings().title));
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
}

} // namespace sf
