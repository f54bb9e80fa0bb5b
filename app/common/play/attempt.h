#pragma once

#include "app/common/store/progress.h"

namespace gridwright {

/// One game on a puzzle, apart from its moves: when it was played, and with what help.
struct Attempt {
    QString id;
    QDateTime begun;
    /// Of its latest ending. Not valid for a game that was stored without it.
    QDateTime finished{};
    Aids aids{};

    /// What the object lacks is as for a game that begins now.
    static Attempt fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    /// Its own, and those in the puzzle's record that count against it.
    Aids aidsWith(const Record& record) const;
};

} // namespace gridwright
