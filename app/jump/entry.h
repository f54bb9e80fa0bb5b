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
/// says what each is for. Where there is an `entry`, it is the one that holds the level.
namespace gridwright::jump {

GameInfo infoOf(std::type_identity<Level> game);

QString untitledNameOf(const Level& level);
QByteArray identityOf(const Level& level);
GamePage* pageOf(const Level& level, const formats::Entry& entry);

Picture barePictureOf(const Level& level, const About& about);
Picture playedPictureOf(const Level& level, const About& about, const QJsonObject& stored);
Picture solvedPictureOf(const Level& level, const About& about, const Control& control);
Walkthrough walkthroughOf(const Level& level, const About& about, const Control& control);
Summary summaryOf(const Level& level, const formats::Entry& entry, const Control& control);
std::optional<bool> agreesWithFile(const Level& level, const formats::Entry& entry, const Control& control);

bool noteSpoils(const Level& level, const About& about);
/// For a booklet: as it is, which takes no time; solved, if it has no problem; and the rules of its game.
print::Printable printableOf(const Level& level);
print::Printable solvedPrintableOf(const Level& level, const Control& control);
print::Primer primerOf(const Level& level);

Answer solveAnswer(const Level& level, const formats::Entry& entry, const Control& control);
Answer explainAnswer(const Level& level, const formats::Entry& entry, bool asJson, const Control& control);
Result<Answer> countAnswer(const Level& level, const CountRequest& request, const Control& control);

} // namespace gridwright::jump
