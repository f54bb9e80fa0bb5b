#include "tests/solver/drawing_style.h"

#include <algorithm>

namespace gridwright::reference {
namespace {

using namespace battleships;
using Place = DrawingStyle::Place;
using Frame = DrawingStyle::Frame;
using Strings = std::vector<std::string>;

std::string joined(const Strings& parts, const std::string& gap) {
    std::string text;
    for (const std::string& part : parts)
        text += (&part == parts.data() ? "" : gap) + part;
    return text;
}

std::string repeated(const std::string& text, std::size_t times) { return joined(Strings(times, text), ""); }

std::string fleetText(const Fleet& fleet, int form) {
    const Strings classes{"", "submarines", "destroyers", "cruisers", "battleships", "carriers"};
    Strings parts;
    for (int length = maxShipLength; length > 0; --length) {
        const std::string size = std::to_string(length);
        const std::string ships = std::to_string(fleet[length]);
        if (fleet[length] == 0) continue;
        if (form == 1) parts.insert(parts.end(), fleet[length], size);
        if (form == 2) parts.push_back(joined({size, ships}, "sq x "));
        if (form == 3) parts.push_back(joined({ships, size}, " of length "));
        if (form == 4) parts.push_back(joined({ships, classes.at(length)}, " "));
        if (form == 5)
            parts.insert(parts.end(), fleet[length], length == 1 ? "o" : '<' + std::string(length - 2, '#') + '>');
    }
    return (form == 4       ? ""
            : form % 2 == 0 ? "ships: "
                            : "Fleet: ") +
           joined(parts, form == 1 || form == 5 ? " " : ", ");
}

class Draughtsman {
public:
    Draughtsman(const DrawingStyle& style, const Puzzle& puzzle)
        : m_style(style), m_puzzle(puzzle), m_isTable(style.gap.find_first_of(",;\t") != std::string::npos),
          m_cellWidth(!m_isTable && std::ranges::max(puzzle.columnCounts) > 9 ? 2 : 1),
          m_gap(m_cellWidth > 1 && style.gap.empty() ? " " : style.gap) {}

    Strings lines() const {
        Strings lines;
        const Place columns = m_style.columnCounts;
        if (m_style.namesLines) lines.push_back(header(columnNames()));
        if (columns == Place::Before || columns == Place::Both) lines.push_back(header(counts(m_puzzle.columnCounts)));
        const bool hasRules = m_style.frame > Frame::Bar;
        if (hasRules) lines.push_back(rule("┌", "┐"));
        for (int row = 0; row < m_puzzle.height(); ++row) {
            if (row > 0 && m_style.frame == Frame::EveryCell) lines.push_back(rule("├", "┤"));
            lines.push_back(rowLine(row));
        }
        if (hasRules) lines.push_back(rule("└", "┘"));
        if (columns == Place::After || columns == Place::Both) lines.push_back(header(counts(m_puzzle.columnCounts)));
        if (columns == Place::Listed) {
            lines.push_back(list("Rows", m_puzzle.rowCounts));
            lines.push_back(list("Columns", m_puzzle.columnCounts));
        }
        return lines;
    }

private:
    Strings counts(const std::vector<int>& values) const {
        Strings texts;
        for (const int value : values)
            texts.push_back(value == hiddenCount ? m_style.hidden : std::to_string(value));
        return texts;
    }
    Strings columnNames() const {
        Strings names;
        for (char name = 'A'; std::cmp_less(names.size(), m_puzzle.width()); ++name)
            names.emplace_back(1, name);
        return names;
    }
    std::string list(const std::string& label, const std::vector<int>& values) const {
        return m_style.listForm == 0   ? '{' + joined(counts(values), ",") + '}'
               : m_style.listForm == 1 ? label + ": " + joined(counts(values), " ")
                                       : label + " = [" + joined(counts(values), ", ") + ']';
    }
    bool countsLead() const { return m_style.rowCounts == Place::Before || m_style.rowCounts == Place::Both; }
    bool countsTrail() const { return m_style.rowCounts == Place::After || m_style.rowCounts == Place::Both; }
    std::string padded(const std::string& text, std::size_t width) const {
        const bool isAscii = std::ranges::all_of(text, [](char c) { return c > 0; });
        return m_isTable ? text : std::string(width - (isAscii ? text.size() : 1), ' ') + text;
    }
    std::string cells(Strings texts, const std::string& gap) const {
        for (std::string& text : texts)
            text = padded(text, m_cellWidth);
        return joined(texts, gap);
    }
    /// What comes before the frame.
    std::string lead(const std::string& name, const std::string& count) const {
        return (m_style.namesLines ? padded(name, 2) + ' ' : "") +
               (countsLead() ? padded(count, 2) + (m_isTable ? m_gap : " ") : "");
    }
    std::string inset() const { return m_gap.empty() && m_style.frame != Frame::EveryCell ? "" : " "; }
    bool isFramedLeft() const { return m_style.frame > Frame::Bar || (m_style.frame == Frame::Bar && countsLead()); }
    bool isFramedRight() const { return m_style.frame > Frame::Bar || (m_style.frame == Frame::Bar && countsTrail()); }

