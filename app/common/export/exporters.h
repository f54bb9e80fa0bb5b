#pragma once

#include "app/common/export/picture.h"

class QPagedPaintDevice;

/// Exports are in the light theme, and may run on a worker thread. One that is stopped returns what must be discarded.
namespace gridwright {

/// Filled with the colour of paper. Throws std::bad_alloc where Qt would give a null image.
QImage blankImage(QSize size);
/// A picture at `sharpness` pixels to each unit of `size`.
QImage rasterOf(const Picture& picture, QSize size, qreal sharpness, bool titled);
QByteArray pngOf(const Picture& picture);
QByteArray svgOf(const Picture& picture);

/// Puzzles, several to a page, and then on pages of their own any solutions.
struct Booklet {
    std::vector<Picture> puzzles;
    std::vector<Picture> solutions;
};
bool print(const Booklet& booklet, QPagedPaintDevice& device, const Control& control = {});
QByteArray pdfOf(const Booklet& booklet, const Control& control = {});

/// Empty if it fails. If time runs out, it ends early on a frame that says so.
QByteArray gifOf(const Walkthrough& walkthrough, const Control& control = {});

/// One puzzle's part of a web page. If time runs out, it says so and tells the remaining steps in words alone.
QByteArray htmlPartOf(const Walkthrough& walkthrough, const Control& control = {});
/// A page that needs no other file.
QByteArray htmlPageOf(const QString& title, const std::vector<QByteArray>& parts);

} // namespace gridwright
