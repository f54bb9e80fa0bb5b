#include "app/battleships/scan/doubting.h"

#include "app/battleships/fleet_text.h"
#include "app/battleships/scan/fleet_options.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_fleets.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// A second reading that costs less than this is worth a look.
constexpr double close = 2;
/// A longer list of cells is never checked.
constexpr int mostListed = 12;

/// A setter who hides counts hides several. Where some are too faint to read, others may have faded altogether.
bool seemsToHideCounts(const vision::Sighting& sighting) {
    std::vector<vision::SeenCount> counts = sighting.rowCounts;
    append(counts, sighting.columnCounts);
    const auto isBlank = [](const vision::SeenCount& count) { return count.options[0].value == hiddenCount; };
    if (std::ranges::all_of(sighting.rowCounts, isBlank) || std::ranges::all_of(sighting.columnCounts, isBlank))
        return true;
    return std::ranges::count_if(counts, isBlank) > 2 && std::ranges::none_of(counts, &vision::SeenCount::isSmudged);
}

class Doubting {
    Q_DECLARE_TR_FUNCTIONS(Doubting)

public:
    Doubting(const vision::Sighting& sighting, ChosenReading choice)
        : m_sighting(sighting), m_choice(std::move(choice)), m_isUnique(m_choice.verdict.status == Status::Unique) {
        for (const vision::Point corner : sighting.corners)
            m_scan.corners << QPointF(corner.x, corner.y);
        m_scan.hasRowCountsAtLeft = sighting.hasRowCountsAtLeft;
        m_scan.hasColumnCountsAbove = sighting.hasColumnCountsAbove;
        m_scan.puzzle = m_choice.puzzle();
        m_scan.marks = Marks(sighting.cells.width(), sighting.cells.height());
    }

    BoardScan scan() && {
        weighUnreadSides();
        weighVerdict();
        for (const Line line : linesOf(m_scan.puzzle))
            weighCount(line);
        weighShapes();
        for (const Cell cell : cellsOf(m_scan.marks))
            weighCell(cell);
        weighFleet();
        weighMarks();
        weighBrokenRules();
        return std::move(m_scan);
    }

private:
    void doubt(decltype(Doubt::about) about, const QString& text) {
        m_scan.doubts.push_back({std::move(about), capitalised(text)});
    }

    static QString nameOf(int count) { return count == hiddenCount ? tr("a question mark") : numberText(count); }

    static QString nameOf(Given given) {
        switch (given) {
        case Given::None: return tr("empty");
        case Given::Water: return tr("water");
        case Given::Submarine: return tr("a submarine");
        case Given::Top: return tr("a top end");
        case Given::Bottom: return tr("a bottom end");
        case Given::Left: return tr("a left end");
        case Given::Right: return tr("a right end");
        case Given::Middle: return tr("a middle piece");
        case Given::Ship: return tr("ship of unknown shape");
        }
        return {};
    }

    template <class T>
    static QString choiceText(const QString& place, const vision::Options<T>& options, T chosen) {
        if (chosen != options[0].value)
            return tr("%1 looks like %2, but was taken as %3, which fits the rules.")
                .arg(place, nameOf(options[0].value), nameOf(chosen));
        if (options.size() < 2 || options[1].cost >= close) return {};
        return tr("%1 was read as %2, but could be %3.").arg(place, nameOf(chosen), nameOf(options[1].value));
    }

    void weighUnreadSides() {
        const auto areUnread = [](const std::vector<int>& counts) {
            return std::ranges::count(counts, hiddenCount) == sizeOf(counts);
        };
        const bool rows = areUnread(m_scan.puzzle.rowCounts);
        const bool columns = areUnread(m_scan.puzzle.columnCounts);
        if (!rows && !columns) return;
        const QString fault = !columns ? tr("No count of a row could be read.")
                              : !rows  ? tr("No count of a column could be read.")
                                       : tr("No count could be read.");
        doubt(Doubt::WholeBoard(),
              fault + ' ' + tr("See that the corners are those of the grid, or type the counts in."));
    }

