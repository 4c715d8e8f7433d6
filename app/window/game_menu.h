#pragma once

#include "app/hud/menu_view.h"

#include <QCoreApplication>

class QWidget;

namespace sf {

class PlayMode;

/// The pages that a paused game shows, worked by keys, mouse or touch.
class GameMenu {
    Q_DECLARE_TR_FUNCTIONS(GameMenu)

public:
    enum class Page : std::uint8_t { Closed, Paused, Options, Guide, Messages, Victory };

    /// Both must outlive it.
    GameMenu(QWidget& window, PlayMode& game) : m_window(&window), m_game(&game) {}

    [[nodiscard]] Page page() const { return m_page; }
    /// Pauses the game, or with `Closed` lets it go on. The game has begun.
    void show(Page page);
    /// While it is open, these are of its page, which has at least one row.
    [[nodiscard]] std::vector<hud::MenuRow> rows();
    [[nodiscard]] hud::MenuView view();
    /// Whether it took the event. It is open.
    bool handle(QEvent& event);

private:
    [[nodiscard]] hud::MenuRow link(const QString& words, Page to);
    [[nodiscard]] std::vector<hud::MenuRow> options();
    [[nodiscard]] QStringList guide() const;
    [[nodiscard]] QStringList summary() const;
    void press(int key);
    void point(QPointF at, bool chooses);

    QWidget* m_window;
    PlayMode* m_game;
    Page m_page = Page::Closed;
    int m_lit = 0;
};

} // namespace sf
