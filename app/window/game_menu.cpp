#include "app/window/game_menu.h"

#include "app/window/play_mode.h"
#include "game/files/disk.h"

#include <QKeyEvent>

#include <ranges>

namespace sf {

void GameMenu::show(Page page) {
    m_page = page;
    m_lit = 0;
    if (page == Page::Victory) {
        m_lit = static_cast<int>(summary().size());
    }
    m_game->setPaused(page != Page::Closed);
    m_game->setCover(page == Page::Closed ? std::function<void(QPainter&)>()
                                          : [this](QPainter& painter) { view().paint(painter); });
}

hud::MenuRow GameMenu::link(const QString& words, Page to) {
    return {words, {}, [this, to](int) { show(to); }};
}

std::vector<hud::MenuRow> GameMenu::rows() {
    const hud::MenuRow quit{tr("Save and Quit"), {}, [this](int) { m_window->close(); }};
    std::vector<hud::MenuRow> rows{link(tr("Back"), Page::Paused)};
    const auto read = [&](const QStringList& lines) {
        std::ranges::transform(lines, std::back_inserter(rows),
                               [](const QString& line) { return hud::MenuRow{line}; });
    };
    switch (m_page) {
    case Page::Options:
        return options();
    case Page::Guide:
        read(guide());
        return rows;
    case Page::Messages:
        for (const std::string& message : m_game->scene()->toasts().log() | std::views::reverse) {
            read({qstr(message)});
        }
        return rows;
    case Page::Victory:
        rows.clear();
        read(summary());
        rows.insert(rows.end(), {link(tr("Keep Playing"), Page::Closed), quit});
        return rows;
    default:
        return {link(tr("Resume"), Page::Closed), link(tr("Options"), Page::Options),
                link(tr("Guide"), Page::Guide), link(tr("Messages"), Page::Messages), quit};
    }
}

std::vector<hud::MenuRow> GameMenu::options() {
    const auto change = [this](const std::function<void(GameOptions&)>& how) {
        GameOptions changed = m_game->options();
        how(changed);
        changed.store();
        m_game->setOptions(changed);
    };
    const auto percent = [&](const QString& words, int GameOptions::* option, int least) {
        const auto adjust = [=](int way) {
            change([&](GameOptions& all) {
                all.*option = std::clamp(all.*option + (way < 0 ? -10 : 10), least, 100);
            });
        };
        return hud::MenuRow{words, tr("%1%").arg(m_game->options().*option), adjust, true};
    };
    const auto onOrOff = [](bool isOn) { return isOn ? tr("On") : tr("Off"); };
    return {percent(tr("Music"), &GameOptions::music, 0),
            percent(tr("Sound effects"), &GameOptions::effects, 0),
            percent(tr("Game speed"), &GameOptions::speed, GameOptions::slowest),
            {tr("Screen shake"), onOrOff(m_game->options().shakes),
             [=](int) { change([](GameOptions& all) { all.shakes = !all.shakes; }); }},
            {tr("Full screen"), onOrOff(m_window->isFullScreen()),
             [this](int) { m_window->setWindowState(m_window->windowState() ^ Qt::WindowFullScreen); }},
            link(tr("Back"), Page::Paused)};
}

QStringList GameMenu::guide() const {
    const World& world = m_game->world();
    const Settings& settings = world.settings();
    QStringList lines{tr("A hit does its damage less the target's defence. Skills and companions ignore half "
                         "of the defence, and an enemy always does at least 1."),
                      tr("Your attack: %1 damage. Your defence: %2.")
                          .arg(settings.hero.attack.damage)
                          .arg(settings.hero.defense)};
    int key = 0;
    for (const Skill& skill : settings.skills) {
        // A name goes in last, so that nothing in it is taken for a place to fill.
        lines.append(tr("%1 · %5: %2 damage within %3 pixels, for %4 MP.")
                         .arg(++key)
                         .arg(skill.damage)
                         .arg(skill.radius)
                         .arg(skill.cost)
                         .arg(qstr(world.story.styleOf(skill, world.progress).name)));
    }
    for (const Type& type : world.campaign->catalog.types) {
        if (type.kind == Kind::Enemy) {
            lines.append(tr("%4: %1 HP, %2 damage, %3 defence.")
                             .arg(type.hp)
                             .arg(type.damage)
                             .arg(type.defense)
                             .arg(qstr(type.title())));
        }
    }
    return lines;
}

QStringList GameMenu::summary() const {
    const World& world = m_game->world();
    const long long seconds = world.tick / ticksPerSecond;
    QStringList party{qstr(world.settings().hero.name)};
    for (const Follower& follower : world.followers) {
        party.append(qstr(follower.companion->name));
    }
    return {tr("Time: %1 min %2 s").arg(seconds / 60).arg(seconds % 60), tr("Score: %1").arg(world.score),
            tr("Party: %1").arg(party.join(", "))};
}

hud::MenuView GameMenu::view() {
    const std::array titles{QString(),   tr("PAUSED"),   tr("OPTIONS"),
                            tr("GUIDE"), tr("MESSAGES"), tr("VICTORY")};
    return {titles.at(static_cast<std::size_t>(m_page)), rows(), m_lit,
            m_window->size() * m_window->devicePixelRatioF()};
}

void GameMenu::press(int key) {
    const std::vector<hud::MenuRow> all = rows();
    const hud::MenuRow& row = all.at(m_lit);
    const auto way = [&](int less, int more) { return (key == more ? 1 : 0) - (key == less ? 1 : 0); };
    const int across = way(Qt::Key_Left, Qt::Key_Right) + way(Qt::Key_A, Qt::Key_D);
    const auto count = static_cast<int>(all.size());
    m_lit = (m_lit + count + way(Qt::Key_Up, Qt::Key_Down) + way(Qt::Key_W, Qt::Key_S)) % count;
    if (key == Qt::Key_Escape) {
        show(m_page == Page::Paused || m_page == Page::Victory ? Page::Closed : Page::Paused);
    } else if (row.act && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space ||
                           (across != 0 && !row.value.isEmpty()))) {
        row.act(across);
    }
}

