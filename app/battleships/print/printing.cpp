#include "app/battleships/entry.h"
#include "app/battleships/print/diagrams.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {
namespace {

struct Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)
};

QString remarkOn(const Verdict& verdict) {
    switch (verdict.status) {
    case Status::Unique: return {};
    case Status::Several: return Printing::tr("One of several solutions.");
    case Status::None: return Printing::tr("It has no solution.");
    case Status::GaveUp:
        return verdict.solution ? Printing::tr("There may be other solutions.") : Printing::tr("Not solved in time.");
    }
    noSuchValue();
}

/// Small, and solved by the simplest steps.
Puzzle example() {
    Puzzle puzzle{Grid<Given>(5, 5), {2, 1, 1, 2, 1}, {3, 0, 1, 2, 1}, {0, 2, 1, 1}};
    puzzle.givens[{1, 0}] = Given::Top;
    puzzle.givens[{4, 3}] = Given::Bottom;
    return puzzle;
}

std::vector<print::Primer::Symbol> symbols() {
    const auto symbol = [](Given given, const QString& meaning) -> print::Primer::Symbol {
        return {[given](QPainter& painter, const QRectF& cell) { printGiven(painter, cell, given); }, meaning};
    };
    return {symbol(Given::Water, Printing::tr("Water")), symbol(Given::Submarine, Printing::tr("A ship of one cell")),
            symbol(Given::Left, Printing::tr("An end")),
            symbol(Given::Middle, Printing::tr("A middle, across or down")),
            symbol(Given::Ship, Printing::tr("Any part of a ship"))};
}

QString ranksText() {
    QStringList names;
    for (const Rank rank : allRanks)
        names << Names::of(rank);
    return Printing::tr("A puzzle’s rank is its difficulty: from the easiest, %1.").arg(listText(names));
}

} // namespace

bool noteSpoils(const Puzzle&, const About&) { return false; }

print::Printable printableOf(const Puzzle& puzzle) {
    return {diagramOf(puzzle, givenMarks(puzzle)), fleetStripOf(puzzle.fleet)};
}

print::Printable solvedPrintableOf(const Puzzle& puzzle, const Control& control) {
    print::Printable printable = printableOf(puzzle);
    const Verdict verdict = solve(puzzle, control.quiet());
    printable.solved = {{}, remarkOn(verdict), 2.4 * print::mm};
    if (verdict.solution) printable.solved->diagram = shipsDiagramOf(puzzle, *verdict.solution);
    if (verdict.status == Status::Unique) {
        const Known<Rank> rank = rankOf(puzzle, *verdict.solution, control);
        if (rank.isKnown()) printable.grade = Names::of(rank.value());
    } else if (verdict.status != Status::GaveUp) {
        printable.grade = capitalised(Names::of(verdict.status));
        printable.isFlawed = true;
    }
    return printable;
}

print::Primer primerOf(const Puzzle&) {
    const Puzzle puzzle = example();
    const Proof proof = explain(puzzle);
    Marks marks = givenMarks(puzzle);
    std::vector<print::Primer::Stage> stages{
        {diagramOf(puzzle, marks),
         {Printing::tr(
             "An example. Under a grid are the ships to find. The next two pictures mark water with a dot.")}}};
    QStringList sentences;
    for (std::size_t done = 1; done <= proof.steps.size(); ++done) {
        const Step& step = proof.steps[done - 1];
        marks = marksAfter(marks, step);
        sentences << QString("%1. %2").arg(done).arg(Wording(puzzle, step).sentence());
        if (done == proof.steps.size() / 2 || done == proof.steps.size())
            stages.push_back({diagramOf(puzzle, marks), std::exchange(sentences, {})});
    }

    const GameInfo game = infoOf(std::type_identity<Puzzle>{});
    return {
        game.name,
        game.rulesInBrief + ' ' + game.moreRules + ' ' + ranksText(),
        Printing::tr("A blank in place of a number is not 0: that row or column may hold any number of ship cells."),
        {},
        symbols(),
        stages,
        fleetStripOf(puzzle.fleet),
        shipsDiagramOf(puzzle, marks)};
}

} // namespace gridwright::battleships
