#pragma once

#include "solver/jump/terrain.h"

namespace gridwright::jump {

/// Follows a route, and tells when it does one certain thing. It sees only jumps and stops, so a stay may be
/// lengthened behind its back. Nor may it see more if a jump is cut in two, two along a line are evened out, or a
/// loop between two stops is left out.
class Watch {
public:
    /// What it remembers is a number from 0, or one of these. The second lasts until the route stops again.
    static constexpr int seen = -1;
    static constexpr int seenIfItStops = -2;

    struct Traveller {
        int cell = 0;
        /// That of its last stop, or 0.
        int power = 0;
        int memory = 0;
    };

    Watch() = default;
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    virtual ~Watch() = default;

    virtual int firstMemory() const { return 0; }
    /// A route whose last stop is weaker than this is seen when it ends.
    virtual int leastFinalPower() const { return 0; }

    int memoryAfterJump(const Traveller& from, int to, int length) {
        return from.memory == seenIfItStops ? seenIfItStops : afterJump(from, to, length);
    }
    int memoryAfterStop(const Traveller& at) { return at.memory == seenIfItStops ? seen : afterStop(at); }
    /// Whether, on one cell and with one power, all that goes unseen with the second memory does so with the first.
    bool allowsAsMuch(int memory, int other) const {
        return memory == other || (counts() && memory >= 0 && (memory < other || other == seenIfItStops));
    }

protected:
    virtual int afterJump(const Traveller& from, int /*to*/, int /*length*/) { return from.memory; }
    virtual int afterStop(const Traveller& at) { return at.memory; }
    /// Whether its memory is a count that only ever leads to `seenIfItStops`, so that less is better.
    virtual bool counts() const { return false; }
};

} // namespace gridwright::jump
