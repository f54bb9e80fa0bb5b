#pragma once

#include <opencv2/imgproc.hpp>

// OpenCV 5 has hulls, boxes and transforms in a module of their own.
#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif
