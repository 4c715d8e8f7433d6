#pragma once

#include "editor/tools/workbench.h"

class QWidget;

// What a designer does to a zone as a whole. All but the first act on the open zone, if there is one.

namespace sf {

void askForNewZone(QWidget* parent, Workbench& bench);
void askToDuplicateZone(QWidget* parent, Workbench& bench);
/// Its name, id, size and theme.
void askToReshapeZone(QWidget* parent, Workbench& bench);
void askToDeleteZone(QWidget* parent, Workbench& bench);
void showZoneUsages(QWidget* parent, Workbench& bench);

} // namespace sf
