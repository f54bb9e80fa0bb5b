#pragma once

#include "app/common/theme.h"

#include <optional>

class QPainter;

namespace gridwright::jump {

/// Upright bars, each of a lower part and an upper, with a label under it and its value over it.
struct BarChart {
    struct Bar {
        QString label;
        QString value;
        double lower = 0;
        double upper = 0;
        bool isBest = false;
        bool isChosen = false;
        /// It has no height, and its value is drawn as a warning.
        bool fails = false;
    };

    QString title;
    QString axis;
    /// What the parts stand for. Without these there is no key.
    QString lowerName{};
    QString upperName{};
    /// The height of the chart. A taller bar is cut off.
    double most = 1;
    std::vector<Bar> bars{};

    void paint(QPainter& painter, const QRectF& room, const Theme& theme) const;
    std::optional<int> barAt(QPointF point, const QRectF& room) const;
};

} // namespace gridwright::jump