void GameMenu::point(QPointF at, bool chooses) {
    const std::vector<hud::MenuRow> all = rows();
    const hud::MenuView shown = view();
    // Lighting a row may scroll to it, which must not happen under a mouse that only passes.
    const bool scrolls =
        shown.placeOf(0).isEmpty() || shown.placeOf(static_cast<int>(all.size()) - 1).isEmpty();
    for (int i = 0; i < std::ssize(all) && (chooses || !scrolls); ++i) {
        if (shown.placeOf(i).contains(at)) {
            m_lit = i;
            if (chooses && all[i].act) {
                all[i].act(shown.lessOf(i).contains(at) ? -1 : 0);
            }
            return;
        }
    }
}

bool GameMenu::handle(QEvent& event) {
    const QEvent::Type type = event.type();
    if (type == QEvent::KeyPress) {
        if (const auto& key = dynamic_cast<const QKeyEvent&>(event);
            !key.isAutoRepeat() || (key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down)) {
            press(key.key());
        }
    } else if (type == QEvent::Wheel) {
        const int turned = dynamic_cast<const QWheelEvent&>(event).angleDelta().y();
        m_lit = std::clamp(m_lit - std::clamp(turned, -1, 1), 0, static_cast<int>(rows().size()) - 1);
    } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress ||
               type == QEvent::MouseButtonDblClick || type == QEvent::TouchBegin) {
        point(dynamic_cast<const QPointerEvent&>(event).points().front().position() *
                  m_window->devicePixelRatioF(),
              type != QEvent::MouseMove);
    } else {
        return false;
    }
    m_window->update();
    return true;
}

} // namespace sf
