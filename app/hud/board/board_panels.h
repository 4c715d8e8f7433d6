#pragma once

#include "app/hud/style.h"

// Each part of the HUD of a game on a board: what it says, and its picture. Each is comparable, so it is
// repainted only when it changes. Sizes are in units, of `unit` device pixels each.

namespace sf::hud {

struct IconLine {
    std::string icon;
    QString words;
    QString more; ///< In smaller letters, under the words.

    bool operator==(const IconLine&) const = default;
};

struct Gauge {
    QString label;
    int now = 0;
    int most = 0;
    int after = 0; ///< What is foreseen.

    bool operator==(const Gauge&) const = default;
};

struct Status {
    IconLine hero;
    Gauge hp;
    std::optional<Gauge> mp;
    IconLine credits;
    IconLine diamonds;
    std::vector<std::string> skills; ///< Their icons.
    std::vector<IconLine> blessings;

    bool operator==(const Status&) const = default;
};

/// The floor, and whatever is pointed at.
struct Dossier {
    QString chapter;
    QString floor;
    QString objective;
    QString subject;
    QString advice;
    std::optional<Gauge> hp;

    bool operator==(const Dossier&) const = default;
};

struct TurnSign {
    QString words;
    std::vector<std::pair<QString, bool>> parts; ///< Of the hero's turn, and whether each is left.
    bool isAlarm = false;

    bool operator==(const TurnSign&) const = default;
};

/// Something to press.
struct Tile {
    enum class Form : std::uint8_t { Button, Square, Card };

    Form form = Form::Button;
    QString title;
    QString text;
    QString footer; ///< A price, a cost or a count.
    std::string icon;
    QString key;
    bool isEnabled = true;
    bool isChosen = false;
    bool isLit = false;

    bool operator==(const Tile&) const = default;
};

// The first two are as tall as they need to be.
[[nodiscard]] QImage paintStatus(const Status& status, const Art& art, qreal width, qreal unit);
[[nodiscard]] QImage paintDossier(const Dossier& dossier, qreal width, qreal unit);
[[nodiscard]] QImage paintTurn(const TurnSign& turn, QSizeF size, qreal unit);
[[nodiscard]] QImage paintTile(const Tile& tile, const Art& art, QSizeF size, qreal unit);
[[nodiscard]] QImage paintHeading(const QString& title, const QString& words, QSizeF size, qreal unit);
/// A box that waits, with the first `typed` characters of its text.
[[nodiscard]] QImage paintBox(const IconLine& box, qsizetype typed, const Art& art, QSizeF size, qreal unit);
[[nodiscard]] QImage paintChevron(qreal unit);

} // namespace sf::hud
