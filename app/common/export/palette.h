#pragma once

#include <QImage>

namespace gridwright {

/// A 32-bit image in the 255 colours that cover most of it. Boards are flat colours and the edges between them, so this
/// needs no dithering, and the flat colours come out the same in every frame; Qt's own conversion keeps neither
/// promise.
QImage inPalette(const QImage& image);

} // namespace gridwright
