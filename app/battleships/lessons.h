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

/// The board that teaches a technique, from resources/library/lessons/ID.gridwright, under its name and lesson.
Result<formats::Entry> lessonOn(Technique technique);

} // namespace gridwright::battleships
