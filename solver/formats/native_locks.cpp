#include "solver/formats/native_locks.h"

#include "gridwright/unstable/battleships_locks.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"
#include "solver/core/text.h"
#include "solver/formats/native.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gridwright::formats {
namespace {

using namespace battleships;

std::string_view nameOf(LockKey key) {
    switch (key) {
    case LockKey::Givens: return "locked givens";
    case LockKey::Ships: return "locked ships";
    case LockKey::Counts: return "locked counts";
    case LockKey::Symmetry: return "symmetry";
    }
    noSuchValue();
}

std::string nameOf(Line line) {
    return line.axis == Axis::Across ? std::to_string(line.index + 1) : columnName(line.index);
}

std::string nameOf(const Berth& ship) {
    return cellName(ship.first) + (ship.length > 1 ? '-' + cellName(lastCellOf(ship)) : "");
}

bool isNamed(std::string_view word, std::string_view name) { return std::ranges::equal(word, name, {}, lower, lower); }

std::optional<Line> lineNamed(std::string_view word, const Puzzle& puzzle) {
    for (const Line line : linesOf(puzzle))
        if (isNamed(word, nameOf(line))) return line;
    return std::nullopt;
}

std::optional<Cell> cellNamed(std::string_view word, const Puzzle& puzzle) {
    const auto letters = static_cast<std::size_t>(std::ranges::find_if(word, isDigit) - word.begin());
    const auto column = lineNamed(word.substr(0, letters), puzzle);
    const auto row = lineNamed(word.substr(letters), puzzle);
    return row && column ? std::optional(Cell{row->index, column->index}) : std::nullopt;
}

std::optional<Berth> berthNamed(std::string_view word, const Puzzle& puzzle) {
    const std::size_t dash = word.find('-');
    const auto one = cellNamed(word.substr(0, dash), puzzle);
    const auto other = dash == std::string_view::npos ? one : cellNamed(word.substr(dash + 1), puzzle);
    if (!one || !other || (one->row != other->row && one->column != other->column)) return std::nullopt;
    const Axis axis = one->row == other->row ? Axis::Across : Axis::Down;
    return Berth{std::min(*one, *other), axis, std::abs(placeOf(*one, axis) - placeOf(*other, axis)) + 1};
}

/// Each of these takes one word into the locks, or returns what is wrong with it: a sentence with the word as %1 and
/// its line as %2.
class LockReader {
public:
    LockReader(const Puzzle& puzzle, Entry& entry)
        : m_puzzle(puzzle), m_solution(entry.statedSolution), m_locks(entry.locks) {}

    std::optional<Message> take(LockKey key, std::string_view word) {
        switch (key) {
        case LockKey::Givens: return takeGiven(word);
        case LockKey::Ships: return takeShip(word);
        case LockKey::Counts: return takeCount(word);
        case LockKey::Symmetry: return takeSymmetry(word);
        }
        noSuchValue();
    }

private:
    std::optional<Message> takeGiven(std::string_view word) {
        const auto cell = cellNamed(word, m_puzzle);
        if (!cell)
            return translate(
                "Solver", "%1 on line %2 was left out of the locked givens: it is no cell of the board, such as A1.");
        if (m_puzzle.givens[*cell] == Given::None)
            return translate("Solver", "%1 on line %2 was left out of the locked givens: that cell has no given.");
        m_locks.givens.insert(*cell);
        return std::nullopt;
    }

    std::optional<Message> takeShip(std::string_view word) {
        const auto ship = berthNamed(word, m_puzzle);
        if (!ship)
            return translate("Solver", "%1 on line %2 was left out of the locked ships: it is no straight run of cells "
                                       "on the board, such as A1-C1.");
        if (m_locks.ships.contains(*ship)) return std::nullopt;
        const std::vector<Berth> others(m_locks.ships.begin(), m_locks.ships.end());
        if (ship->length > maxShipLength || fleetOf(others)[ship->length] >= m_puzzle.fleet[ship->length])
            return translate("Solver",
                             "%1 on line %2 was left out of the locked ships: the fleet has no such ship left.");
        if (!canMoor(m_puzzle, others, *ship))
            return translate("Solver",
                             "%1 on line %2 was left out of the locked ships: it touches another locked ship.");
        if (m_solution && !hasShipOn(*m_solution, *ship))
            return translate("Solver",
                             "%1 on line %2 was left out of the locked ships: the solution has no such ship.");
        m_locks.ships.insert(*ship);
        return std::nullopt;
    }