    std::string header(const Strings& texts) const {
        return lead("", "") + (isFramedLeft() ? ' ' + inset() : "") +
               cells(texts, m_style.frame == Frame::EveryCell ? "   " : m_gap);
    }
    std::string rule(const std::string& left, const std::string& right) const {
        const std::size_t width = m_puzzle.width();
        if (m_style.frame == Frame::EveryCell)
            return lead("", "") + repeated('+' + std::string(m_cellWidth + 2, '-'), width) + '+';
        const std::size_t length = width * m_cellWidth + (width - 1) * m_gap.size() + 2 * inset().size();
        return lead("", "") + (m_style.frame == Frame::Unicode ? left + repeated("─", length) + right
                                                               : '+' + std::string(length, '-') + '+');
    }
    std::string rowLine(int row) const {
        Strings texts;
        for (int column = 0; column < m_puzzle.width(); ++column)
            texts.push_back(m_style.symbols[static_cast<int>(m_puzzle.givens[Cell{row, column}])]);
        const std::string count = counts(m_puzzle.rowCounts)[row];
        const std::string bar = m_style.frame == Frame::Unicode ? "│" : "|";
        return lead(std::to_string(row + 1), count) + (isFramedLeft() ? bar + inset() : "") +
               cells(texts, m_style.frame == Frame::EveryCell ? " | " : m_gap) +
               (isFramedRight() ? inset() + bar : "") + (countsTrail() ? (m_isTable ? m_gap : " ") + count : "");
    }

    const DrawingStyle& m_style;
    const Puzzle& m_puzzle;
    bool m_isTable;
    std::size_t m_cellWidth;
    std::string m_gap;
};

} // namespace

DrawingStyle::DrawingStyle(Random& random)
    : rowCounts(
          random.pick<Place>({Place::Before, Place::Before, Place::After, Place::After, Place::Both, Place::Listed})),
      columnCounts(rowCounts == Place::Listed
                       ? rowCounts
                       : random.pick<Place>({Place::Before, Place::Before, Place::After, Place::After, Place::Both})),
      frame(static_cast<Frame>(random.percent(40) ? 0 : random.between(1, 4))),
      gap(random.pick<std::string>({"", "", " ", " ", " ", "  ", ",", ", ", ";", "\t"})),
      symbols(random.pick<Strings>({{"", "", "", "^", "v", "<", ">", "", "?"},
                                    {"", "", "", "▲", "▼", "◀", "▶", "", "?"},
                                    {"", "", "", "↑", "↓", "←", "→", "", "?"},
                                    {"", "", "", "T", "B", "L", "R", "", "?"},
                                    {"", "", "", "U", "D", "L", "R", "", "?"}})),
      hidden(random.pick<std::string>({"?", "-", "?", "."})),
      margin(random.pick<std::string>({"", "", "", "    ", "> ", "// "})), namesLines(random.percent(12)),
      listForm(random.below(3)), fleetForm(random.percent(50) ? 0 : random.between(1, 5)),
      fleetLeads(random.percent(50)) {
    symbols[static_cast<int>(Given::None)] = random.pick<std::string>({".", ".", "_", " ", " ", "·", "-"});
    symbols[static_cast<int>(Given::Water)] = random.pick<std::string>({"~", "=", "w", "W", "≈"});
    symbols[static_cast<int>(Given::Submarine)] = random.pick<std::string>({"o", "O", "S", "●"});
    symbols[static_cast<int>(Given::Middle)] = random.pick<std::string>({"#", "%", "□", "M", "■"});
    const bool isTable = gap.find_first_of(",;\t") != std::string::npos;
    if (isTable) {
        frame = Frame::None;
        namesLines = false;
    }
    // Lists alone do not show where blank cells are.
    if (rowCounts == Place::Listed && symbols[0] == " " && frame <= Frame::Bar) symbols[0] = ".";
    if (isTable && symbols[0] == " ") symbols[0] = "";
}

std::string DrawingStyle::draw(const Puzzle& puzzle) const {
    Strings lines = Draughtsman(*this, puzzle).lines();
    if (fleetForm > 0) lines.insert(fleetLeads ? lines.begin() : lines.end(), fleetText(puzzle.fleet, fleetForm));
    std::string text;
    for (const std::string& line : lines)
        text += margin + line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    return text;
}

} // namespace gridwright::reference
