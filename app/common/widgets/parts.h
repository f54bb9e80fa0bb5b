#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QCheckBox;
class QKeyEvent;
class QSpinBox;

/// The small pieces that panels are built from. A role selects a look in the style sheet.
namespace gridwright {

namespace settings {
struct Switch;
}

template <class Widget>
Widget* withRole(Widget* widget, const char* role) {
    widget->setProperty("role", role);
    return widget;
}
/// Sets a property that the style sheet reads, on a widget that may be on show.
void restyle(QWidget* widget, const char* property, const QVariant& value);

/// Hiding the widget then moves nothing else.
void keepRoomFor(QWidget* widget);

/// Labels never take their text for markup: it may be a user's.
QLabel* label(const QString& text = {}, const char* role = "");
/// A label that wraps, and never widens its panel.
QLabel* paragraph(const QString& text = {}, const char* role = "");
/// Sets a label's text, and hides it while it has none.
void showText(QLabel* target, const QString& text);
/// Sets a headline number, in smaller type if it is long.
void showFigure(QLabel* target, const QString& text);
/// Text for a tooltip, which Qt would otherwise inspect for markup.
QString plainToolTip(const QString& text);
/// Text for a tab or a menu, where an ampersand would mark a shortcut.
QString plainMenuText(QString text);

/// Whether it is pressed without Ctrl, Alt or Meta. Ctrl with Alt is how some keyboards type a character, and so is
/// plain.
bool isPlain(const QKeyEvent& event);
bool isEnter(const QKeyEvent& event);
/// Outside a dialog, Qt presses the highlighted button only for Space. Returns whether this key has pressed one.
bool pressFocusedButton(const QKeyEvent& event);
/// Has the field that is being typed in report its value, as it would on losing the focus. Buttons and shortcuts leave
/// the focus where it is, and so call this first.
void finishTyping();

/// A click leaves the keyboard on the board.
QPushButton* button(const QString& text, const std::function<void()>& action, const QString& tip = {},
                    const char* role = "");
QCheckBox* checkBox(const QString& text, bool checked, const std::function<void(bool)>& toggled);
/// A box that shows and keeps a setting.
QCheckBox* checkBox(const QString& text, const settings::Switch& setting, const std::function<void()>& toggled);
/// It reports a typed number only once that is complete.
QSpinBox* spinBox(const QString& name, int least, int most, const std::function<void(int)>& changed = {});
/// Sets a value without reporting it.
void showValue(QSpinBox* box, int value);

/// A null entry is a stretch.
QWidget* row(const std::vector<QWidget*>& widgets);
QWidget* column(const std::vector<QWidget*>& widgets);
QFrame* card(const std::vector<QWidget*>& widgets);

} // namespace gridwright
