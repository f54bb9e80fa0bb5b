#pragma once

#include <stdexcept>
#include <type_traits>
#include <vector>

/// Helpers for code that must deal with every value of an enum, or every alternative of a variant, so that the
/// compiler names one that was forgotten.
namespace gridwright {

/// Ends a function whose switch has no `default`. Only a number cast to the enum can get here.
[[noreturn]] inline void noSuchValue() { throw std::invalid_argument("the number is not a value of its enum"); }

/// Every value of an enum that counts from 0. `recordOf` is a switch over it, and gives nothing past the last value.
template <class Enum, class RecordOf>
constexpr std::vector<Enum> valuesKnownTo(RecordOf recordOf) {
    std::vector<Enum> values;
    for (std::underlying_type_t<Enum> number = 0; recordOf(static_cast<Enum>(number)); ++number)
        values.push_back(static_cast<Enum>(number));
    return values;
}

/// Several lambdas as one overload set, for `std::visit`.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace gridwright
