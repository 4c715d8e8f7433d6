#include "app/window/play_mode.h"

#include "game/files/disk.h"

#include <QKeyEvent>

namespace sf {
namespace {

/// Well under a tick, so that none is shown late.
constexpr int pollMilliseconds = 4;

} // namespace

PlayMode::PlayMode(Viewport& viewport, World world, Art art, const PlayOptions& options)
    : m_viewport(&viewport), m_art(std::move(art)), m_world(std::move(world)), m_hud(m_art),
      m_title(m_world.settings(), m_art), m_autosave(options.saveFile), m_pilot(options.pilot),
      m_alwaysTouch(options.touch), m_touch(options.touch || hasTouchScreen()),
      m_sounds(m_world.settings().sounds) {
    viewport.setAttribute(Qt::WA_AcceptTouchEvents);
    viewport.setCursor(Qt::ArrowCursor);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const std::chrono::nanoseconds now(m_clock.nsecsElapsed());
        for (int due = m_steps.advance((now - std::exchange(m_played, now)) * m_options.speed / 100);
             due > 0 && !isPaused(); --due) {
            tick();
        }
    });
    setOptions(GameOptions::stored());
    m_sounds.loop(m_world.settings().titleScreen.music, mixer());
    if (m_autosave.canContinue()) {
        m_titleChoice = 0;
    }
    if (options.skipTitle) {
        begin();
    }
    setPaused(false);
}

PlayMode::~PlayMode() {
    // The editor is worked by the mouse events that Qt makes of touches nobody accepts.
    m_viewport->setAttribute(Qt::WA_AcceptTouchEvents, false);
}

void PlayMode::setPaused(bool paused) {
    if (paused) {
        m_timer.stop();
    } else {
        m_clock.start();
        m_played = {};
        m_timer.start(pollMilliseconds);
    }
    m_viewport->update();
}

void PlayMode::setOptions(const GameOptions& options) {
    m_options = options;
    mixer().setVolumes(static_cast<float>(options.music) / 100, static_cast<float>(options.effects) / 100);
}

void PlayMode::setCover(std::function<void(QPainter&)> cover) {
    m_cover = std::move(cover);
    m_input.releaseAll();
    m_viewport->setCursor(m_cover ? Qt::ArrowCursor : Qt::CrossCursor);
}

void PlayMode::save() {
    if (m_scene) {
        m_autosave.save(m_world);
    }
}

void PlayMode::begin(bool continues) {
    m_autosave.begin(m_world, continues);
    m_scene.emplace(m_world, m_art);
    m_sounds.play(m_world.events, mixer());
    m_sounds.loop(m_world.visit.zone->music, mixer());
    m_viewport->setCursor(Qt::CrossCursor);
    m_viewport->update();
}

void PlayMode::tick() {
    m_viewport->update();
    if (!m_scene) {
        ++m_titleTicks;
        return;
    }
    const Input input = m_input.take([&, corner = m_scene->view().min](QPointF point) {
        const hud::Layout places = layout();
        const QPointF within = (point - places.world.topLeft()) / places.scale;
        return glm::vec2(corner) + glm::vec2(within.x(), within.y());
    });
    step(m_world, m_pilot ? m_pilot(m_world) : input);
    m_autosave.follow(m_world);
    m_scene->advance();
    m_sounds.play(m_world.events, mixer());
    m_sounds.loop(m_world.visit.zone->music, mixer());
    emit ticked();
}

hud::Layout PlayMode::layout() const {
    const glm::ivec2 size = m_viewport->deviceSize();
    const Settings& settings = m_world.settings();
    return hud::layOut({{size.x, size.y},
                        m_viewport->devicePixelRatioF(),
                        settings.canvas,
                        static_cast<int>(settings.skills.size()),
                        m_touch});
}

Picture PlayMode::picture() {
    if (!m_scene) {
        return {};
    }
    m_frame = m_scene->draw();
    const hud::Layout places = layout();
    return {&m_frame,
            &m_art.palette,
            {places.world.x(), places.world.y()},
            static_cast<double>(places.scale),
            m_options.shakes ? m_scene->effects().shake() : glm::ivec2(0)};
}

