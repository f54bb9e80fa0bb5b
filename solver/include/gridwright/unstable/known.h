#pragma once

#include <concepts>
#include <optional>
#include <stdexcept>
#include <utility>

namespace gridwright {

struct NotKnown {};
inline constexpr NotKnown notKnown;

/// The result of work that can be stopped or run out of time. Unlike `std::optional` it has no truth value, no
/// default and no `value_or`, so that "not known" cannot pass for "none", "false" or "-1".
template <class T>
class [[nodiscard]] Known {
public:
    Known(NotKnown) {}
    template <std::convertible_to<T> Value = T>
    Known(Value value) : m_value(std::in_place, std::move(value)) {}

    bool isKnown() const { return m_value.has_value(); }
    /// Whether it is known, and is this.
    bool is(const T& expected) const { return m_value == expected; }

    /// These throw std::logic_error if it is not known.
    const T& value() const& { return *checked(m_value); }
    T value() && { return std::move(*checked(m_value)); }
    const T* operator->() const { return &value(); }

private:
    static auto& checked(auto& value) {
        if (!value) throw std::logic_error("a result that is not known was read");
        return value;
    }

    std::optional<T> m_value;
};

/// For the stable calls that give nothing when they are stopped.
template <class T>
Known<T> unlessStopped(std::optional<T> result) {
    if (!result) return notKnown;
    return std::move(*result);
}

} // namespace gridwright
