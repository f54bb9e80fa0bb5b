#include "app/battleships/checking/stored_board.h"

#include "app/battleships/play/stored_marking.h"
#include "app/common/native_text.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <QJsonArray>

namespace gridwright::battleships {
namespace {

/// In the order of `Mark`.
constexpr QStringView markLetters = u".~#";

QJsonObject storedPosition(const Puzzle& puzzle, const Marks& marks) {
    QString letters;
    for (const Mark mark : marks)
        letters += markLetters[static_cast<int>(mark)];
    return {{"text", qs(nativeText({puzzle, {}, {}, {}}))}, {"marks", letters}};
}

std::optional<std::pair<Puzzle, Marks>> positionStoredIn(const QJsonObject& json) {
    const auto entry = entryIn(json["text"].toString());
    const Puzzle* puzzle = entry ? std::get_if<Puzzle>(&entry->puzzle) : nullptr;
    const QString letters = json["marks"].toString();
    if (!puzzle || problemWith(*puzzle) || letters.size() != puzzle->givens.size()) return std::nullopt;
    Marks marks(puzzle->width(), puzzle->height());
    for (int cell = 0; cell < marks.size(); ++cell)
        if (puzzle->givens[cell] == Given::None)
            marks[cell] = static_cast<Mark>(std::max<qsizetype>(0, markLetters.indexOf(letters[cell])));
    return std::pair(*puzzle, marks);
}

QJsonObject storedDoubt(const Marks& board, const Doubt& doubt) {
    QJsonObject json{{"text", doubt.text}};
    if (const auto* cells = std::get_if<std::vector<Cell>>(&doubt.about)) json["cells"] = storedCells(board, *cells);
    if (const auto* line = std::get_if<Line>(&doubt.about))
        json[line->axis == Axis::Across ? "row" : "column"] = line->index;
    if (std::holds_alternative<Doubt::TheFleet>(doubt.about)) json["fleet"] = true;
    return json;
}

Doubt doubtStoredIn(const Marks& board, const QJsonObject& json) {
    const QString text = json["text"].toString();
    if (json.contains("cells")) return {cellsStoredIn(board, json["cells"]), text};
    if (json["fleet"].toBool()) return {Doubt::TheFleet{}, text};
    for (const Line line : {Line{Axis::Across, json["row"].toInt(-1)}, Line{Axis::Down, json["column"].toInt(-1)}})
        if (board.contains(cellOn(line, 0))) return {line, text};
    return {Doubt::WholeBoard{}, text};
}

} // namespace

QJsonObject storedBoard(const CheckedBoard& board) {
    const CheckedBoard::State& state = board.now();
    QJsonArray corners;
    for (const QPointF corner : state.read.corners)
        corners.append(QJsonArray{corner.x(), corner.y()});
    QJsonArray doubts;
    for (int index = 0; index < sizeOf(state.isSettled); ++index) {
        QJsonObject doubt = storedDoubt(state.marks, state.read.doubts[index]);
        if (state.isSettled[index]) doubt["settled"] = true;
        doubts << doubt;
    }
    return {{"corners", corners},
            {"rowCountsAtLeft", state.read.hasRowCountsAtLeft},
            {"columnCountsAbove", state.read.hasColumnCountsAbove},
            {"read", storedPosition(state.read.puzzle, state.read.marks)},
            {"now", storedPosition(state.puzzle, state.marks)},
            {"doubts", doubts},
            {"checked", storedCells(state.marks, state.checkedCells)},
            {"played", board.isPlayed()}};
}

std::optional<CheckedBoard> boardStoredIn(const QJsonObject& json) {
    const auto read = positionStoredIn(json["read"].toObject());
    const auto now = positionStoredIn(json["now"].toObject());
    QPolygonF corners;
    for (const auto& corner : json["corners"].toArray())
        corners << QPointF(corner.toArray().at(0).toDouble(), corner.toArray().at(1).toDouble());
    if (!read || !now || corners.size() != 4 || read->first.width() != now->first.width() ||
        read->first.height() != now->first.height())
        return std::nullopt;
    CheckedBoard::State state(
        {corners, json["rowCountsAtLeft"].toBool(), json["columnCountsAbove"].toBool(), read->first, read->second, {}});
    std::tie(state.puzzle, state.marks) = *now;
    for (const auto& doubt : json["doubts"].toArray()) {
        state.read.doubts.push_back(doubtStoredIn(state.marks, doubt.toObject()));
        state.isSettled.push_back(doubt.toObject().value("settled").toBool());
    }
    state.checkedCells = cellsStoredIn(state.marks, json["checked"]);
    sortUnique(state.checkedCells);
    CheckedBoard board(std::move(state));
    if (json["played"].toBool()) board.notePlayed();
    return board;
}

} // namespace gridwright::battleships
