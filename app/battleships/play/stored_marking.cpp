#include "app/battleships/play/stored_marking.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <QJsonArray>

namespace gridwright::battleships {
namespace {

bool isIn(const QJsonValue& value, int least, int most) {
    return value.toInt(least - 1) >= least && value.toInt() <= most;
}

bool isMark(const QJsonValue& value) { return isIn(value, 0, static_cast<int>(Mark::Ship)); }

/// [first cell, 1 if it lies down, length].
QJsonArray storedBerth(const Marks& board, const Berth& berth) {
    return {board.indexOf(berth.first), berth.axis == Axis::Down ? 1 : 0, berth.length};
}

std::optional<Berth> berthStoredIn(const Marks& board, const QJsonArray& stored) {
    if (!isIn(stored.at(0), 0, board.size() - 1) || !isIn(stored.at(2), 1, maxSide)) return std::nullopt;
    const Berth berth{board.cellAt(stored.at(0).toInt()), stored.at(1).toInt() == 1 ? Axis::Down : Axis::Across,
                      stored.at(2).toInt()};
    return board.contains(lastCellOf(berth)) ? std::optional(berth) : std::nullopt;
}

QJsonObject storedNotes(const Marks& board, const Notes& notes) {
    QJsonArray pencilled;
    for (const auto& [cell, mark] : notes.pencilled)
        pencilled.append(QJsonArray{board.indexOf(cell), static_cast<int>(mark)});
    QJsonArray coloured;
    for (const auto& [cell, colour] : notes.coloured)
        coloured.append(QJsonArray{board.indexOf(cell), colour});
    QJsonArray crossed;
    for (const auto& [berth, depth] : notes.crossed)
        crossed.append(storedBerth(board, berth) << depth);
    return {{"pencilled", pencilled}, {"coloured", coloured}, {"crossed", crossed}};
}

std::optional<Notes> notesStoredIn(const Marks& board, const QJsonObject& stored) {
    Notes notes;
    for (const auto& value : stored["pencilled"].toArray()) {
        const QJsonArray note = value.toArray();
        if (!isIn(note.at(0), 0, board.size() - 1) || !isMark(note.at(1))) return std::nullopt;
        notes.pencilled[board.cellAt(note.at(0).toInt())] = static_cast<Mark>(note.at(1).toInt());
    }
    for (const auto& value : stored["coloured"].toArray()) {
        const QJsonArray note = value.toArray();
        if (!isIn(note.at(0), 0, board.size() - 1) || !isIn(note.at(1), 1, Notes::colours)) return std::nullopt;
        notes.coloured[board.cellAt(note.at(0).toInt())] = note.at(1).toInt();
    }
    for (const auto& value : stored["crossed"].toArray()) {
        const auto berth = berthStoredIn(board, value.toArray());
        if (!berth) return std::nullopt;
        notes.crossed.push_back({*berth, value.toArray().at(3).toInt()});
    }
    return notes;
}

bool isFreeCell(const Puzzle& puzzle, const QJsonValue& index) {
    return isIn(index, 0, puzzle.givens.size() - 1) && puzzle.givens[index.toInt()] == Given::None;
}

/// Version 1 holds [cell, mark] for only the first cell of a stroke. The rest are those that got the same mark in the
/// same step.
std::optional<Trial> firstVersionTrial(const Puzzle& puzzle, const Marking& before, const Marking& after, int trial,
                                       const QJsonArray& stored) {
    if (stored.isEmpty()) return Trial{};
    if (!isFreeCell(puzzle, stored.at(0)) || !isMark(stored.at(1))) return std::nullopt;
    const Cell first = after.marks.cellAt(stored.at(0).toInt());
    const auto mark = static_cast<Mark>(stored.at(1).toInt());
    if (trial < sizeOf(before.trials) && before.trials[trial].mark == mark &&
        contains(before.trials[trial].cells, first))
        return before.trials[trial];
    Marking stroke = after;
    stroke.trials.resize(trial + 1);
    for (const Cell cell : cellsOf(stroke.marks))
        if (cell != first && (after.marks[cell] != mark || before.marks[cell] == mark)) stroke.depth[cell] = 0;
    stroke.takeSupposition();
    return stroke.trials.back();
}

std::optional<Trial> trialStoredIn(const Puzzle& puzzle, const Marks& board, const QJsonObject& stored) {
    if (!isMark(stored["mark"])) return std::nullopt;
    for (const auto& cell : stored["cells"].toArray())
        if (!isFreeCell(puzzle, cell)) return std::nullopt;
    return Trial{cellsStoredIn(board, stored["cells"]), static_cast<Mark>(stored["mark"].toInt()),
                 berthStoredIn(board, stored["berth"].toArray())};
}

} // namespace

QJsonArray storedCells(const Marks& board, const std::vector<Cell>& cells) {
    QJsonArray indices;
    for (const Cell cell : cells)
        indices << board.indexOf(cell);
    return indices;
}

std::vector<Cell> cellsStoredIn(const Marks& board, const QJsonValue& indices) {
    std::vector<Cell> cells;
    for (const auto& index : indices.toArray())
        if (isIn(index, 0, board.size() - 1)) cells.push_back(board.cellAt(index.toInt()));
    return cells;
}

QJsonObject storedStep(const Marking& before, const Marking& after) {
    const auto own = [](const Marking& marking, int cell) {
        return marking.isAutomatic[cell] != 0
                   ? std::pair(0, 0)
                   : std::pair<int, int>(static_cast<int>(marking.marks[cell]), marking.depth[cell]);
    };
    QJsonArray cells;
    for (int cell = 0; cell < after.marks.size(); ++cell)
        if (const auto now = own(after, cell); now != own(before, cell))
            cells.append(QJsonArray{cell, now.first, now.second});
    QJsonArray trials;
    for (const Trial& trial : after.trials) {
        QJsonObject stored{{"cells", storedCells(after.marks, trial.cells)}, {"mark", static_cast<int>(trial.mark)}};
        if (trial.berth) stored["berth"] = storedBerth(after.marks, *trial.berth);
        trials.append(stored);
    }
    QJsonObject step{{"cells", cells}, {"trials", trials}};
    if (after.notes != before.notes) step["notes"] = storedNotes(after.marks, after.notes);
    if (after.stamp.milliseconds >= 0) step["milliseconds"] = after.stamp.milliseconds;
    if (after.stamp.isSetUp) step["setUp"] = true;
    if (after.stamp.isFromPicture) step["fromPicture"] = true;
    return step;
}

std::optional<Marking> afterStoredStep(const Puzzle& puzzle, Marking before, const QJsonObject& step) {
    Marking after = before;
    for (const auto& value : step["cells"].toArray()) {
        const QJsonArray cell = value.toArray();
        if (!isFreeCell(puzzle, cell.at(0)) || !isMark(cell.at(1))) return std::nullopt;
        after.marks[cell.at(0).toInt()] = static_cast<Mark>(cell.at(1).toInt());
        after.depth[cell.at(0).toInt()] = static_cast<std::uint8_t>(cell.at(2).toInt());
    }
    std::vector<Trial> trials;
    for (const auto& value : step["trials"].toArray()) {
        const auto trial = value.isObject() ? trialStoredIn(puzzle, after.marks, value.toObject())
                                            : firstVersionTrial(puzzle, before, after, sizeOf(trials), value.toArray());
        if (!trial) return std::nullopt;
        trials.push_back(*trial);
    }
    after.trials = trials;
    const auto notes = step.contains("notes") ? notesStoredIn(after.marks, step["notes"].toObject()) : before.notes;
    if (!notes || std::ranges::max(after.depth) > trials.size()) return std::nullopt;
    after.notes = *notes;
    after.stamp = {step["milliseconds"].toInteger(-1), step["setUp"].toBool(), step["fromPicture"].toBool()};
    return after;
}

} // namespace gridwright::battleships
