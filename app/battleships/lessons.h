#pragma once

#include "gridwright/formats.h"
#include "gridwright/proof.h"

#include <QString>

namespace gridwright::battleships {

/// What people are told of a technique.
struct TechniqueText {
    QString name;
    /// How it works in general.
    QString lesson;
};

TechniqueText textOf(Technique technique);

/// The course's `Series::path`.
inline constexpr const char* coursePath = ":/library/course.gridwright";

/// The board on which the rules are learnt.
Result<formats::Entry> firstLesson();
/// The two boards of resources/library/lessons/ID.gridwright: the one to be solved, under the technique's name and
/// lesson; and the one on which the technique is shown.
Result<formats::Entry> lessonOn(Technique technique);
Result<formats::Entry> exampleBoardOf(Technique technique);

bool isFirstLesson(const Puzzle& puzzle);
std::optional<Technique> techniqueTaughtOn(const Puzzle& puzzle);

} // namespace gridwright::battleships
