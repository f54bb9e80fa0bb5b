#pragma once

class QWidget;

namespace gridwright {

/// For a widget on which one click brings up something else: if that click turns out to be the first of a double one,
/// the second does nothing to what has come up under the pointer.
void dropSecondClickAfter(QWidget& clicked);

} // namespace gridwright
