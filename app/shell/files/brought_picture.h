#pragma once

#include <QImage>
#include <variant>

class QMimeData;
class QUrl;

/// Pictures in what is pasted or dropped.
namespace gridwright {

/// Whether there is a picture, and no file of which it may be only the icon. It fetches no image data.
bool holdsPicture(const QMimeData& data);
/// Whether it also has several lines of text, as the cells of a spreadsheet do. Those are then tried first.
bool holdsLinesOfText(const QMimeData& data);
/// The bytes of its file where those are offered, so that decoding is left to the worker.
std::variant<QByteArray, QImage> pictureIn(const QMimeData& data);

/// The file that a `data:` link spells out, or nothing for any other link.
QByteArray bytesInLink(const QUrl& link);
/// Whether a link ends as the name of a picture does.
bool namesPicture(const QUrl& link);

} // namespace gridwright
