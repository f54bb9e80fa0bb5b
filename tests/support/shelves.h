#pragma once

#include "gridwright/proof.h"

#include <cctype>

namespace gridwright::samples {

/// The library's file of the boards of a rank, inside the source tree.
inline std::string shelfPathOf(battleships::Rank rank) {
    std::string name(idOf(rank));
    for (char& letter : name)
        letter = letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
    return "resources/library/ranks/" + name + ".gridwright";
}

} // namespace gridwright::samples
