#pragma once

#include <QString>

namespace gridwright {

/// A pack that puzzles can be added to. One that is yet to be made has no path.
struct KnownPack {
    QString title;
    QString path;
};

} // namespace gridwright
