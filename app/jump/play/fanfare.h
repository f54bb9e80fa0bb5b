#pragma once

#include <QString>

class QWidget;

namespace gridwright::jump {

/// Lays a result over a widget for a moment, and lights its stars one by one, unless motion is turned off. It takes no
/// input. Returns the overlay, which deletes itself, or null.
QWidget* showFanfare(QWidget* over, int stars, const QString& headline, const QString& detail);

} // namespace gridwright::jump
