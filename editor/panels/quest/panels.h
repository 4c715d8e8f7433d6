#pragma once

class QWidget;

// The docks and controls for quests. Each follows the workbench, which must outlive it.

namespace sf {

class Workbench;

[[nodiscard]] QWidget* makeQuestPanel(Workbench& bench);
[[nodiscard]] QWidget* makeProblemsPanel(Workbench& bench);
[[nodiscard]] QWidget* makePlaytestPanel(Workbench& bench);
/// Chooses the step at which the viewport shows the zone.
[[nodiscard]] QWidget* makeStatePicker(Workbench& bench);

// The Quest dock's pages.
[[nodiscard]] QWidget* makeStepsPage(Workbench& bench);
[[nodiscard]] QWidget* makeGraphPage(Workbench& bench);
[[nodiscard]] QWidget* makeFlagsPage(Workbench& bench);
[[nodiscard]] QWidget* makeLivePage(Workbench& bench);

/// True on a panel that is of use while the game runs. It must leave the keyboard to the game.
inline constexpr const char* worksInPlayProperty = "worksInPlay";

} // namespace sf
