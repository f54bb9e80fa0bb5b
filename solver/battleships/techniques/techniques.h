#pragma once

#include "solver/battleships/techniques/findings.h"

/// The direct techniques, simplest first. Each may assume that those before it have nothing to say.
namespace gridwright::battleships::techniques {

void brokenRules(const Survey& survey, Findings& out);
void lineFull(const Survey& survey, Findings& out);
void lineForced(const Survey& survey, Findings& out);
void noTouching(const Survey& survey, Findings& out);
void endPiece(const Survey& survey, Findings& out);
void blockedMiddle(const Survey& survey, Findings& out);

void brokenFleet(const Survey& survey, Findings& out);
void cap(const Survey& survey, Findings& out);
void noOverlongJoin(const Survey& survey, Findings& out);
void mustGrow(const Survey& survey, Findings& out);
void lengthUsedUp(const Survey& survey, Findings& out);
void smallGap(const Survey& survey, Findings& out);
void hiddenCounts(const Survey& survey, Findings& out);

void onlyBerths(const Survey& survey, Findings& out);
void onlyCover(const Survey& survey, Findings& out);
void noShipFits(const Survey& survey, Findings& out);

void overlap(const Survey& survey, Findings& out);
void sharedDiagonals(const Survey& survey, Findings& out);
void confinedShip(const Survey& survey, Findings& out);
void neighbouringLines(const Survey& survey, Findings& out);
void submarineAccounting(const Survey& survey, Findings& out);
void starvedLine(const Survey& survey, Findings& out);
void linePatterns(const Survey& survey, Findings& out);

} // namespace gridwright::battleships::techniques
