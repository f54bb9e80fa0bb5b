#pragma once

#include "gridwright/unstable/battleships_reasons.h"

namespace gridwright::battleships {

/// Gives premises their reason, and fills the loosely typed members that the stable header offers in its place.
void attachReason(Premises& premises, reasons::Any reason);

} // namespace gridwright::battleships
