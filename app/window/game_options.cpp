#include "app/window/game_options.h"

#include <QSettings>

namespace sf {

GameOptions GameOptions::stored() {
    const QSettings settings;
    const auto percent = [&](const char* key, int least, int usual) {
        bool isNumber = false;
        const int value = settings.value(key).toInt(&isNumber);
        return isNumber ? std::clamp(value, least, 100) : usual;
    };
    const GameOptions usual;
    return {percent("game/music", 0, usual.music), percent("game/effects", 0, usual.effects),
            percent("game/speed", slowest, usual.speed),
            settings.value("game/shakes", usual.shakes).toBool()};
}

void GameOptions::store() const {
    QSettings settings;
    settings.setValue("game/music", music);
    settings.setValue("game/effects", effects);
    settings.setValue("game/speed", speed);
    settings.setValue("game/shakes", shakes);
}

} // namespace sf
