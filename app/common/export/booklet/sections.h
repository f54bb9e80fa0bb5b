#pragma once

#include "app/common/export/booklet/booklet.h"

/// The parts of a booklet. Each lays its pages out within `area`, and leaves their feet to the whole.
namespace gridwright::print {

using Pages = std::vector<Booklet::Page>;
/// What the pages draw from, and so keep alive.
using SharedContents = std::shared_ptr<const Contents>;

/// Each part's name, with the number of its first page.
using Index = std::vector<std::pair<QString, int>>;
Booklet::Page coverOf(const SharedContents& contents, const Index& index, const QRectF& area);

Pages rulePagesOf(const SharedContents& contents, const QRectF& area);
/// A lone sheet has no page of rules, so they stand under the puzzle. Takes their room from `area`.
Booklet::Page briefRulesOf(const SharedContents& contents, QRectF& area);

struct PuzzlePages {
    Pages pages;
    /// The numbers of the puzzles whose cells cannot be written in: as they are, and even with a page to themselves.
    std::vector<int> cramped;
    std::vector<int> tooLarge;
    std::vector<int> withCutNotes;
};
PuzzlePages puzzlePagesOf(const SharedContents& contents, int perPage, const QRectF& area, const Control& control);

Pages solutionPagesOf(const SharedContents& contents, const QRectF& area, const Control& control);

/// The room that a part's name takes at the top of its first page.
inline constexpr qreal sectionHeadHeight = 16 * mm;
void paintSectionHead(QPainter& painter, const QRectF& area, const QString& name);
/// A page that draws all of these.
Booklet::Page together(Pages parts);

} // namespace gridwright::print
