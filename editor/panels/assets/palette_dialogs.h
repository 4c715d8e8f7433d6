#pragma once

#include "editor/document/document.h"

class QWidget;

// Each way to change the campaign's palette ends in a preview of every picture, and is one step in the
// history.

namespace sf {

void askToDerivePalette(QWidget* parent, Document& document);
void askToImportPalette(QWidget* parent, Document& document);
void askToChangeEntry(QWidget* parent, Document& document, Index entry);
void askToExportPalette(QWidget* parent, const Document& document);

} // namespace sf
