#pragma once

#include "gridwright/proof.h"

#include <QJsonObject>

namespace gridwright::battleships {

/// The pages that Solve shows of a proof, as resources/web/battleships/proof.js reads them. Once the time has run out,
/// or there are `mostPages`, each further step has one page in place of its parts, and the verdict says so.
QJsonObject webProofOf(const Puzzle& puzzle, const Proof& proof, const Control& control, int mostPages = 10'000);

} // namespace gridwright::battleships
