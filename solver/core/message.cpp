#include "solver/core/message.h"

#include <atomic>
#include <bitset>

namespace gridwright {
namespace {

std::atomic<MessageTranslator> currentTranslator = nullptr;

/// The number of the placeholder that the text starts with, or 0.
std::size_t placeholderAt(std::string_view text) {
    return text.size() > 1 && text[0] == '%' && text[1] >= '1' && text[1] <= '9' ? text[1] - '0' : 0;
}

std::bitset<10> placeholdersIn(std::string_view pattern) {
    std::bitset<10> found;
    for (; !pattern.empty(); pattern.remove_prefix(1))
        found.set(placeholderAt(pattern));
    return found.reset(0);
}

std::string patternOf(const Message& message) {
    if (const MessageTranslator translator = currentTranslator) {
        std::string pattern = translator(message);
        const bool isBlank = pattern.find_first_not_of(" \t\n") == std::string::npos;
        if (!isBlank && placeholdersIn(pattern) == placeholdersIn(message.source)) return pattern;
    }
    return message.number < 0 ? message.source : englishPluralOf(message.source, message.number);
}

} // namespace

std::string Message::filledWith(std::initializer_list<std::string> arguments) const {
    const std::string pattern = patternOf(*this);
    std::string text;
    for (std::string_view rest = pattern; !rest.empty();) {
        if (const std::size_t place = placeholderAt(rest); place > 0 && place <= arguments.size()) {
            text += arguments.begin()[place - 1];
            rest.remove_prefix(2);
        } else if (number >= 0 && rest.starts_with("%n")) {
            text += std::to_string(number);
            rest.remove_prefix(2);
        } else {
            text += rest[0];
            rest.remove_prefix(1);
        }
    }
    return text;
}

MessageTranslator setMessageTranslator(MessageTranslator translator) { return currentTranslator.exchange(translator); }

std::string englishPluralOf(std::string_view source, int number) {
    constexpr std::size_t none = std::string_view::npos;
    std::string text;
    while (!source.empty()) {
        const std::size_t bar = source[0] == '{' ? source.find_first_of("{|}", 1) : none;
        const std::size_t end = bar != none && source[bar] == '|' ? source.find_first_of("{|}", bar + 1) : none;
        if (end != none && source[end] == '}') {
            text += number == 1 ? source.substr(1, bar - 1) : source.substr(bar + 1, end - bar - 1);
            source.remove_prefix(end + 1);
        } else if (source.starts_with("(s)")) {
            text += number == 1 ? "" : "s";
            source.remove_prefix(3);
        } else {
            text += source[0];
            source.remove_prefix(1);
        }
    }
    return text;
}

} // namespace gridwright
