#pragma once

#include "app/common/export/picture.h"

namespace gridwright {

/// It bounds the time, the size and the memory that an animation takes.
inline constexpr int mostGifFrames = 120;

struct GifFrame {
    int slide = 0;
    /// How far the slide's movements have come.
    double fraction = 1;
    /// How long it stands.
    int hundredths = 0;
    /// How many slides directly before this one have no frame.
    int skipped = 0;
};

/// The first and the last slide always have one. To keep within `most`, which is at least 2, it gives up the motion
/// between slides, then the longest of the deepest cases, and only then slides at even intervals.
std::vector<GifFrame> framesOf(const std::vector<Walkthrough::Slide>& slides, int most = mostGifFrames);

} // namespace gridwright
