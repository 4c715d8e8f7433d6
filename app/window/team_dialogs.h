#pragma once

class QWidget;

namespace sf {

class Document;
class Recovery;

/// Offers the edits that a crash left of the open campaign, if there are any.
void offerRecovery(QWidget* parent, Recovery& recovery);
/// Sets the merge driver up, and says how that went.
void setUpGit(QWidget* parent, Document& document);

} // namespace sf
