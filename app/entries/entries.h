#pragma once

#include "app/common/export/picture.h"
#include "app/common/game_info.h"
#include "app/common/native_text.h"

#include <QJsonObject>

/// What the window and the commands do with a puzzle of any game. Each call goes by `std::visit` to the overload in
/// that game's entry.h, so a new alternative of `Entry::puzzle` does not compile until it has them all.
namespace gridwright {

class GamePage;
struct Answer;
struct CountRequest;
struct JudgeRequest;
using formats::Entry;

/// In the order of the alternatives of `Entry::puzzle`, which is that of the library.
std::vector<GameInfo> allGames();
std::vector<GameInfo> gamesByName();

GameInfo gameOf(const Entry& entry);

/// What keeps a half-finished puzzle from being solved.
std::optional<Error> problemWith(const Entry& entry);
/// Its own title, or else the name of its game.
QString titleOf(const Entry& entry);
/// The text that tells one puzzle's progress from another's.
QByteArray identityOf(const Entry& entry);
/// Whether its note gives it away, and so has to wait until it has been solved.
bool noteSpoils(const Entry& entry);
GamePage* makePage(const Entry& entry);

QSize gridSizeOf(const Entry& entry);
Picture barePictureOf(const Entry& entry);
/// A stored game as it stands, or the bare puzzle if that is no game on it.
Picture playedPictureOf(const Entry& entry, const QJsonObject& game);
/// The solution or the best route. Where there is none to show, the facts line says why.
Picture solvedPictureOf(const Entry& entry, const Control& control);
/// The solution told as slides. The puzzle must have no problem.
Walkthrough walkthroughOf(const Entry& entry, const Control& control);

Summary summaryOf(const Entry& entry, const Control& control);
std::optional<bool> agreesWithFile(const Entry& entry, const Control& control);

/// What the commands of these names print. The puzzle must have no problem.
Answer solveAnswer(const Entry& entry, const Control& control);
Answer explainAnswer(const Entry& entry, bool asJson, const Control& control);
Result<Answer> countAnswer(const Entry& entry, const CountRequest& request, const Control& control);
/// Only Jump is a contest problem. The answer has given up if it was stopped, and differs unless it is `accepted`.
Result<Answer> judgeAnswer(const JudgeRequest& request, const Control& control);

} // namespace gridwright
