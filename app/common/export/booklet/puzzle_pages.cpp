#include "app/common/export/booklet/puzzle_block.h"
#include "app/common/export/booklet/sections.h"

namespace gridwright::print {
namespace {

/// The places on a page, in reading order.
std::vector<QRectF> slotsOn(const QRectF& area, int perPage) {
    constexpr QSizeF gutter(10 * mm, 7 * mm);
    const int columns = perPage > 3 ? 2 : 1;
    const int rows = (perPage + columns - 1) / columns;
    const QSizeF step((area.width() + gutter.width()) / columns, (area.height() + gutter.height()) / rows);
    std::vector<QRectF> places;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns && std::ssize(places) < perPage; ++column)
            places.emplace_back(area.topLeft() + QPointF(column * step.width(), row * step.height()), step - gutter);
    return places;
}

/// Allows for rounding, as a note may leave cells of just that size.
bool isWritable(const PuzzleBlock& block) { return block.cell() > writableCell - 0.01; }

} // namespace

PuzzlePages puzzlePagesOf(const SharedContents& contents, int perPage, const QRectF& area, const Control& control) {
    const int count = static_cast<int>(contents->puzzles.size());
    const auto blocksFrom = [&](int first, int onPage) {
        std::vector<PuzzleBlock> blocks;
        for (const QRectF& slot : slotsOn(area, onPage))
            if (const int index = first + static_cast<int>(blocks.size()); index < count)
                blocks.emplace_back(contents->puzzles[index], count > 1 ? index + 1 : 0, contents->author, slot);
        return blocks;
    };
    const auto asManyAsFit = [&](int first) {
        const auto isGood = [](const PuzzleBlock& block) { return isWritable(block) && block.hasWholeNote(); };
        // The last one or two have the page between them.
        for (const int onPage : {4, 2})
            if (auto blocks = blocksFrom(first, onPage);
                onPage / 2 < count - first && std::ranges::all_of(blocks, isGood))
                return blocks;
        return blocksFrom(first, 1);
    };

    PuzzlePages laid;
    for (int next = 0; next < count && !control.shouldStop();) {
        const std::vector<PuzzleBlock> blocks =
            perPage == BookletOptions::asFit ? asManyAsFit(next) : blocksFrom(next, perPage);
        for (const PuzzleBlock& block : blocks) {
            if (!isWritable(block))
                (isWritable(blocksFrom(next, 1)[0]) ? laid.cramped : laid.tooLarge).push_back(next + 1);
            if (!block.hasWholeNote()) laid.withCutNotes.push_back(next + 1);
            ++next;
        }
        laid.pages.emplace_back([contents, blocks](QPainter& painter) {
            for (const PuzzleBlock& block : blocks)
                block.paint(painter);
        });
        control.report(static_cast<double>(next) / count);
    }
    return laid;
}

} // namespace gridwright::print
