#pragma once

#include "app/common/export/picture.h"

class QPagedPaintDevice;

/// Exports are in the light theme, and may run on a worker thread. One that is stopped returns what must be discarded.
namespace gridwright {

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

/// Empty if it fails.
QByteArray gifOf(const Walkthrough& walkthrough, const Control& control = {});
/// A page that needs no other file.
QByteArray htmlOf(const std::vector<Walkthrough>& walkthroughs, const Control& control = {});

} // namespace gridwright
