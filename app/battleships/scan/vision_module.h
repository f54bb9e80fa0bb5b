#pragma once

#include "vision/sighting.h"

#include <QImage>

namespace gridwright::battleships {

/// Asks the module that holds OpenCV and Tesseract what a picture shows, and loads it if this is the first time.
/// `request` needs no pixels.
Result<std::vector<vision::Sighting>> sightingsIn(const QImage& picture, vision::Request request,
                                                  const Control& control);

} // namespace gridwright::battleships
