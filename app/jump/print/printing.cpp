#include "app/common/export/booklet/printable.h"
#include "app/common/text.h"
#include "app/jump/campaign.h"
#include "app/jump/entry.h"
#include "app/jump/print/diagrams.h"
#include "app/jump/print/route_text.h"
#include "app/jump/wording.h"

namespace gridwright::jump {
namespace {

using print::mm;

struct Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)
};

/// The energy and the time, and room for the solver's own score.
print::Strip amountsStripOf(const Level& level, bool hasBlank) {
    static constexpr print::Type nameType{3 * mm, QFont::Normal, print::darkGrey};
    static constexpr print::Type valueType{3.6 * mm, QFont::Bold};
    static constexpr qreal lineHeight = 5 * mm;
    std::vector<std::pair<QString, QString>> amounts{{Printing::tr("Energy"), numberText(level.energy)},
                                                     {Printing::tr("Seconds"), numberText(level.seconds)}};
    if (hasBlank) amounts.emplace_back(Printing::tr("Your score"), QString());
    // Without a painter it only measures.
    const auto flow = [amounts](QPainter* painter, QPointF corner, qreal width) {
        QPointF next;
        for (const auto& [name, value] : amounts) {
            const qreal indent = nameType.widthOf(name) + 1.5 * mm;
            const qreal taken = indent + (value.isEmpty() ? 13 * mm : valueType.widthOf(value));
            if (next.x() > 0 && next.x() + taken > width) next = {0, next.y() + lineHeight};
            const QRectF box(corner + next, QSizeF(taken, lineHeight));
            next.rx() += taken + 5 * mm;
            if (!painter) continue;
            nameType.write(*painter, box.translated(0, 0.2 * mm), name);
            valueType.write(*painter, box.adjusted(indent, 0, 0, 0), value);
            if (value.isEmpty())
                painter->fillRect(QRectF(box.left() + indent, box.bottom() - 0.8 * mm, taken - indent, 0.16 * mm),
                                  print::midGrey);
        }
        return next.y() + lineHeight;
    };
    return {[flow](qreal width) { return flow(nullptr, {}, width); },
            [flow](QPainter& painter, QPointF corner, qreal width) { flow(&painter, corner, width); }};
}

/// Its best route has single steps, a stay and longer jumps.
Level example() { return *levelFromRows({"*.3..", "##.#.", ".#...", ".#.#1", "$...."}, 3, 14); }

std::vector<print::Primer::Symbol> symbols() {
    return {{printStart, Printing::tr("Start")},
            {printTarget, Printing::tr("Flag")},
            {printWall, Printing::tr("Wall")},
            {[](QPainter& painter, const QRectF& cell) { printCharger(painter, cell, 3); },
             Printing::tr("A charger, with the energy that it gives each second")}};
}

QString solutionKey() {
    return Printing::tr(
        "In Jump, “Right 2” is one jump of two cells, and a dot is a landing. A tag beside a bold ring says how long "
        "to wait there, and “+18” is the energy gained. Several waits are numbered in order: “(1)” in the words is "
        "the black 1 on the board.");
}

} // namespace

bool noteSpoils(const Level& level, const About& about) { return hasCampaignNote(level, about); }

print::Printable printableOf(const Level& level) {
    return {diagramOf(level), amountsStripOf(level, true), Printing::tr("Your route")};
}

print::Printable solvedPrintableOf(const Level& level, const Control& control) {
    print::Printable printable = printableOf(level);
    const std::optional<Solution> best = solve(level, control);
    if (best) printable.grade = capitalised(Wording::parText(best->energy));
    if (!best || best->energy < 0) {
        printable.solved = {{}, best ? Printing::tr("It cannot be won.") : Printing::tr("Not solved in time.")};
        printable.isFlawed = best.has_value();
        return printable;
    }
    const Track track(level, best->route);
    printable.solved = {diagramOf(level, track), routeInWords(level, track), 4.5 * mm};
    return printable;
}

print::Primer primerOf(const Level&) {
    const Level level = example();
    const Solution best = *solve(level);
    const Track track(level, best.route);
    std::vector<print::Primer::Stage> stages{
        {diagramOf(level),
         {Printing::tr("An example. Its par is %1.").arg(numberText(best.energy)),
          Printing::tr("In the next two pictures a dot is a landing, and a tag says how long to wait.")}}};
    QStringList sentences;
    int told = 0;
    for (const Run& run : runsOf(best.route)) {
        const int done = run.firstMove + run.moves;
        const Move& move = best.route[run.firstMove];
        const bool isWait = move.action == Action::Wait;
        sentences << QString("%1. %2: %3")
                         .arg(++told)
                         .arg(isWait ? Printing::tr("Wait on %1 for %2 s")
                                           .arg(cellText(track.at(done).cell), numberText(move.amount))
                                     : Wording::ofRun(level, track, run),
                              Printing::tr("%1 energy, which leaves %2, with %3 to go.")
                                  .arg(changeText(track.at(done).energy - track.at(run.firstMove).energy),
                                       numberText(track.at(done).energy),
                                       Wording::secondsText(track.at(done).secondsLeft)));
        if (isWait || done == track.moves())
            stages.push_back({diagramOf(level, {level, Route(best.route.begin(), best.route.begin() + done)}),
                              std::exchange(sentences, {})});
    }
    print::Diagram emblem = stages.back().diagram;
    emblem.isLabelled = false;
    return {Wording::tr("Jump"),
            Wording::rulesInBrief() + ' ' + Wording::moreRules(),
            {},
            solutionKey(),
            symbols(),
            stages,
            amountsStripOf(level, false),
            emblem};
}

} // namespace gridwright::jump
