#include "app/battleships/clues/count_typist.h"

#include "app/battleships/painter.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"

#include <QKeyEvent>

namespace gridwright::battleships {
namespace {

constexpr QChar backspaceKey = u'\b';
constexpr QChar escapeKey = u'\x1b';
constexpr QChar deleteKey = u'\x7f';

} // namespace

QString CountTypist::help() { return tr("Type a digit for each count, or ? if it is hidden. Twelve is typed +12."); }

void CountTypist::interrupt() {
    m_digits.reset();
    m_run.clear();
}

std::optional<CountTypist::Typed> CountTypist::take(const Puzzle& puzzle, Cell cursor, const QKeyEvent& event) {
    switch (event.key()) {
    // Many keyboards need these for the + or the digits.
    case Qt::Key_Shift:
    case Qt::Key_AltGr: return std::nullopt;
    case Qt::Key_Backspace: return take(puzzle, cursor, backspaceKey);
    case Qt::Key_Escape: return take(puzzle, cursor, escapeKey);
    case Qt::Key_Delete: return take(puzzle, cursor, deleteKey);
    default: return take(puzzle, cursor, event.text().size() == 1 ? event.text()[0] : QChar());
    }
}

std::optional<CountTypist::Typed> CountTypist::take(const Puzzle& puzzle, Cell cursor, QChar character) {
    if (std::exchange(m_cursor, cursor) != cursor) interrupt();
    const std::optional<QString> digits = std::exchange(m_digits, std::nullopt);
    if (digits && (character == backspaceKey || character == escapeKey)) return Typed{cursor};
    // The board may have shrunk since.
    std::erase_if(m_run, [&](const Replaced& one) { return !puzzle.givens.contains(cellOn(one.line, 0)); });
    if (character == backspaceKey && !m_run.empty()) {
        const Replaced last = m_run.back();
        m_run.pop_back();
        m_cursor = placeOfCount(puzzle, last.line);
        return Typed{m_cursor, last.line, last.count};
    }
    const std::optional<Line> line = lineOfPlace(puzzle, cursor);
    // People put these between the numbers that they copy, and after the last, where Space would lay a given.
    if ((character == ' ' || character == ',') && (line || !m_run.empty())) return Typed{cursor};
    if (!line) {
        m_run.clear();
        return std::nullopt;
    }
    if (character == backspaceKey || character == deleteKey) return Typed{cursor, line, hiddenCount};
    if (character == '?' || character == '-') return complete(puzzle, *line, hiddenCount);
    if (character == '+') {
        m_digits = QString();
        return Typed{cursor};
    }
    if (!character.isDigit()) {
        m_run.clear();
        return std::nullopt;
    }
    if (!digits) return complete(puzzle, *line, character.digitValue());
    const QString number = *digits + QString::number(character.digitValue());
    if (digits->isEmpty()) {
        m_digits = number;
        return Typed{cursor};
    }
    const int cells = lengthOf(puzzle, line->axis);
    if (number.toInt() <= cells) return complete(puzzle, *line, number.toInt());
    return Typed{.cursor = cursor,
                 .refusal = tr("%1 has only %n cell(s), so its count cannot be %2.", nullptr, cells)
                                .arg(capitalised(Names::of(*line)), number)};
}

CountTypist::Typed CountTypist::complete(const Puzzle& puzzle, Line line, int count) {
    m_run.push_back({line, countOf(puzzle, line)});
    m_cursor = placeAfter(puzzle, line);
    return {m_cursor, line, count};
}

Cell CountTypist::placeAfter(const Puzzle& puzzle, Line line) const {
    const Axis other = crossing(line.axis);
    if (line.index + 1 < lengthOf(puzzle, other)) return placeOfCount(puzzle, {line.axis, line.index + 1});
    // Many papers print the columns' counts first, on top.
    const bool isOtherToCome = line.axis == Axis::Across
                                   ? m_run.front().line.axis == Axis::Across
                                   : m_run.front().line.axis == Axis::Down &&
                                         std::ranges::count(puzzle.rowCounts, hiddenCount) == puzzle.height();
    return isOtherToCome ? placeOfCount(puzzle, {other, 0}) : Cell{};
}

} // namespace gridwright::battleships
