#pragma once

#include "app/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

namespace gridwright {

/// A drawing that follows the theme, and may be pointed at.
class Figure : public QWidget {
public:
    explicit Figure(const QString& name) { setAccessibleName(name); }

    std::function<void(QPainter&, const QRectF&, const Theme&)> paint;
    /// For a click, and for each point of a drag. All that it does must also be possible by keys elsewhere.
    std::function<void(QPointF, const QRectF&)> pick;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter, rect(), Theme::current());
    }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (pick) pick(event->position(), rect());
    }
};

} // namespace gridwright
