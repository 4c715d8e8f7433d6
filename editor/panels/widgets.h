#pragma once

#include <QIcon>

#include <functional>

class QAbstractItemView;
class QDialog;
class QDialogButtonBox;
class QLabel;
class QLayout;
class QLineEdit;
class QToolButton;
class QWidget;

// Small pieces that every panel is built from.

namespace sf {

[[nodiscard]] QIcon icon(const QString& name);

/// A wrapping label that never takes its text for markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
/// The same, in a quieter colour, for saying what to do next.
[[nodiscard]] QLabel* hintLabel(const QString& text = {});
/// People's text, made safe for a tooltip.
[[nodiscard]] QString plainTip(const QString& text);
/// People's text, made safe for a button or a menu, where `&` would mark a shortcut.
[[nodiscard]] QString plainCaption(QString text);

[[nodiscard]] QToolButton* toolButton(const QString& iconName, const QString& tip,
                                      const std::function<void()>& action);
[[nodiscard]] QLineEdit* searchBox(const QString& placeholder);
/// Widgets side by side; a null is a stretch.
[[nodiscard]] QWidget* rowOf(std::initializer_list<QWidget*> widgets);
/// Fills `panel` with widgets one above another.
void stackIn(QWidget* panel, std::initializer_list<QWidget*> widgets);

/// Shows `text` in the middle of a view while it has no rows.
void sayWhenEmpty(QAbstractItemView* view, const QString& text);

/// Adds an accepting button with this text, and Cancel, to the bottom of a dialog.
QDialogButtonBox* addButtons(QDialog& dialog, const QString& accept);

/// Takes in a field that is still being typed, as leaving it would.
void finishTyping();

/// What to say under an answer as it is typed, and whether it may be given.
using Vetting = std::function<std::pair<QString, bool>(const QString& answer)>;
/// One line, trimmed; empty if the question is cancelled.
[[nodiscard]] QString askForText(QWidget* parent, const QString& title, const QString& question,
                                 const QString& text = {}, const Vetting& vet = {});

void tell(QWidget* parent, const QString& heading, const QString& detail);
/// Asks whether to do what `verb` says. Cancel is the default.
[[nodiscard]] bool confirm(QWidget* parent, const QString& question, const QString& detail,
                           const QString& verb);

} // namespace sf
