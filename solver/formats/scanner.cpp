#include "solver/formats/scanner.h"

#include "solver/core/text.h"

#include <algorithm>

namespace gridwright::formats {

void fail(std::string message, int line) { throw Failure({std::move(message), line}); }

bool isNumber(std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

bool startsWithWord(std::string_view text, std::string_view word) {
    return text.size() >= word.size() && std::ranges::equal(text.substr(0, word.size()), word, {}, lower);
}

bool equalsWord(std::string_view text, std::string_view word) {
    return text.size() == word.size() && startsWithWord(text, word);
}

std::size_t findWord(std::string_view text, std::string_view word) {
    for (std::size_t at = 0; at + word.size() <= text.size(); ++at)
        if (lower(text[at]) == word[0] && startsWithWord(text.substr(at), word)) return at;
    return std::string_view::npos;
}

std::string_view trimmed(std::string_view text, std::string_view padding) {
    const std::size_t first = text.find_first_not_of(padding);
    if (first == std::string_view::npos) return text.substr(text.size());
    return text.substr(first, text.find_last_not_of(padding) - first + 1);
}

void Scanner::failExpecting(const Message& sentence, std::string_view literal) const {
    const std::string_view next = trimmed(m_rest.substr(0, m_rest.find('\n')));
    constexpr Message nothing = translate("Solver", "nothing more", "stands for a quotation after: but found");
    fail(sentence.arg(next.empty() ? nothing : excerpt(next), literal));
}

std::string_view Scanner::take(std::size_t count) {
    const std::string_view taken = m_rest.substr(0, count);
    m_rest.remove_prefix(taken.size());
    m_line += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
}

void Scanner::skip(std::string_view characters) { take(m_rest.find_first_not_of(characters)); }

void Scanner::skipBlank() {
    for (skip(" \n"); peek() == '%' || m_rest.starts_with("/*"); skip(" \n")) {
        const bool isBlock = accept("/*");
        take(m_rest.find(isBlock ? "*/" : "\n"));
        if (isBlock) accept("*/");
    }
}

void Scanner::skipCommas() {
    for (skipBlank(); accept(",");)
        skipBlank();
}

bool Scanner::accept(std::string_view word) {
    if (!startsWithWord(m_rest, word)) return false;
    take(word.size());
    return true;
}

void Scanner::expect(std::string_view word) {
    skipBlank();
    if (!accept(word)) failExpecting(translate("Solver", "expected %2, but found %1"), excerpt(word));
}

std::string_view Scanner::name() {
    if (!isLetter(peek())) return {};
    return takeWhile([](char c) { return isLetter(c) || isDigit(c); });
}

std::int64_t Scanner::number(const quantities::Quantity& what) {
    constexpr std::int64_t huge = 1'000'000'000'000'000'000;
    const Scanner start = *this;
    const bool negative = accept("-");
    const std::string_view digits = takeWhile(isDigit);
    const bool goesOn = m_rest.size() > 1 && isDigit(m_rest[1]) && (peek() == '.' || peek() == '^' || peek() == '\'');
    if (digits.empty() || goesOn) start.failExpecting(what.malformed, what.name);
    std::int64_t value = 0;
    for (const char digit : digits)
        value = value >= huge / 10 ? huge : value * 10 + (digit - '0');
    return negative ? -value : value;
}

int Scanner::numberUpTo(int limit, const quantities::Bounded& what) {
    const std::int64_t value = number(what);
    if (value < 0) fail(what.negative.arg(value, what.name));
    if (value > limit) fail(what.tooLarge.arg(limit, what.name));
    return static_cast<int>(value);
}

std::optional<Scanner> Scanner::nextLine() {
    skip(" ,;\n");
    if (atEnd()) return std::nullopt;
    return Scanner(trimmed(take(m_rest.find('\n')), separators), m_line);
}

std::string_view Scanner::item() {
    skip(separators);
    return take(m_rest.find_first_of(separators));
}

void Scanner::expectEnd(const Message& sentence) {
    skip(" ,;\n");
    if (!atEnd()) failExpecting(sentence);
}

Scanner Scanner::upTo(const Scanner& later) const {
    return Scanner(m_rest.substr(0, static_cast<std::size_t>(later.m_rest.data() - m_rest.data())), m_line);
}

} // namespace gridwright::formats
