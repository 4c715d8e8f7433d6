#pragma once

class QWidget;

// The docks' contents. Each follows the workbench and its document, which must outlive it, and knows
// no other panel.

namespace sf {

class Workbench;

[[nodiscard]] QWidget* makeZonesPanel(Workbench& bench);
[[nodiscard]] QWidget* makeObjectsPanel(Workbench& bench);
[[nodiscard]] QWidget* makeCatalogPanel(Workbench& bench);
[[nodiscard]] QWidget* makeInspectorPanel(Workbench& bench);
[[nodiscard]] QWidget* makeCampaignPanel(Workbench& bench);
[[nodiscard]] QWidget* makeWorldPanel(Workbench& bench);
[[nodiscard]] QWidget* makeConflictsPanel(Workbench& bench);
[[nodiscard]] QWidget* makeHistoryPanel(Workbench& bench);

} // namespace sf
