#pragma once

#include "app/common/answer.h"
#include "app/common/export/picture.h"
#include "app/common/game_info.h"

#include <type_traits>

namespace gridwright {
class GamePage;
namespace print {
struct Primer;
struct Printable;
} // namespace print
} // namespace gridwright

/// All that the rest of the program asks of this game. Every game has the same overloads, and app/entries/entries.h
/// says what each is for. Where there is an `entry`, it is the one that holds the puzzle.
namespace gridwright::battleships {

GameInfo infoOf(std::type_identity<Puzzle> game);

QString untitledNameOf(const Puzzle& puzzle);
QByteArray identityOf(const Puzzle& puzzle);
GamePage* pageOf(const Puzzle& puzzle, const formats::Entry& entry);

Picture barePictureOf(const Puzzle& puzzle, const About& about);
Picture playedPictureOf(const Puzzle& puzzle, const About& about, const QJsonObject& stored);
Picture solvedPictureOf(const Puzzle& puzzle, const About& about, const Control& control);
Walkthrough walkthroughOf(const Puzzle& puzzle, const About& about, const Control& control);
Summary summaryOf(const Puzzle& puzzle, const formats::Entry& entry, const Control& control);
std::optional<bool> agreesWithFile(const Puzzle& puzzle, const formats::Entry& entry, const Control& control);

bool noteSpoils(const Puzzle& puzzle, const About& about);
/// For a booklet: as it is, which takes no time; solved, if it has no problem; and the rules of its game.
print::Printable printableOf(const Puzzle& puzzle);
print::Printable solvedPrintableOf(const Puzzle& puzzle, const Control& control);
print::Primer primerOf(const Puzzle& puzzle);

Answer solveAnswer(const Puzzle& puzzle, const formats::Entry& entry, const Control& control);
Answer explainAnswer(const Puzzle& puzzle, const formats::Entry& entry, bool asJson, const Control& control);
Result<Answer> countAnswer(const Puzzle& puzzle, const CountRequest& request, const Control& control);

} // namespace gridwright::battleships