    void weighVerdict() {
        const std::optional<int> rows = totalOf(m_scan.puzzle.rowCounts);
        const std::optional<int> columns = totalOf(m_scan.puzzle.columnCounts);
        const Doubt::WholeBoard board;
        switch (m_choice.verdict.status) {
        case Status::Unique: return;
        case Status::Several:
            return doubt(board, tr("As read, the board has more than one solution. A given or a count may have been "
                                   "missed."));
        case Status::GaveUp: return doubt(board, tr("The reading could not be checked against the rules in time."));
        case Status::None:
            if (!rows || !columns || rows == columns)
                return doubt(board, tr("As read, the board has no solution. A given, a count or the fleet is wrong."));
            return doubt(board, tr("As read, the rows add up to %1 and the columns to %2, so a count is wrong.")
                                    .arg(*rows)
                                    .arg(*columns));
        }
    }

    void weighCount(Line line) {
        const vision::SeenCount& seen = m_sighting.countOf(line);
        const QString place = tr("the count of %1").arg(Names::of(line));
        int& count = countOf(m_scan.puzzle, line);
        const bool isUnread = count == hiddenCount && (seen.isSmudged || seen.options[0].value != hiddenCount);
        if (isUnread && m_isUnique) count = marksOn(*m_choice.verdict.solution, line, Mark::Ship);
        if (isUnread || seen.isSmudged) {
            if (count == hiddenCount) return doubt(line, tr("%1 could not be read, and was left hidden.").arg(place));
            return doubt(line,
                         tr("%1 could not be read, and was taken as %2, which fits the rules.").arg(place).arg(count));
        }
        if (seen.options[0].value == hiddenCount && !m_seemsToHideCounts)
            return doubt(line, tr("No count was seen for %1, so it was taken as hidden.").arg(Names::of(line)));
        if (const QString text = choiceText(place, seen.options, count); !text.isEmpty()) doubt(line, text);
    }

    void weighShapes() {
        if (!m_choice.shapeless) return;
        std::vector<Cell> cells = cellsOf(m_scan.marks);
        std::erase_if(cells,
                      [&](Cell cell) { return !isShapeless(cell) || m_scan.puzzle.givens[cell] == Given::None; });
        const QString text =
            m_choice.shapeless == Given::Submarine
                ? tr("The discs on %1 cannot all be submarines, so they were taken as ship of unknown shape.")
                : tr("The squares on %1 cannot all be middle pieces, so they were taken as ship of "
                     "unknown shape.");
        if (!cells.empty()) doubt(cells, text.arg(cellsText(cells)));
    }

    bool isShapeless(Cell cell) const {
        return m_sighting.cells[cell].options[0].value == m_choice.shapeless &&
               m_choice.drawn.givens[cell] == Given::Ship;
    }

    void weighCell(Cell cell) {
        const Given chosen = m_choice.drawn.givens[cell];
        if (isShapeless(cell) || chosen != m_scan.puzzle.givens[cell]) return;
        const QString text = choiceText(cellText(cell), m_sighting.cells[cell].options, chosen);
        if (!text.isEmpty()) doubt(std::vector{cell}, text);
    }

    void weighFleet() {
        const Fleet& fleet = m_scan.puzzle.fleet;
        const bool isUsual = contains(usualFleets(), fleet);
        const bool addsUp = totalOf(m_choice.drawn.rowCounts) == cellsIn(fleet) ||
                            totalOf(m_choice.drawn.columnCounts) == cellsIn(fleet);
        QString text;
        if (contains(m_sighting.fleets, fleet)) {
            if (addsUp || (m_isUnique && isUsual)) return;
            text = tr("The fleet was read as %1, which the counts do not confirm.");
        } else if (!addsUp) {
            text = tr("No fleet could be read, and the counts do not give its size. It was guessed to be %1.");
        } else if (isUsual) {
            text = tr("No fleet could be read. It was taken to be %1, the usual one for these counts.");
        } else {
            text = tr("No fleet could be read, and no usual one fits. It was guessed to be %1.");
        }
        doubt(Doubt::TheFleet(), text.arg(fleetText(fleet)));
    }

