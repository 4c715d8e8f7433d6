#pragma once

#include "app/devices/player_input.h"
#include "app/devices/speaker.h"
#include "app/hud/hud.h"
#include "app/hud/title_view.h"
#include "app/viewport/viewport.h"
#include "app/window/autosave.h"
#include "app/window/game_options.h"
#include "game/action/game.h"
#include "game/action/ticks.h"
#include "game/scene/play_scene.h"
#include "game/sound/sound_bank.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sf {

struct PlayOptions {
    bool skipTitle = false;
    bool touch = false;                       ///< Shows the touch controls whatever the machine has.
    std::function<Input(const World&)> pilot; ///< Plays in place of the person, if there is one.
    QString saveFile; ///< Empty for a game that is not saved, as the editor's are not.
};

/// The game in a viewport, for as long as this lives.
class PlayMode final : public QObject, public ViewportMode {
    Q_OBJECT

public:
    /// `world` is a game that has just been started. The caller gives the mode to the viewport.
    PlayMode(Viewport& viewport, World world, Art art, const PlayOptions& options);
    ~PlayMode() override;

    [[nodiscard]] bool isOnTitle() const { return !m_scene; }
    [[nodiscard]] bool isPaused() const { return !m_timer.isActive(); }
    void setPaused(bool paused);
    /// Plays one tick with the input that is held.
    void tick();
    /// Does nothing on the title screen.
    void save();
    [[nodiscard]] const GameOptions& options() const { return m_options; }
    void setOptions(const GameOptions& options);
    /// What is painted over the HUD in place of the word that says it is paused. Held keys are let go.
    void setCover(std::function<void(QPainter&)> cover);

    [[nodiscard]] const World& world() const { return m_world; }
    /// Null on the title screen.
    [[nodiscard]] const PlayScene* scene() const { return m_scene ? &*m_scene : nullptr; }
    [[nodiscard]] hud::Layout layout() const;
    /// Where a button of the title screen is, in device pixels.
    [[nodiscard]] QRectF titleButton(int button) const;
    [[nodiscard]] Mixer& mixer() { return m_speaker.mixer(); }

    [[nodiscard]] Picture picture() override;
    void paintOver(QPainter& painter) override;
    bool handle(QEvent& event) override;

signals:
    /// The world has played a tick.
    void ticked();

private:
    void begin(bool continues = false);
    [[nodiscard]] hud::TitleView::Menu titleMenu() const;
    void chooseOnTitle(int button);
    bool handleOnTitle(QEvent& event);

    Viewport* m_viewport;
    Art m_art;
    World m_world;
    std::optional<PlayScene> m_scene;
    Frame m_frame;
    hud::Hud m_hud;
    hud::TitleView m_title;
    long long m_titleTicks = 0;
    std::optional<int> m_titleChoice; ///< The button that is lit.
    bool m_isAskingAgain = false;     ///< New Game was chosen once, over a save.
    Autosave m_autosave;
    PlayerInput m_input;
    std::function<Input(const World&)> m_pilot;
    bool m_alwaysTouch;
    bool m_touch;
    GameOptions m_options;
    std::function<void(QPainter&)> m_cover;
    SoundBank m_sounds;
    Speaker m_speaker;
    FixedStep m_steps;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_played{};
    QTimer m_timer;
};

} // namespace sf
