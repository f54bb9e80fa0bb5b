#include "app/battleships/lessons.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/exhaustive.h"

#include <QCoreApplication>

namespace gridwright::battleships {
namespace {

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
public:
    static TechniqueText textOf(Technique technique);
};

TechniqueText Lessons::textOf(Technique technique) {
    switch (technique) {
    case Technique::LineFull:
        return {tr("Line full"), tr("Once a row or column holds as many ship cells as its count says, all its other "
                                    "cells are water. Lines with a 0 are full from the start.")};
    case Technique::LineForced:
        return {tr("Line forced"),
                tr("When a line has just as many open cells as it still needs ship cells, every one of them is ship.")};
    case Technique::NoTouching:
        return {tr("No touching"), tr("Ships are straight and never touch, so the cells diagonal to any ship cell are "
                                      "water, and so is the whole ring round a submarine.")};
    case Technique::EndPiece:
        return {tr("End piece"), tr("A given end shows which way its ship runs: the cell at its flat side is ship, and "
                                    "its other sides are water.")};
    case Technique::BlockedMiddle:
        return {tr("Blocked middle"), tr("A middle piece has ship on two opposite sides. If water, the edge or a small "
                                         "count blocks one way, it lies the other way.")};
    case Technique::Cap:
        return {tr("Cap"), tr("A ship is missing until there is water at both its ends. A run of ship cells as long as "
                              "the longest missing ship cannot grow, so that water can be marked.")};
    case Technique::NoOverlongJoin:
        return {tr("No overlong join"),
                tr("A cell that would join ship cells into a run longer than any missing ship is water.")};
    case Technique::MustGrow:
        return {tr("Must grow"), tr("If all ships of a run's length are found already, the run is part of a longer "
                                    "one. With only one way open, it grows that way.")};
    case Technique::LengthUsedUp:
        return {tr("Length used up"), tr("A cell that would finish a ship of a length that is used up is water.")};
    case Technique::SmallGap:
        return {tr("Small gap"),
                tr("When the short ships are all found, a pocket too small for the shortest missing one is water.")};
    case Technique::HiddenCount:
        return {tr("Hidden count"), tr("The counts of all rows add up to the cells of the fleet, and so do those of "
                                       "all columns. What the shown counts leave over belongs to the hidden ones.")};
    case Technique::OnlyBerths:
        return {tr("Only berths"),
                tr("A berth is a place where a ship could still lie. Count the berths for one kind of ship: if there "
                   "are only as many as you have such ships left, each berth holds one.")};
    case Technique::OnlyCover:
        return {tr("Only cover"), tr("A ship cell belongs to some missing ship. List the berths that cover it: "
                                     "whatever they all agree on is certain.")};
    case Technique::NoShipFits:
        return {tr("No ship fits"), tr("A cell that no berth of any missing ship covers is water.")};
    case Technique::Overlap:
        return {tr("Overlap"), tr("When a ship's few berths lie close together, cells that all of them cover are ship, "
                                  "and cells that all of them touch are water.")};
    case Technique::SharedDiagonals:
        return {tr("Shared diagonals"), tr("If a line can spare only one of its open cells, then of any two at least "
                                           "one is ship. A cell diagonal to both is water.")};
    case Technique::ConfinedShip:
        return {tr("Confined ship"), tr("A ship whose berths all use cells of one line takes that much of its count. "
                                        "If that is all the line still needs, its other cells are water.")};
    case Technique::NeighbouringLines:
        return {tr("Neighbouring lines"), tr("A block of 2 × 2 holds at most two ship cells. Cut two adjacent lines "
                                             "into blocks: if their counts need all that room, each block is full.")};
    case Technique::SubmarineAccounting:
        return {tr("Submarine accounting"),
                tr("Some lines cannot reach their counts without submarines. If they take all that are missing, a cell "
                   "elsewhere that only a submarine could fill is water.")};
    case Technique::StarvedLine:
        return {tr("Starved line"), tr("A ship brings a ring of water with it. If that ring would leave a line too few "
                                       "cells for its count, the berth is impossible, and the others decide.")};
    case Technique::LinePatterns:
        return {tr("Line patterns"), tr("List the few ways in which the missing ships could fill one line. Whatever "
                                        "they all agree on, in the line or diagonal to it, is certain.")};
    case Technique::WhatIf:
        return {tr("What if"), tr("Suppose something and follow the direct steps. If a rule breaks, take it all back: "
                                  "the supposition was false.")};
    case Technique::EitherWay:
        return {tr("Either way"), tr("When a ship or a cell has only a few possibilities, follow each in turn. "
                                     "Whatever they all lead to is certain, whichever is true.")};
    case Technique::CasesWithinCases:
        return {tr("Cases within cases"),
                tr("When direct steps stall inside a case, split that case again. It falls when all of its own cases "
                   "do. A good place to start is a ship or a cell with few possibilities.")};
    case Technique::Search:
        return {tr("Search"),
                tr("No readable argument was found in the time allowed, so the exact solver filled in the rest.")};
    }
    noSuchValue();
}

Result<formats::Entry> boardIn(std::string_view lesson, std::size_t index, const TechniqueText& text) {
    const QString file = QString("library/lessons/%1.gridwright").arg(qs(lesson));
    const Result<QByteArray> bytes = readFile(":/" + file, formats::maxFileBytes);
    if (!bytes) return Error{"there is no resources/" + file.toStdString()};
    const auto collection = formats::read(bytes->toStdString());
    if (!collection) return collection.error();
    if (index >= collection->entries.size()) return Error{"resources/" + file.toStdString() + " needs two boards"};
    Result<formats::Entry> board = collection->entries[index];
    if (board) board->about = {text.name.toStdString(), {}, text.lesson.toStdString()};
    return board;
}

bool holds(const Result<formats::Entry>& lesson, const Puzzle& puzzle) {
    return lesson && std::get<Puzzle>(lesson->puzzle) == puzzle;
}

} // namespace

TechniqueText textOf(Technique technique) { return Lessons::textOf(technique); }

Result<formats::Entry> firstLesson() {
    return boardIn("rules", 0,
                   {Lessons::tr("The rules"),
                    Lessons::tr("The tray shows what is still missing, and the counts say where there is room for it. "
                                "You have won as soon as every ship is marked.")});
}

Result<formats::Entry> lessonOn(Technique technique) { return boardIn(idOf(technique), 0, textOf(technique)); }

Result<formats::Entry> exampleBoardOf(Technique technique) { return boardIn(idOf(technique), 1, textOf(technique)); }

bool isFirstLesson(const Puzzle& puzzle) { return holds(firstLesson(), puzzle); }

std::optional<Technique> techniqueTaughtOn(const Puzzle& puzzle) {
    for (const Technique technique : allTechniques())
        if (holds(lessonOn(technique), puzzle)) return technique;
    return std::nullopt;
}

} // namespace gridwright::battleships
