#include "solver/formats/drawn/named_fleet.h"

#include "solver/core/cells.h"
#include "solver/formats/boards.h"
#include "solver/formats/drawn/symbols.h"

namespace gridwright::formats::drawn {
namespace {

constexpr std::size_t longestPhrase = 400;

struct Term {
    enum class Kind : std::uint8_t { Number, Length, Times, Class, DrawnShip };

    Kind kind = Kind::Number;
    int value = 0;
};

/// The place of a word in a list, with or without a plural's s.
std::optional<int> placeIn(std::initializer_list<std::string_view> words, std::string_view word) {
    const auto found = std::ranges::find_if(words, [&](std::string_view known) {
        return equalsWord(word, known) ||
               (lower(word.back()) == 's' && equalsWord(word.substr(0, word.size() - 1), known));
    });
    return found == words.end() ? std::nullopt : std::optional(static_cast<int>(found - words.begin()));
}

bool isShipPart(char32_t symbol) {
    const Sign* sign = signOf(symbol);
    return sign && symbol != bar && (sign->meanings[0] > Given::Water || symbol == 'X' || symbol == '=');
}

/// The terms of some lines that may speak of a fleet.
struct Phrase {
    std::vector<Term> terms;
    /// Whether it says "fleet" or "ships", and whether a colon follows that.
    bool isAnnounced = false;
    bool hasColon = false;
    /// Whether there are words since then that are not about ships.
    bool rambles = false;

    int count(Term::Kind kind) const { return std::ranges::count(terms, kind, &Term::kind); }

    void add(std::string_view line) {
        for (Scanner text(line); text.skip(" \t,;"), !text.atEnd();) {
            if (addDrawnShip(text)) continue;
            if (isDigit(text.peek()))
                addNumber(
                    static_cast<int>(std::min<std::int64_t>(Scanner(text.takeWhile(isDigit)).number(), 999'999'999)));
            else if (isLetter(text.peek()))
                addWord(text.takeWhile(isLetter));
            else if (text.accept("×") || text.accept("*"))
                terms.push_back({Term::Kind::Times});
            else if (const char mark = text.take(1)[0]; mark == ':' || mark == '=')
                addColon();
        }
    }

private:
    bool addDrawnShip(Scanner& text) {
        const std::string_view word = text.rest().substr(0, text.rest().find_first_of(" \t,;"));
        const std::vector<Piece> pieces = piecesOf({word});
        if (pieces.empty() || !std::ranges::all_of(pieces, isShipPart, &Piece::symbol)) return false;
        const auto is = [](const Piece& piece, Given given) { return signOf(piece.symbol)->meanings[0] == given; };
        const bool hasEnds =
            is(pieces.front(), Given::Left) && is(pieces.back(), Given::Right) && pieces[0].symbol != '(';
        const bool isPlain =
            std::ranges::count(pieces, pieces[0].symbol, &Piece::symbol) == sizeOf(pieces) &&
            (is(pieces[0], Given::Submarine) || is(pieces[0], Given::Middle) || word.starts_with("XX") ||
             word.starts_with("█") || (word == "X" && count(Term::Kind::DrawnShip) > 0));
        if (!hasEnds && !isPlain) return false;
        terms.push_back({Term::Kind::DrawnShip, sizeOf(pieces)});
        text.take(word.size());
        return true;
    }

    void addNumber(int value) {
        terms.push_back({std::exchange(m_expectsLength, false) ? Term::Kind::Length : Term::Kind::Number, value});
    }

    void addColon() {
        if (terms.empty())
            hasColon = isAnnounced;
        else if (terms.back().kind != Term::Kind::Class)
            terms.push_back({Term::Kind::Times, ':'});
    }

