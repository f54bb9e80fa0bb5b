#pragma once

#include "app/battleships/checking/picture_check.h"

namespace gridwright::battleships {

/// How the check of a picture stands, with what to do next.
struct CheckSummary {
    QString headline;
    QString detail;
};

CheckSummary checkSummaryOf(const PictureCheck& check);
/// "2 doubts to check".
QString doubtsHeadingOf(const PictureCheck& check);
/// For the status line.
QString checkStatusOf(const PictureCheck& check);

} // namespace gridwright::battleships
