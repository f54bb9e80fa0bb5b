#pragma once

#include "gridwright/core.h"

#include <QImage>

namespace gridwright {

inline constexpr qint64 maxPicturePixels = 50'000'000;

/// Whether bytes begin as a picture or a PDF does, and so are no text. `decodePicture` reads or refuses those.
bool isPicture(const QByteArray& bytes);
/// A PNG, a JPEG or the first frame of a GIF, turned upright as its camera noted. A refusal says what to do.
Result<QImage> decodePicture(const QByteArray& bytes);
/// What keeps a picture of this size from being read.
std::optional<Error> problemWithPicture(QSize size);

} // namespace gridwright
