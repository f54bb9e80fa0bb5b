#pragma once

#include <chrono>
#include <compare>
#include <cstddef>
#include <functional>
#include <stop_token>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace gridwright {

/// A place on a grid, counted from 0 at the top left.
struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A rectangle of values, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T value = {})
        : m_width(width), m_height(height), m_values(static_cast<std::size_t>(width) * height, value) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    int size() const { return m_width * m_height; }
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < m_height && cell.column >= 0 && cell.column < m_width;
    }
    int indexOf(Cell cell) const { return cell.row * m_width + cell.column; }
    Cell cellAt(int index) const { return {index / m_width, index % m_width}; }

    T& operator[](Cell cell) { return m_values[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return m_values[indexOf(cell)]; }
    T& operator[](int index) { return m_values[index]; }
    const T& operator[](int index) const { return m_values[index]; }
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

    bool operator==(const Grid&) const = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

/// Why something could not be done, in English. `line` counts from 1, and is 0 where no line is to blame.
struct Error {
    std::string message;
    int line = 0;

    bool operator==(const Error&) const = default;
};

/// A value, or the error that stood in its way.
template <class T>
class Result {
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// How a caller steers a long call. The default never stops and reports nothing.
struct Control {
    using Clock = std::chrono::steady_clock;

    std::stop_token stop;
    /// Called on the calling thread with an estimate, from 0 to 1, of the share that is done.
    std::function<void(double)> progress;
    Clock::time_point deadline = Clock::time_point::max();

    bool shouldStop() const {
        return stop.stop_requested() || (deadline != Clock::time_point::max() && Clock::now() >= deadline);
    }
    void report(double share) const {
        if (progress) progress(share);
    }
    /// The same stop and deadline, for a part of the work whose progress says nothing of the whole.
    Control quiet() const { return {stop, {}, deadline}; }
    /// A copy that also stops `seconds` from now.
    Control within(double seconds) const;
};

/// What a setter writes beside a puzzle: single lines of UTF-8, any of them empty.
struct About {
    std::string title;
    std::string author;
    std::string note;

    bool operator==(const About&) const = default;
};

} // namespace gridwright
