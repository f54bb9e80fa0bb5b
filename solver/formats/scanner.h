#pragma once

#include "gridwright/core.h"
#include "solver/formats/quantities.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace gridwright::formats {

/// Thrown inside the readers, and turned into a `Result` before it leaves the library.
struct Failure : std::exception {
    explicit Failure(Error cause) : error(std::move(cause)) {}
    Error error;
};

[[noreturn]] void fail(std::string message, int line = 0);

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isLetter(char c) { return (lower(c) >= 'a' && lower(c) <= 'z') || c == '_'; }
bool isNumber(std::string_view text);
/// `word` must be in lower case; `text` may be in any.
bool startsWithWord(std::string_view text, std::string_view word);
bool equalsWord(std::string_view text, std::string_view word);
std::size_t findWord(std::string_view text, std::string_view word);
inline bool hasWord(std::string_view text, std::string_view word) { return findWord(text, word) != text.npos; }
std::string_view trimmed(std::string_view text, std::string_view padding = " \n");

/// A cursor over text that knows its line number.
class Scanner {
public:
    /// What may part the items of a line.
    static constexpr std::string_view separators = " ,;";

    explicit Scanner(std::string_view text = {}, int line = 1) : m_rest(text), m_line(line) {}

    std::string_view rest() const { return m_rest; }
    int line() const { return m_line; }
    bool atEnd() const { return m_rest.empty(); }
    char peek() const { return atEnd() ? '\0' : m_rest[0]; }
    [[noreturn]] void fail(std::string message) const { formats::fail(std::move(message), m_line); }
    /// Fails with a sentence that has what comes next as %1, and perhaps something to be taken literally as %2.
    [[noreturn]] void failExpecting(const Message& sentence, std::string_view literal = {}) const;

    std::string_view take(std::size_t count);
    template <class Test>
    std::string_view takeWhile(Test test) {
        std::size_t count = 0;
        while (count < m_rest.size() && test(m_rest[count]))
            ++count;
        return take(count);
    }
    void skip(std::string_view characters);
    /// Skips spaces, line ends, and comments after `%` or between `/*` and `*/`.
    void skipBlank();
    /// Passes over commas too.
    void skipCommas();
    /// Takes a lower-case word in any case, if it comes next.
    bool accept(std::string_view word);
    /// Skips blanks, and fails unless `word` follows.
    void expect(std::string_view word);
    std::string_view name();
    /// A whole number, perhaps negative. One that is too large for any limit comes back as 10^18.
    std::int64_t number(const quantities::Quantity& what = quantities::aNumber);
    /// A number from 0 to `limit`.
    int numberUpTo(int limit, const quantities::Bounded& what);

    /// The next line with something on it, less the separators round it.
    std::optional<Scanner> nextLine();
    /// The next item of a line; empty at its end.
    std::string_view item();
    /// Fails unless only separators and blanks are left, with a sentence as for `failExpecting`.
    void expectEnd(const Message& sentence);
    /// The text from here up to where `later` stands.
    Scanner upTo(const Scanner& later) const;

private:
    std::string_view m_rest;
    int m_line;
};

} // namespace gridwright::formats