void PlayMode::paintOver(QPainter& painter) {
    if (!m_scene) {
        const glm::ivec2 size = m_viewport->deviceSize();
        m_title.paint(painter, {size.x, size.y}, m_titleTicks, titleMenu());
        return;
    }
    const hud::Layout places = layout();
    hud::Moment moment{.model = hudOf(m_world, m_frame.view),
                       .toasts = m_scene->toasts().shown(),
                       .tick = m_world.tick,
                       .cursor = m_input.cursor(),
                       .padDirection = m_input.padDirection(),
                       .attackHeld = m_input.isAttackButtonHeld(),
                       .banner = isPaused() && !m_cover ? tr("Paused").toStdString() : std::string()};
    for (const Rect character : m_scene->characterBounds()) {
        const glm::ivec2 corner = (character.min - m_frame.view.min) * places.scale;
        const glm::ivec2 size = character.size() * places.scale;
        moment.characters.push_back(
            QRect(corner.x, corner.y, size.x, size.y).translated(places.world.topLeft()) & places.world);
    }
    hud::paintCaptions(painter, m_frame, places.world.topLeft(), places.scale);
    m_hud.paint(painter, places, moment);
    if (m_cover) {
        m_cover(painter);
    }
}

bool PlayMode::handle(QEvent& event) {
    if (event.type() == QEvent::TouchBegin) {
        m_touch = true;
    }
    if (!m_scene) {
        return handleOnTitle(event);
    }
    const bool taken = m_input.handle(event, layout().controls, m_viewport->devicePixelRatioF());
    if (taken && event.type() == QEvent::KeyPress) {
        m_touch = m_alwaysTouch;
    }
    return taken;
}

hud::TitleView::Menu PlayMode::titleMenu() const {
    if (!m_autosave.canContinue()) {
        return {{qstr(m_world.settings().titleScreen.button)}, m_titleChoice};
    }
    return {{tr("CONTINUE"), m_isAskingAgain ? tr("REPLACE THE SAVE?") : tr("NEW GAME")}, m_titleChoice};
}

QRectF PlayMode::titleButton(int button) const {
    const glm::ivec2 size = m_viewport->deviceSize();
    return hud::TitleView::placeOfButton({size.x, size.y}, button);
}

void PlayMode::chooseOnTitle(int button) {
    if (button == 0 || std::exchange(m_isAskingAgain, true)) {
        begin(button == 0);
    }
}

/// The press that starts the game never reaches the player's input, so it is no attack.
bool PlayMode::handleOnTitle(QEvent& event) {
    const bool hasChoice = m_autosave.canContinue();
    const auto* pointer = dynamic_cast<const QPointerEvent*>(&event);
    const auto* mouse = dynamic_cast<const QMouseEvent*>(&event);
    const auto* key = event.type() == QEvent::KeyPress ? dynamic_cast<const QKeyEvent*>(&event) : nullptr;
    const auto isKey = [&](std::initializer_list<int> keys) {
        return key != nullptr && !key->isAutoRepeat() && std::ranges::count(keys, key->key()) > 0;
    };
    bool chooses = isKey({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    if (mouse != nullptr || event.type() == QEvent::TouchBegin) {
        const QPointF at = pointer->points().front().position() * m_viewport->devicePixelRatioF();
        const int button = hasChoice && titleButton(1).contains(at) ? 1 : 0;
        m_titleChoice = hasChoice || titleButton(0).contains(at) ? std::optional(button) : std::nullopt;
        chooses = mouse == nullptr || (mouse->button() == Qt::LeftButton && mouse->isBeginEvent());
    } else if (hasChoice && isKey({Qt::Key_Up, Qt::Key_Down, Qt::Key_W, Qt::Key_S})) {
        m_titleChoice = 1 - m_titleChoice.value_or(0);
    }
    m_isAskingAgain = m_isAskingAgain && m_titleChoice == 1;
    if (chooses) {
        chooseOnTitle(m_titleChoice.value_or(0));
    }
    return chooses;
}

} // namespace sf
