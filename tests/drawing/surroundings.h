#pragma once

#include "look.h"

#include <QImage>

namespace gridwright::drawing {

/// The content in its margin, browser window, phone screen or printed page.
QImage surrounded(const QImage& content, const Look& look, Random& random);

} // namespace gridwright::drawing
