#pragma once

#include <QFont>
#include <array>

namespace gridwright {

/// The words under the picture of a gallery's card.
struct CardWords {
    QString title;
    /// The par or the rank.
    QString verdict;
    QString size;
    /// The player's record, or whether a stated answer is right.
    QString mark;
    QString remark;
    /// Whether the mark goes beside the title if there is room.
    bool prefersMarkAbove = false;
};

struct CaptionLine {
    QFont font;
    QString text;
    /// At the far end, in `markFont`.
    QString mark{};
};

QFont markFont();

/// Three lines that fit, the first in `titleWidth`. The title gives way, but for a date or a number at its end, and so
/// does the remark. The verdict and the mark stay whole, and take the third line too if they must.
std::array<CaptionLine, 3> captionOf(const CardWords& words, int titleWidth, int width);

} // namespace gridwright
