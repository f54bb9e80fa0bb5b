#include "board.h"
#include "drawn_board.h"
#include "fleet.h"
#include "surroundings.h"

#include <algorithm>

namespace gridwright::drawing {
namespace {

Style styleOf(const Design& design, bool isHeldBack) {
    const auto draw = [design](const battleships::Puzzle& puzzle, const battleships::Marks& marks, Random& random) {
        const Look look = chooseLook(design, std::max(puzzle.width(), puzzle.height()), random);
        const QImage board = boardPicture(look, puzzle, marks, random);
        return surrounded(withFleet(board, look, puzzle.fleet, random), look, random);
    };
    return {design.name, isHeldBack, design.marks != PlayerMarks::None, draw};
}

} // namespace

const std::vector<Style>& allStyles() {
    static const std::vector<Style> styles = [] {
        std::vector<Style> result;
        for (const Design& design : developmentDesigns())
            result.push_back(styleOf(design, false));
        for (const Design& design : heldBackDesigns())
            result.push_back(styleOf(design, true));
        return result;
    }();
    return styles;
}

} // namespace gridwright::drawing
