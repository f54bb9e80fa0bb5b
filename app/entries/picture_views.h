#pragma once

#include <string>

namespace gridwright {

class PictureView;

/// The `GameInfo::id` of the only game that is read from pictures, and the view in which that is done.
std::string gameOfPictures();
PictureView* makePictureView();

} // namespace gridwright
