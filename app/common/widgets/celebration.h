#pragma once

class QWidget;

namespace gridwright {

/// Throws confetti over a widget for a moment, unless motion is turned off. It takes no input.
void celebrate(QWidget* over);

} // namespace gridwright
