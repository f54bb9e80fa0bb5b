#pragma once

#include <vector>

class QWidget;

namespace gridwright {

/// A `row` that goes on in further lines where its panel is too narrow for one. A null entry is a stretch.
QWidget* wrappingRow(const std::vector<QWidget*>& widgets);

} // namespace gridwright
