#pragma once

class QString;
class QWidget;

namespace sf {

class Document;

void askToImportMap(QWidget* parent, Document& document);
/// Asks only how.
void askToImportMapAt(QWidget* parent, Document& document, const QString& path);
/// A zone is open.
void askToExportZone(QWidget* parent, Document& document);

} // namespace sf
