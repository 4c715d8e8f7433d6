#pragma once

#include "editor/analysis/playtest/playtest.h"

#include <QTreeWidget>

namespace sf {

/// A row of bars for each zone: its pressure, and beside that what the bot measured.
class ZoneChart final : public QTreeWidget {
public:
    enum Column : std::uint8_t { Name, Pressure, Measured, Seconds, Damage, Defeats };

    ZoneChart();

    /// With `isStale`, the bot's figures are from before the last edit, and are greyed.
    void setFigures(const std::vector<ZoneFigures>& zones, bool hasRuns, bool isStale);
    [[nodiscard]] static std::string zoneOf(const QTreeWidgetItem& row);
};

} // namespace sf
