#pragma once

#include "editor/analysis/playtest/pilot.h"
#include "editor/analysis/tactics/outfitting.h"

namespace sf::proof {
class Guide;
struct Position;
} // namespace sf::proof

namespace sf::tactics {

/// The bot of the tactics rules. It fights whatever it can get at; then it gathers, prays, listens and shops,
/// and goes the way that the proof found. Its seed decides its build and how often it fails to look ahead.
class Tactician final : public Pilot {
public:
    Tactician(std::shared_ptr<const proof::Guide> guide, std::uint64_t seed, Care care);

    [[nodiscard]] World newGame() const override;
    [[nodiscard]] Input play(const World& world) override;
    [[nodiscard]] bool isClearing() const override { return m_isClearing; }
    [[nodiscard]] const std::string& despair() const override { return m_despair; }
    [[nodiscard]] std::string build() const override;
    [[nodiscard]] std::vector<std::string> skills(const World& world) const override;

private:
    [[nodiscard]] Order decide(const World& world);
    [[nodiscard]] Order fight(const World& world);
    [[nodiscard]] std::optional<Order> runErrand(const World& world, const proof::Position& position);
    [[nodiscard]] Order followGuide(const World& world, const proof::Position& position);
    [[nodiscard]] proof::Position positionIn(const World& world) const;

    std::shared_ptr<const proof::Guide> m_guide;
    std::uint64_t m_seed;
    Care m_care;
    Leaning m_leaning;
    int m_slips;                                          ///< In percent of its turns.
    std::set<std::pair<std::string, std::string>> m_used; ///< By zone and id.
    bool m_isClearing = false;
    int m_lastBlow = 0;  ///< The turn in which an enemy was last hurt.
    int m_sinceNews = 0; ///< Orders since a rule ran or an enemy was hurt.
    std::string m_despair;
};

} // namespace sf::tactics
