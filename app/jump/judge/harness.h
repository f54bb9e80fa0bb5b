#pragma once

#include <QStringList>

/// What turns the contest's class into a program that reads a level and prints the answer.
namespace gridwright::jump::harness {

/// Comes before the answer, so that the class may print what it likes, as it may in the contest.
inline constexpr const char* answerMark = "\n[gridwright answer] ";
inline constexpr const char* className = "JumpingOnTheGrid";

/// That of `CXX`, or the first of the usual ones that is installed. Empty if there is none.
QStringList systemCompiler();

/// Returns false if it cannot be written.
bool writeTo(const QString& folder);

/// Those with which a compiler in that folder makes `program` of the harness and the source.
QStringList argumentsFor(const QString& source, const QString& program);

} // namespace gridwright::jump::harness
