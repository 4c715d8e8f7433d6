#include "app/window/play_mode.h"

#include "app/devices/menu_keys.h"
#include "app/viewport/model_renderer.h"
#include "game/action/teaching.h"
#include "game/files/disk.h"

#include <QKeyEvent>

namespace sf {
namespace {

/// Well under a tick, so that none is shown late.
constexpr int pollMilliseconds = 4;

} // namespace

PlayMode::PlayMode(Viewport& viewport, World world, Art art, const PlayOptions& options)
    : m_viewport(&viewport), m_art(std::move(art)), m_world(std::move(world)), m_hud(m_art),
      m_title(m_world.settings(), m_art), m_autosave(options.saveFile),
      m_titleMenu(qstr(m_world.settings().titleScreen.button), m_autosave.canContinue(), options.hasMenu),
      m_hasMenu(options.hasMenu), m_pilot(options.pilot), m_alwaysTouch(options.touch),
      m_touch(options.touch || hasTouchScreen()), m_gamepads(viewport), m_sounds(m_world.settings().sounds) {
    viewport.setAttribute(Qt::WA_AcceptTouchEvents);
    viewport.setCursor(Qt::ArrowCursor);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const std::chrono::nanoseconds now(m_clock.nsecsElapsed());
        pass(now - std::exchange(m_played, now));
    });
    setOptions(GameOptions::stored());
    m_sounds.loop(m_world.settings().titleScreen.music, mixer());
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
    // The bot's figures must not depend on who is watching.
    m_world.damageTaken = m_pilot ? 1 : options.damage / 100.0;
    m_input.setKeys(options.keys);
    nameControls();
}

void PlayMode::nameControls() {
    const Device inHand = m_touch ? Device::Touch : Device::Keyboard;
    m_names = {m_usesPad ? Device::Pad : inHand, m_options.keys, m_world.settings().skills.size()};
    if (m_scene) {
        m_scene->setManner({m_options.flashes, m_names.interactKey.toStdString()});
    }
}

std::string PlayMode::hint() const {
    const Hint* shown = m_world.hints.shown();
    return shown != nullptr ? m_names.fill(shown->text) : std::string();
}

void PlayMode::setCover(std::function<void(QPainter&)> cover) {
    m_cover = std::move(cover);
    m_input.releaseAll();
    m_viewport->setCursor(m_cover || !m_scene ? Qt::ArrowCursor : Qt::CrossCursor);
}

void PlayMode::save() {
    if (m_scene) {
        m_autosave.save(m_world);
    }
}

PlayScene& PlayMode::begin(bool continues) {
    m_autosave.begin(m_world, continues);
    PlayScene& scene = m_scene.emplace(m_world, m_art);
    nameControls();
    m_sounds.play(m_world.events, mixer());
    m_sounds.loop(m_world.visit.zone->music, mixer());
    m_viewport->setCursor(Qt::CrossCursor);
    m_viewport->update();
    return scene;
}

void PlayMode::pass(std::chrono::nanoseconds time) {
    const bool wasPaused = isPaused();
    for (int due = m_steps.advance(time * m_options.speed / 100); due > 0 && isPaused() == wasPaused; --due) {
        if (m_hitStop > 0) {
            --m_hitStop;
        } else {
            tick();
            m_hitStop = m_scene ? m_scene->effects().hitStop() : 0;
        }
    }
}

void PlayMode::tick() {
    m_viewport->update();
    if (!m_scene) {
        ++m_titleTicks;
        return;
    }
    const auto toWorld = [&, corner = m_scene->view().min](QPointF point) {
        const hud::Layout places = layout();
        const QPointF within = (point - places.world.topLeft()) / places.scale;
        return glm::vec2(corner) + glm::vec2(within.x(), within.y());
    };
    const Input input = m_input.take(toWorld, m_world.hero.foot - glm::vec2(0, m_world.settings().hero.hand));
    step(m_world, m_pilot ? m_pilot(m_world) : input);
    if (!m_pilot) {
        teach(m_world);
    }
    m_autosave.follow(m_world);
    m_scene->advance();
    m_sounds.play(m_world.events, mixer());
    m_sounds.loop(m_world.visit.zone->music, mixer());
    emit ticked();
}

QSize PlayMode::deviceSize() const {
    return {m_viewport->deviceSize().x, m_viewport->deviceSize().y};
}

hud::Layout PlayMode::layout() const {
    const Settings& settings = m_world.settings();
    return hud::layOut({deviceSize(), m_viewport->devicePixelRatioF(), settings.canvas,
                        static_cast<int>(settings.skills.size()), m_touch, m_options.hudScale / 100.0});
}

