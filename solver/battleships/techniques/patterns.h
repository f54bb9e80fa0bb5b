#pragma once

#include "solver/battleships/techniques/grounds.h"

namespace gridwright::battleships {

/// The legal ways to fill one line at a time, where they are few enough for a person to list.
class LineFiller {
public:
    static constexpr int mostPatterns = 8;

    struct Patterns {
        /// Each as the open cells that it makes ship.
        std::array<Bits, mostPatterns> ships{};
        int count = 0;
    };

    explicit LineFiller(const Survey& survey);

    /// Nothing if there are too many, or if a simpler step on the line must come first.
    std::optional<Patterns> patternsOf(Line line);
    /// For a line that has few enough: lists them, and cites all that rules the other fillings out.
    reasons::Fillings explain(Line line, Grounds& grounds);

private:
    bool fillFrom(Bits rest, int need, Bits chosen);
    bool tryRun(Bits rest, int need, Bits chosen, int length);
    void citeRefusal(int first, int length);

    const Survey& m_survey;
    /// By line, the cells that a longer ship lying across that line could cover.
    PerLine<Bits> m_crossed;
    PerLine<Bits> m_submarines;

    Line m_line;
    Grounds* m_grounds = nullptr;
    Patterns m_found;
    Fleet m_used{};
    Bits m_loneCells = 0;
};

} // namespace gridwright::battleships
