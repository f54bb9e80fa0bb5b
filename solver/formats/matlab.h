#pragma once

#include "solver/formats/scanner.h"

/// As much of MATLAB as people use to set a matrix of small numbers.
namespace gridwright::formats::matlab {

struct Statement {
    enum class Kind : std::uint8_t {
        /// `m = [...]`, or the numbers under `m =` as MATLAB displays them.
        Literal,
        /// `m = zeros(12)` or `m = 7 * ones(10)`.
        Filled,
        /// `m(2:end-1, 3) = 7`.
        Indexed,
        /// A line of a block of digits.
        Digits,
        /// `if`, `for` or `while`, and the `end` of one.
        Opening,
        Closing,
        /// Any other code, which may have a name that it sets.
        Other,
        Prose
    };

    Kind kind = Kind::Other;
    Scanner text;
    std::string_view name{};
    Scanner indices{};
    Scanner value{};
};

std::optional<Statement> nextStatement(Scanner& text);

struct Array {
    std::vector<std::vector<int>> rows;
    /// Where each row was last set.
    std::vector<int> lines;
};

/// Whether "07" in a literal is two cells or one.
enum class Cells : bool { Numbers, Digits };

/// Carries out a statement on the variable that it names, or fails.
void assign(Array& array, const Statement& statement, Cells cells);

} // namespace gridwright::formats::matlab