    std::optional<Message> takeCount(std::string_view word) {
        const auto line = lineNamed(word, m_puzzle);
        if (!line)
            return translate(
                "Solver",
                "%1 on line %2 was left out of the locked counts: it is neither a row's number nor a column's letter.");
        m_locks.counts.insert(*line);
        return std::nullopt;
    }

    std::optional<Message> takeSymmetry(std::string_view word) {
        const auto* found =
            std::ranges::find_if(allSymmetries, [&](Symmetry each) { return isNamed(word, idOf(each)); });
        if (found == allSymmetries.end())
            return translate("Solver", "%1 on line %2 was left out of the symmetry: it is none of half-turn, "
                                       "left-right, top-bottom, both-mirrors, quarter-turn and diagonal.");
        if (!suits(*found, m_puzzle))
            return translate("Solver", "%1 on line %2 was left out of the symmetry: it needs a square board.");
        if (m_locks.symmetry != Symmetry::None && m_locks.symmetry != *found)
            return translate("Solver", "%1 on line %2 was left out of the symmetry: the board has a symmetry already.");
        m_locks.symmetry = *found;
        return std::nullopt;
    }

    const Puzzle& m_puzzle;
    const std::optional<Marks>& m_solution;
    Locks& m_locks;
};

/// One doubt for the line, however long it is.
void readLine(LockKey key, std::string_view plain, int number, Entry& entry) {
    LockReader reader(std::get<Puzzle>(entry.puzzle), entry);
    const std::string_view value = plain.substr(plain.find(':') + 1);
    Scanner words(trimmed(value.substr(0, value.find("//")), Scanner::separators));
    std::string doubt;
    int faults = 0;
    for (std::string_view word; !(word = words.item()).empty();)
        if (const std::optional<Message> fault = reader.take(key, word); fault && faults++ == 0)
            doubt = fault->arg(excerpt(word), number);
    if (const int others = faults - 1; others > 0)
        doubt += ' ' + translate("Solver", "%n more on that line {was|were} left out too.", nullptr, others).arg();
    if (faults > 0) entry.doubts.push_back(doubt);
}

} // namespace

std::optional<LockKey> lockKeyOf(std::string_view line) {
    const auto name = markedKeyOf(line);
    for (const LockKey key : allLockKeys)
        if (name == nameOf(key)) return key;
    return std::nullopt;
}

std::string lockLine(LockKey key, const Locks& locks) {
    std::vector<std::string> words;
    switch (key) {
    case LockKey::Givens: std::ranges::transform(locks.givens, std::back_inserter(words), cellName); break;
    case LockKey::Ships:
        for (const Berth& ship : locks.ships)
            words.push_back(nameOf(ship));
        break;
    case LockKey::Counts:
        for (const Line line : locks.counts)
            words.push_back(nameOf(line));
        break;
    case LockKey::Symmetry:
        if (locks.symmetry != Symmetry::None) words.emplace_back(idOf(locks.symmetry));
        break;
    }
    return words.empty() ? std::string() : fmt::format("{} {}: {}", laterMark, nameOf(key), fmt::join(words, " "));
}

void readLocks(Scanner text, Entry& entry) {
    constexpr int mostDoubts = 8;
    if (text.rest().find(laterMark) == std::string_view::npos) return;
    for (const int before = sizeOf(entry.doubts); const auto line = text.nextLine();) {
        const std::string plain = plainLine(line->rest());
        if (!plain.starts_with(laterMark)) continue;
        const std::string_view rest = trimmed(std::string_view(plain).substr(laterMark.size()));
        const std::optional<LockKey> key = lockKeyOf(plain);
        if (key && std::holds_alternative<Puzzle>(entry.puzzle))
            readLine(*key, plain, line->line(), entry);
        else if (key)
            entry.doubts.push_back(
                translate("Solver", "Line %1 was left out: only a Battleships board has locks.").arg(line->line()));
        else if (startsWithWord(rest, "lock") || startsWithWord(rest, "symm"))
            entry.doubts.push_back(
                translate("Solver", "Line %1 was taken for a comment: %2. A line of locks starts with \"locked "
                                    "givens:\", \"locked ships:\", \"locked counts:\" or \"symmetry:\".")
                    .arg(line->line(), excerpt(rest)));
        entry.doubts.resize(std::min(sizeOf(entry.doubts), before + mostDoubts));
    }
}

} // namespace gridwright::formats
