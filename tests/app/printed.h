#pragma once

#include <QImage>
#include <string>
#include <vector>

/// What Poppler finds in a PDF.
namespace gridwright {

/// The text of each page, with single spaces between its words.
std::vector<std::string> pagesIn(const QString& pdf);
/// Each pair of words that are printed over one another.
std::vector<std::string> overlappingWordsIn(const QString& pdf);
/// At 50 dots to the inch.
std::vector<QImage> picturesOf(const QString& pdf);
/// In black pixels.
double inkOn(const QImage& page);

} // namespace gridwright
