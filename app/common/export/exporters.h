#pragma once

#include "app/common/export/picture.h"

/// Exports are in the light theme, and may run on a worker thread. One that is stopped returns what must be discarded.
namespace gridwright {

/// Filled with the colour of paper. Throws std::bad_alloc where Qt would give a null image.
QImage blankImage(QSize size);
/// A picture at `sharpness` pixels to each unit of `size`.
QImage rasterOf(const Picture& picture, QSize size, qreal sharpness, bool titled);
/// With its title, and sharp on any screen.
QImage imageOf(const Picture& picture);
QByteArray pngOf(const Picture& picture);
QByteArray svgOf(const Picture& picture);

/// In at most `mostGifFrames` frames. Empty if it fails. If time runs out, it ends early on a frame that says so.
QByteArray gifOf(const Walkthrough& walkthrough, const Control& control = {});

} // namespace gridwright
