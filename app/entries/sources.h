#pragma once

#include "gridwright/formats.h"

#include <QByteArray>
#include <QString>

namespace gridwright {

/// Text in any format, or a picture. Marks that a player made on a board in a picture are left out, with a doubt.
Result<formats::Collection> readTextOrPicture(const QByteArray& bytes);
/// Whether a command-line argument is a link or a game ID, and not the name of a file.
bool isPuzzleText(const QString& argument);

} // namespace gridwright
