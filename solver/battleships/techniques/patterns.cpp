#include "solver/battleships/techniques/patterns.h"

#include "solver/battleships/techniques/techniques.h"

namespace gridwright::battleships {

LineFiller::LineFiller(const Survey& survey) : m_survey(survey) {
    if (survey.longestMissing() == 0) return;
    for (const Line line : survey.lines()) {
        for (const int place : placesIn(survey.berths().coverAlong(line, 2)))
            m_crossed[{crossing(line.axis), place}] |= bit(line.index);
        if (line.axis == Axis::Down) continue;
        m_submarines[line] = survey.berths().firsts(1, line);
        for (const int place : placesIn(m_submarines[line]))
            m_submarines[{Axis::Down, place}] |= bit(line.index);
    }
}

std::optional<LineFiller::Patterns> LineFiller::patternsOf(Line line) {
    constexpr int mostOpenCells = 14;
    if (!m_survey.hasCount(line) || m_survey.open(line) == 0 || m_survey.position().openCount(line) > mostOpenCells)
        return std::nullopt;
    // Inside a case the corners of ship cells may still be open. Listing ways that use them would hide that step here.
    if ((m_survey.open(line) & beside(m_survey.ship(shifted(line, -1)) | m_survey.ship(shifted(line, 1)))) != 0)
        return std::nullopt;
    m_line = line;

    m_found.count = 0;
    if (!fillFrom(m_survey.afloat(line) & ~m_survey.finished(line), m_survey.need(line), 0)) return std::nullopt;
    return m_found;
}

reasons::Fillings LineFiller::explain(Line line, Grounds& grounds) {
    m_grounds = &grounds;
    const Patterns patterns = patternsOf(line).value();
    m_grounds = nullptr;
    grounds.wholeLine(line);

    reasons::Fillings fillings{line, m_survey.need(line), {}};
    for (int i = 0; i < patterns.count; ++i)
        fillings.ways.push_back(cellsIn(line, patterns.ships[i]));
    return fillings;
}

/// `rest` holds the cells not dealt with yet. Returns false once there are too many patterns.
bool LineFiller::fillFrom(Bits rest, int need, Bits chosen) {
    const Bits ship = m_survey.ship(m_line);
    if (need == 0 && (rest & ship) == 0) {
        if (m_found.count == mostPatterns) return false;
        m_found.ships[m_found.count++] = chosen & ~ship;
        return true;
    }
    for (int room = bitCount(rest & ~ship); rest != 0 && room >= need; rest &= rest - 1, --room) {
        const int first = lowest(rest);
        for (int length = 1, left = need; has(rest, first + length - 1); ++length) {
            left -= has(ship, first + length - 1) ? 0 : 1;
            if (left < 0) break;
            if (!has(ship, first + length) && !tryRun(rest, left, chosen, length)) return false;
        }
        if (has(ship, first)) break;
    }
    return true;
}

bool LineFiller::tryRun(Bits rest, int need, Bits chosen, int length) {
    const int first = lowest(rest);
    const Bits run = span(first, length);
    rest &= ~widened(run);
    if (length == 1 && has(m_crossed[m_line], first)) return fillFrom(rest, need, chosen | run);
    const bool fits = m_survey.missing(length) > 0 && m_used[length] < m_survey.missing(length) &&
                      has(length == 1 ? m_submarines[m_line] : m_survey.berths().firsts(length, m_line), first);
    if (!fits) {
        if (m_grounds && bitCount(rest & m_survey.open(m_line)) >= need) citeRefusal(first, length);
        return true;
    }
    const Bits loneBefore = std::exchange(m_loneCells, length == 1 ? m_loneCells | run : m_loneCells);
    ++m_used[length];
    const bool few = fillFrom(rest, need, chosen | run);
    --m_used[length];
    m_loneCells = loneBefore;
    return few;
}

void LineFiller::citeRefusal(int first, int length) {
    const bool usedUp = length > maxShipLength || m_used[length] >= m_survey.missing(length);
    if (usedUp) m_grounds->missing(length, length);
    if (length == 1) {
        for (const Cell cell : cellsIn(m_line, bit(first) | (usedUp ? m_loneCells : 0)))
            m_grounds->coversAre(cell, m_survey.berths(), usedUp ? 2 : 1, crossing(m_line.axis));
    } else if (!usedUp) {
        m_grounds->ruleOut(berthOn(m_line, first, length));
    }
}

void techniques::linePatterns(const Survey& survey, Findings& out) {
    LineFiller filler(survey);
    for (const Line line : survey.lines()) {
        const auto patterns = out.done() ? std::nullopt : filler.patternsOf(line);
        if (!patterns) continue;
        const auto explain = [&](Grounds& grounds) { return filler.explain(line, grounds); };
        if (patterns->count == 0) return out.breach(Technique::LinePatterns, Breach::NoLinePattern, explain);
        Bits always = survey.open(line);
        Bits never = survey.open(line);
        Bits alwaysDiagonal = ~Bits{0};
        for (int i = 0; i < patterns->count; ++i) {
            always &= patterns->ships[i];
            never &= ~patterns->ships[i];
            alwaysDiagonal &= beside(patterns->ships[i]);
        }
        out.ship(line, always);
        out.water(line, never);
        for (const int side : {-1, 1})
            out.water(shifted(line, side), alwaysDiagonal);
        out.because(survey, Technique::LinePatterns, explain);
    }
}

} // namespace gridwright::battleships
