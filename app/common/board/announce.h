#pragma once

class QString;
class QWidget;

namespace gridwright {

/// Has a screen reader say what a widget has come to show, wherever the keyboard is. Of several texts in one turn of
/// the event loop it says the last, and none if the widget is then out of sight.
void announce(QWidget* source, const QString& text);

} // namespace gridwright
