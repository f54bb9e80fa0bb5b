#pragma once

#include <QStringList>

/// What turns the contest's class into a program that reads a level and prints the answer.
namespace gridwright::jump::harness {

/// Comes before the answer, so that the class may print what it likes, as it may in the contest.
inline constexpr const char* answerMark = "\n[gridwright answer] ";
inline constexpr const char* className = "JumpingOnTheGrid";

/// That of `CXX`, or the first of the usual ones that is installed. Empty if there is none.
QStringList systemCompiler();

/// Writes the harness to a folder, and returns the arguments with which a compiler makes `program` of it and the
/// source. Empty if it cannot be written.
QStringList prepare(const QString& source, const QString& folder, const QString& program);

} // namespace gridwright::jump::harness
