#pragma once

#include "gridwright/formats.h"
#include "solver/formats/scanner.h"

namespace gridwright::formats {

/// The line that opens or closes a block of code in a post.
bool isFence(std::string_view line);

/// The next line that is not blank, a comment or a fence.
std::optional<Scanner> nextLineOfSubstance(Scanner& text);

/// Lines that a reader passes over, which make one doubt.
class LeftOut {
public:
    void add(std::string_view line, int number);
    /// Adds each line of substance, but for rules and labels such as "3)".
    void addAll(Scanner text);
    /// Tells of those that were added since the last call.
    void tell(Entry& entry);
    /// The first puzzle that could be read tells of them as the rest of a message, and names no line.
    void tellAsMessage(std::vector<Result<Entry>>& entries) const;

private:
    std::string m_first;
    std::vector<int> m_numbers;
    int m_count = 0;
};

/// Tells of all that is left of a puzzle's text.
void leaveOut(Entry& entry, Scanner rest);

} // namespace gridwright::formats
