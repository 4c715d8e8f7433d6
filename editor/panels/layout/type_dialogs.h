#pragma once

#include "editor/tools/workbench.h"

class QWidget;

namespace sf {

/// Asks for a name and a kind, makes a type like `model`, and opens it for editing.
void askForNewType(QWidget* parent, Workbench& bench, const Type& model);
/// Edits a type beside a picture of it and its footprint. Returns its id, which may have changed.
std::string editType(QWidget* parent, Workbench& bench, const std::string& id);
void askToDeleteType(QWidget* parent, Workbench& bench, const std::string& id);
/// Edits the catalog's themes and materials.
void editGrounds(QWidget* parent, Workbench& bench);

} // namespace sf
