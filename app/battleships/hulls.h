#pragma once

#include "app/common/board/board_layout.h"
#include "gridwright/proof.h"

#include <QPainterPath>

namespace gridwright::battleships {

/// Neighbouring ship cells as one shape.
struct Hull {
    /// The ship ends there; it may or may not; or it is known to go on.
    enum class End : std::uint8_t { Round, Blunt, Cut };

    Berth cells;
    End first = End::Round;
    End last = End::Round;

    bool operator==(const Hull&) const = default;
};

/// The hulls of two cells or more. A given joins a neighbour only where its shape allows.
std::vector<Hull> hullsOf(const Puzzle& puzzle, const Marks& marks);

QRectF rectOf(const BoardLayout& layout, const Berth& cells, qreal inset);
QPainterPath pathOf(const BoardLayout& layout, const Hull& hull);

} // namespace gridwright::battleships