Picture PlayMode::picture() {
    if (!m_scene) {
        return {};
    }
    const bool isModel = m_options.model && !m_world.settings().hero.model.empty();
    const Image model = isModel ? m_viewport->models().draw(posedModel(m_world), m_art.palette) : Image();
    m_frame = m_scene->draw(isModel ? &model : nullptr);
    const hud::Layout places = layout();
    return {&m_frame,
            &m_art.palette,
            {places.world.x(), places.world.y()},
            static_cast<double>(places.scale),
            m_options.shakes ? m_scene->effects().shake() : glm::ivec2(0)};
}

void PlayMode::paintOver(QPainter& painter) {
    if (m_scene) {
        paintHud(painter);
    } else {
        hud::TitleView::Menu menu = m_titleMenu.view();
        // The campaign's own line names the usual keys.
        if (m_usesPad || !m_options.keys.isUsual()) {
            menu.hint = tr("Move: %1 · Attack: %2 · Skills: %3 · Interact: %4")
                            .arg(m_names.move, m_names.attack, m_names.skills, m_names.interact);
        }
        m_title.paint(painter, deviceSize(), m_titleTicks, menu);
    }
    if (m_cover) {
        m_cover(painter);
    }
}

void PlayMode::paintHud(QPainter& painter) {
    const hud::Layout places = layout();
    hud::Moment moment{.model = hudOf(m_world, m_frame.view),
                       .toasts = m_scene->toasts().shown(),
                       .tick = m_world.tick,
                       .cursor = m_input.cursor(),
                       .padDirection = m_input.padDirection(),
                       .attackHeld = m_input.isAttackButtonHeld(),
                       .banner = isPaused() && !m_cover ? tr("Paused").toStdString() : std::string(),
                       .hint = hint(),
                       .hasMenu = m_hasMenu};
    moment.model.hero.hpTrail = std::max(moment.model.hero.hpShare, m_scene->gauges().ofHero());
    for (qsizetype slot = 0; slot < m_names.skillKeys.size(); ++slot) {
        SkillButton& button = moment.model.skills.at(slot);
        button.binding =
            m_names.skillKeys[slot] != qstr(button.key) ? m_names.skillKeys[slot].toStdString() : "";
    }
    for (const Rect character : m_scene->characterBounds()) {
        const glm::ivec2 corner = (character.min - m_frame.view.min) * places.scale;
        const glm::ivec2 size = character.size() * places.scale;
        moment.characters.push_back(
            QRect(corner.x, corner.y, size.x, size.y).translated(places.world.topLeft()) & places.world);
    }
    hud::paintCaptions(painter, m_frame, places.world.topLeft(), places.scale);
    m_hud.paint(painter, places, moment);
}

void PlayMode::notice(const QEvent& event) {
    const auto* pad = dynamic_cast<const PadEvent*>(&event);
    if (event.type() == QEvent::TouchBegin) {
        m_touch = true;
        m_usesPad = false;
    } else if (event.type() == QEvent::KeyPress) {
        m_options.keys.learnName(dynamic_cast<const QKeyEvent&>(event));
        m_touch = m_alwaysTouch;
        m_usesPad = false;
    } else if (pad != nullptr && (pad->now.held.any() || pad->now.pads == 0)) {
        m_usesPad = pad->now.pads > 0;
        m_touch = m_alwaysTouch;
    } else {
        return;
    }
    nameControls();
}

bool PlayMode::handle(QEvent& event) {
    if (m_cover) {
        return false;
    }
    notice(event);
    if (!m_scene) {
        return handleOnTitle(event);
    }
    const Controls controls = layout().controls;
    const qreal ratio = m_viewport->devicePixelRatioF();
    const auto* pointer = dynamic_cast<const QPointerEvent*>(&event);
    const auto pressesMenu = [&](const QEventPoint& point) {
        return point.state() == QEventPoint::Pressed &&
               controls.menu.contains((point.position() * ratio).toPoint());
    };
    if (m_hasMenu &&
        (asksToPause(event) || (pointer != nullptr && std::ranges::any_of(pointer->points(), pressesMenu)))) {
        emit menuWanted();
        return true;
    }
    return m_input.handle(event, controls, ratio);
}

QRectF PlayMode::titleButton(int button) const {
    return hud::TitleView::placeOfButton(deviceSize(), button);
}

/// The press that starts the game never reaches the player's input, so it is no attack.
bool PlayMode::handleOnTitle(QEvent& event) {
    using enum TitleMenu::Choice;
    const auto choice =
        m_titleMenu.handle(event, m_options.keys, deviceSize(), m_viewport->devicePixelRatioF());
    if (choice == Options) {
        emit menuWanted();
    } else if (choice != None) {
        begin(choice == Continue).beginTransition();
    }
    // A touch that is left untaken comes again as a click.
    return choice != None || event.type() == QEvent::TouchBegin;
}

} // namespace sf