    /// A tint that covers ships as readily as water is a pattern or a highlight, and no player's mark.
    bool isDecoration(const Batch& batch) const {
        if (batch.isShip || !m_isUnique) return false;
        const auto isShip = [&](Cell cell) { return (*m_choice.verdict.solution)[cell] == Mark::Ship; };
        const auto ships = std::ranges::count_if(batch.cells, isShip);
        return ships >= 2 && ships * 8 >= sizeOf(batch.cells);
    }

    void weighMarks() {
        const std::vector<Batch> asSeen = batchesOf(m_sighting);
        std::vector<Cell> played;
        std::vector<Cell> ignored;
        std::vector<Cell> unsure;
        for (int index = 0; index < sizeOf(asSeen); ++index) {
            const Batch& batch = m_choice.batches[index];
            if (batch.seemsPlayed)
                append(isDecoration(batch) ? ignored : played, batch.cells);
            else if (asSeen[index].seemsPlayed || (batch.hasRival && !isRivalPlayed(batch)))
                append(unsure, batch.cells);
        }
        for (const Cell cell : played)
            m_scan.marks[cell] = markOf(m_choice.drawn.givens[cell]);
        // Where much has been played, some ships that look like the givens are likely to be the player's.
        const auto isMarkedShip = [&](Cell cell) { return m_scan.marks[cell] == Mark::Ship; };
        if (sizeOf(played) * 4 > m_scan.marks.size() && std::ranges::none_of(played, isMarkedShip))
            for (const Batch& batch : m_choice.batches)
                if (batch.isShip) append(unsure, batch.cells);
        sortUnique(unsure);

        if (!ignored.empty())
            doubt(Doubt::WholeBoard(),
                  tr("The shading of %1 cannot be water, and was ignored.").arg(cellsText(ignored)));
        if (const int count = sizeOf(played); count > mostListed)
            doubt(Doubt::WholeBoard(),
                  tr("%n cell(s) seemed to have been marked by a player, and {is|are} not among the givens.", nullptr,
                     count));
        else if (count > 0)
            doubt(Doubt::WholeBoard(),
                  tr("%n cell(s) seemed to have been marked by a player, and {is|are} not among the givens: %1.",
                     nullptr, count)
                      .arg(cellsText(played)));
        if (!unsure.empty())
            doubt(unsure, tr("A player's marks could not be told from givens on %1. All were taken as givens.")
                              .arg(cellsText(unsure)));
    }

    /// The rules cannot vouch for a player's marks, who may have gone wrong, but they can say which to look at.
    void weighBrokenRules() {
        if (m_choice.verdict.status == Status::None) return;
        const Marks position = givenMarks(withMarks(m_scan.puzzle, m_scan.marks));
        std::vector<Cell> cells;
        for (const Violation& violation : violations(m_scan.puzzle, position))
            append(cells, violation.line ? cellsOn(m_scan.puzzle, *violation.line) : violation.cells);
        std::erase_if(cells, [&](Cell cell) { return m_scan.marks[cell] == Mark::Open; });
        sortUnique(cells);
        if (cells.empty()) return;
        doubt(
            cells,
            tr("The marks on %1 break a rule. The player went wrong there, or one was misread.").arg(cellsText(cells)));
    }

    bool isRivalPlayed(const Batch& batch) const {
        return std::ranges::any_of(
            m_choice.batches, [&](const Batch& other) { return other.isShip == batch.isShip && other.seemsPlayed; });
    }

    const vision::Sighting& m_sighting;
    const ChosenReading m_choice;
    const bool m_isUnique;
    const bool m_seemsToHideCounts = seemsToHideCounts(m_sighting);
    BoardScan m_scan;
};

} // namespace

BoardScan scanOf(const vision::Sighting& sighting, const ChosenReading& choice) {
    return Doubting(sighting, choice).scan();
}

} // namespace gridwright::battleships