    void addWord(std::string_view word) {
        if (const auto number =
                placeIn({"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}, word)) {
            addNumber(*number + 1);
        } else if (const auto length = placeIn({"submarine", "destroyer", "cruiser", "battleship", "carrier"}, word)) {
            terms.push_back({Term::Kind::Class, *length + 1});
        } else if (placeIn({"sub"}, word)) {
            terms.push_back({Term::Kind::Class, 1});
        } else if (equalsWord(word, "x")) {
            terms.push_back({Term::Kind::Times});
        } else if (placeIn({"length", "size", "len"}, word)) {
            m_expectsLength = true;
        } else if (placeIn({"sq", "square", "cell", "long", "er", "segment", "unit"}, word)) {
            if (!terms.empty() && terms.back().kind == Term::Kind::Number) terms.back().kind = Term::Kind::Length;
        } else if (placeIn({"fleet", "ship", "boat"}, word)) {
            if (terms.empty()) rambles = false;
            isAnnounced = true;
        } else if (!placeIn({"of", "and", "is", "are", "the", "with", "each", "to", "find", "place"}, word)) {
            rambles = true;
        }
    }

    bool m_expectsLength = false;
};

/// Pairs of a length and a number of ships.
using Ships = std::vector<std::pair<int, int>>;

std::vector<Ships> drawnShips(const std::vector<Term>& terms) {
    Ships ships;
    const bool numbersLead = terms[0].kind == Term::Kind::Number;
    int number = 1;
    for (const Term& term : terms) {
        if (term.kind == Term::Kind::DrawnShip) ships.emplace_back(term.value, std::exchange(number, 1));
        if (term.kind == Term::Kind::Number && (numbersLead || !ships.empty()))
            (numbersLead ? number : ships.back().second) = term.value;
    }
    return {ships};
}

std::vector<Ships> pairedShips(const std::vector<Term>& numbers) {
    std::vector<Ships> readings(2);
    for (std::size_t at = 0; at + 1 < numbers.size(); at += 2)
        for (const bool lengthFirst : {false, true}) {
            const bool leads =
                numbers[at].kind == numbers[at + 1].kind ? lengthFirst : numbers[at].kind == Term::Kind::Length;
            readings[lengthFirst ? 1 : 0].emplace_back(numbers[leads ? at : at + 1].value,
                                                       numbers[leads ? at + 1 : at].value);
        }
    return readings;
}

std::vector<Ships> listedShips(const std::vector<Term>& numbers) {
    std::vector<int> values;
    std::ranges::transform(numbers, std::back_inserter(values), &Term::value);
    if (values.size() == 1 && values[0] > battleships::maxShipLength) {
        const std::string digits = std::to_string(values[0]);
        values.clear();
        std::ranges::transform(digits, std::back_inserter(values), [](char digit) { return digit - '0'; });
    }
    std::vector<Ships> readings(3);
    for (int index = 0; index < sizeOf(values); ++index) {
        readings[0].emplace_back(values[index], 1);
        readings[1].emplace_back(index + 1, values[index]);
        readings[2].emplace_back(sizeOf(values) - index, values[index]);
    }
    if (numbers[0].kind == Term::Kind::Length) readings.resize(1);
    return readings;
}

std::vector<Ships> shipsIn(const Phrase& phrase) {
    using enum Term::Kind;
    std::vector<Term> numbers = phrase.terms;
    std::erase_if(numbers, [](const Term& term) { return term.kind != Number && term.kind != Length; });
    const bool isPlain = phrase.isAnnounced && !phrase.rambles;
    const int classes = phrase.count(Class);
    if (phrase.count(DrawnShip) > 0 && isPlain && classes == 0) return drawnShips(phrase.terms);
    if (classes > 1 && sizeOf(numbers) == classes) {
        Ships ships;
        for (const Term& term : phrase.terms)
            if (term.kind == Class) ships.emplace_back(term.value, numbers[ships.size()].value);
        return {ships};
    }
    const int pairs = sizeOf(numbers) % 2 == 0 ? sizeOf(numbers) / 2 : 0;
    if (pairs > 1 && (classes == pairs || (phrase.isAnnounced && phrase.count(Length) == pairs)))
        return pairedShips(numbers);
    if (!isPlain || classes > 0 || numbers.empty() || (numbers.size() < 3 && !phrase.hasColon)) return {};
    if (phrase.count(Times) == 0) return listedShips(numbers);
    if (phrase.count(Times) != pairs) return {};
    std::vector<Ships> readings = pairedShips(numbers);
    // "4:1" is usually one ship of length 4, and "4 x 1" four of length 1.
    if (std::ranges::find(phrase.terms, Times, &Term::kind)->value == ':') std::ranges::reverse(readings);
    return readings;
}

std::optional<Fleet> fleetOf(const Ships& ships) try {
    Fleet fleet{};
    for (const auto& [length, number] : ships)
        addShips(fleet, length, number, 0);
    return fleet;
} catch (const Failure&) {
    return std::nullopt;
}

std::optional<NamedFleet> namedBy(const Phrase& phrase, int line, int lines) {
    NamedFleet named{{}, line, lines};
    for (const Ships& ships : shipsIn(phrase))
        if (const auto fleet = fleetOf(ships); fleet && !contains(named.readings, *fleet))
            named.readings.push_back(*fleet);
    return named.readings.empty() ? std::nullopt : std::optional(named);
}

bool isOnlyShips(const TextLine& line, const Phrase& phrase) {
    int cells = 0;
    for (const Term& term : phrase.terms)
        cells += term.kind == Term::Kind::DrawnShip ? term.value : 0;
    return cells > 0 && cells == sizeOf(piecesOf(line));
}

} // namespace

std::optional<NamedFleet> fleetNamedAt(std::span<const TextLine> lines) {
    using enum Term::Kind;
    if (lines[0].kind != TextLine::Kind::Prose || lines[0].text.size() > longestPhrase) return std::nullopt;
    constexpr std::array<std::string_view, 7> stems{"fleet", "ship", "boat", "sub", "destroyer", "cruiser", "carrier"};
    if (std::ranges::none_of(stems, [&](std::string_view stem) { return hasWord(lines[0].text, stem); }))
        return std::nullopt;
    Phrase phrase;
    phrase.add(lines[0].text);
    // A title such as "Battleships 12" starts no list of ships.
    if (!phrase.isAnnounced && (phrase.count(Class) == 0 || (phrase.count(Class) == 1 && phrase.rambles)))
        return std::nullopt;
    const bool isHeading = phrase.terms.empty() && !phrase.rambles;
    int taken = 1;
    for (; taken < std::min(sizeOf(lines), battleships::maxShipLength + 1); ++taken) {
        const TextLine& line = lines[taken];
        if (line.text.size() > longestPhrase) break;
        Phrase more;
        more.add(line.text);
        const bool namesShips = more.count(Number) > 0 && more.count(Class) + more.count(Length) > 0;
        const bool isItem =
            (line.kind == TextLine::Kind::Prose && namesShips) ||
            (isHeading && (isOnlyShips(line, more) || (more.count(Times) > 0 && more.count(Number) > 0)));
        const bool isList =
            phrase.terms.empty() && phrase.hasColon && line.kind == TextLine::Kind::Counts && !line.axis;
        if (more.rambles || more.hasColon || (!isItem && !isList)) break;
        phrase.add(line.text);
    }
    return namedBy(phrase, lines[0].number, taken);
}

std::optional<NamedFleet> fleetDrawnIn(std::span<const TextLine> lines) {
    Phrase phrase;
    phrase.isAnnounced = true;
    for (const TextLine& line : lines) {
        Phrase alone;
        alone.add(line.text);
        if (!isOnlyShips(line, alone)) return std::nullopt;
        append(phrase.terms, alone.terms);
    }
    const bool isVaried =
        std::ranges::adjacent_find(phrase.terms, std::not_equal_to(), &Term::value) != phrase.terms.end();
    return isVaried ? namedBy(phrase, lines[0].number, sizeOf(lines)) : std::nullopt;
}

} // namespace gridwright::formats::drawn
