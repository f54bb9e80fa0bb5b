#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

/// What the library says to a user. It is English unless the program sets a translator.
namespace gridwright {

/// A whole sentence, in which `%1` to `%9` stand for arguments and `%n` for its number. It is looked up only when it
/// becomes a string, so it costs nothing to pass one that may not be needed.
struct Message {
    const char* context;
    const char* source;
    /// Tells a translator what the source alone does not.
    const char* comment;
    /// Chooses among the plural forms, unless it is negative.
    int number;

    /// All are filled in at once, so that a `%1` in one of them stays as it is.
    template <class... Arguments>
    std::string arg(const Arguments&... arguments) const {
        return filledWith({spelled(arguments)...});
    }
    operator std::string() const { return filledWith({}); }

private:
    template <class Argument>
    static std::string spelled(const Argument& argument) {
        if constexpr (std::is_same_v<Argument, char>)
            return {argument};
        else if constexpr (std::is_integral_v<Argument>)
            return std::to_string(argument);
        else
            return std::string(argument);
    }
    std::string filledWith(std::initializer_list<std::string> arguments) const;
};

/// Has the name and the parameters of Qt's function, by which `lupdate` finds it. The strings must be literals.
constexpr Message translate(const char* context, const char* source, const char* comment = nullptr, int number = -1) {
    return {context, source, comment, number};
}

/// Gives a message's pattern in the user's language, on any thread. One that is blank, or that has other placeholders
/// than the source, is passed over for the English.
using MessageTranslator = std::string (*)(const Message&);
/// Null brings back English. Returns the one that was set before.
MessageTranslator setMessageTranslator(MessageTranslator translator);

/// The source with each "(s)" and "{one|many}" in the form for this number.
std::string englishPluralOf(std::string_view source, int number);

/// The error of a call that its `Control` stopped.
inline constexpr Message stoppedMessage = translate("Solver", "stopped");

} // namespace gridwright
