#pragma once

#include "gridwright/battleships.h"

namespace gridwright::battleships {

/// A berth as the bitboards name it: `a` is 0 for a ship along a row, and 1 for one along a column.
struct Place {
    int a;
    int line;
    int first;
    int length;
};

/// Some places in a row, as whole lanes and as bits of every lane. The near ones take in a place more at each end.
struct alignas(32) Span {
    using Values = std::array<std::uint16_t, 16>;

    Values lanes;
    Values bits;
    Values nearLanes;
    Values nearBits;
};

/// By length less one, and first place.
inline constexpr auto spans = []() consteval {
    std::array<std::array<Span, 16>, maxShipLength> all{};
    for (int length = 1; length <= maxShipLength; ++length)
        for (int first = 0; first < 16; ++first) {
            const unsigned bits = ((1U << length) - 1) << first;
            const unsigned near = bits | bits << 1 | bits >> 1;
            Span& span = all[length - 1][first];
            for (int lane = 0; lane < 16; ++lane) {
                span.lanes[lane] = (bits >> lane & 1) * 0xffff;
                span.bits[lane] = bits;
                span.nearLanes[lane] = (near >> lane & 1) * 0xffff;
                span.nearBits[lane] = near;
            }
        }
    return all;
}();

/// What is left to do once some ships are placed. All of it is held twice, by rows and by columns, and no operation
/// cares which is which.
template <class Lanes>
struct BitboardNode {
    /// A set of cells or berths. A berth is the bit of its first cell, on its own axis.
    using Both = std::array<Lanes, 2>;

    /// The need of a line whose count is hidden. It stays negative as a signed number, and large without its sign.
    static constexpr unsigned unlimited = 0xc000;

    /// Cells that a ship not yet placed may use, and those that one must.
    Both open;
    Both must;
    /// Ship cells still to place in each line.
    Both need;

    /// The node after one more ship, with the ship's own axis first. `copyTurned` puts the rows first again.
    [[gnu::always_inline]] BitboardNode turnedWith(const Place& at) const {
        const Span& line = spans[0][at.line];
        const Span& body = spans[at.length - 1][at.first];
        const int a = at.a;
        BitboardNode next;
        next.open[0] = open[a] & ~(load(line.nearLanes) & load(body.nearBits));
        next.open[1] = open[1 - a] & ~(load(body.nearLanes) & load(line.nearBits));
        next.must[0] = must[a] & ~(load(line.lanes) & load(body.bits));
        next.must[1] = must[1 - a] & ~(load(body.lanes) & load(line.bits));
        next.need[0] = need[a] - (load(line.lanes) & Lanes::all(at.length));
        next.need[1] = need[1 - a] + load(body.lanes); // A set lane is -1.
        return next;
    }

    [[gnu::always_inline]] void copyTurned(const BitboardNode& other, int a) {
        open[a] = other.open[0];
        must[a] = other.must[0];
        need[a] = other.need[0];
        open[1 - a] = other.open[1];
        must[1 - a] = other.must[1];
        need[1 - a] = other.need[1];
    }

    /// Lines whose counts are hidden get what the others leave of the missing ships' `cells`. If that is nothing, they
    /// are full. Returns false if it is less.
    [[gnu::always_inline]] bool leavesEnoughOf(int cells) {
        bool isEnough = true;
        for (Lanes& lines : need) {
            const Lanes shown = lines & (lines > Lanes{});
            const int spare = cells - sumOf(shown);
            lines = shown | (lines & Lanes::all(spare > 0 ? 0xffff : 0));
            isEnough &= spare >= 0;
        }
        return isEnough;
    }

    [[gnu::always_inline]] void closeFullLines() {
        const Both full{need[0] == Lanes{}, need[1] == Lanes{}};
        open[0] = open[0] & ~cellsOf(full, 0);
        open[1] = open[1] & ~cellsOf(full, 1);
    }

    [[gnu::always_inline]] void closeCorners() {
        open[0] = open[0] & ~((must[0] << 1) | (must[0] >> 1)).neighbours();
        open[1] = open[1] & ~((must[1] << 1) | (must[1] >> 1)).neighbours();
    }

    /// The number of open cells in each line.
    [[gnu::always_inline]] Both room() const { return {open[0].bitCounts(), open[1].bitCounts()}; }

    [[gnu::always_inline]] bool fitsIn(const Both& cells) const {
        return !((need[0] > cells[0]) | (need[1] > cells[1]) | (must[0] & ~open[0])).any();
    }

    /// Takes all the open cells of the lines that have none to spare. Returns whether any of them is new.
    [[gnu::always_inline]] bool fillTightLines(const Both& cells) {
        const Both tight{need[0] == cells[0], need[1] == cells[1]};
        const Lanes more = open[0] & cellsOf(tight, 0) & ~must[0];
        must[0] = must[0] | more;
        must[1] = must[1] | (open[1] & cellsOf(tight, 1));
        return more.any();
    }

    /// Full lines, tight lines and corners, to exhaustion. Returns false on a contradiction.
    [[gnu::always_inline]] bool propagate() {
        closeFullLines();
        for (;;) {
            closeCorners();
            const Both cells = room();
            if (!fitsIn(cells)) return false;
            if (!fillTightLines(cells)) return true;
        }
    }

    /// The berths of one length along one axis that fit the open cells and leave no needed cell at either end.
    [[gnu::always_inline]] Lanes berthsOf(int a, int length) const {
        const Lanes hasNeed = (need[a] & Lanes::all(0x7fff)) > Lanes::all(length - 1);
        Lanes fits = open[a];
        for (int place = 1; place < length; ++place)
            fits = fits & (fits >> 1);
        return fits & hasNeed & ~((must[a] << 1) | (must[a] >> length));
    }

    bool isFinished() const { return !(must[0] | (need[0] > Lanes{}) | (need[1] > Lanes{})).any(); }

    /// It must be below 65,536.
    [[gnu::always_inline]] static int sumOf(Lanes numbers) {
        const auto words = numbers.words();
        return static_cast<int>((words[0] + words[1] + words[2] + words[3]) * 0x0001000100010001 >> 48);
    }

private:
    [[gnu::always_inline]] static Lanes load(const Span::Values& values) { return Lanes::load(values.data()); }

    /// The cells of some rows and columns, as axis `a` holds them.
    [[gnu::always_inline]] static Lanes cellsOf(const Both& lines, int a) {
        return lines[a] | Lanes::all(lines[1 - a].laneBits());
    }
};

} // namespace gridwright::battleships
