#pragma once

#include "app/battleships/highlights.h"

namespace gridwright::battleships {

/// A claim in words.
struct ClaimText {
    QString heading;
    QString sentence;
    /// What tells it from others that hold for the same reason.
    QString label{};
    /// What its details answer, if it has any.
    QString question{};
    /// Whether the others in its part share only its method, and not its numbers.
    bool hasOwnNumbers = false;
};

/// `alike` is the number of claims in its part.
ClaimText textOf(const StepInPlace& place, const claims::Any& claim, int alike);

} // namespace gridwright::battleships
