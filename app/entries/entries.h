#pragma once

#include "app/common/export/picture.h"
#include "gridwright/formats.h"

/// What the window and the commands do with a puzzle of either game.
namespace gridwright {

using formats::Entry;

inline const jump::Level* levelIn(const Entry& entry) { return std::get_if<jump::Level>(&entry.puzzle); }
inline const battleships::Puzzle* boardIn(const Entry& entry) {
    return std::get_if<battleships::Puzzle>(&entry.puzzle);
}

/// What keeps a half-finished puzzle from being solved.
std::optional<Error> problemWith(const Entry& entry);
/// Its own title, or else the name of its game.
QString titleOf(const Entry& entry);
QByteArray identityOf(const Entry& entry);
/// A native file of this puzzle alone. Two entries are the same if these are.
std::string nativeText(const Entry& entry);

Picture barePictureOf(const Entry& entry);
/// The solution or the best route. Where there is none to show, the facts line says why.
Picture solvedPictureOf(const Entry& entry, const Control& control);
Walkthrough walkthroughOf(const Entry& entry, const Control& control);

/// A puzzle's verdict in a few words, such as its rank or its par.
struct Summary {
    QString text;
    /// Absent unless the file states an answer and ours is known.
    std::optional<bool> agrees;
};
Summary summaryOf(const Entry& entry, const Control& control);
std::optional<bool> agreesWithFile(const Entry& entry, const Control& control);

} // namespace gridwright
