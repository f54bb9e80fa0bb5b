#pragma once

#include <QImage>
#include <QPainter>

namespace gridwright::drawing {

/// A picture of one colour with a smoothing painter on it.
class Canvas {
public:
    Canvas(const QSize& size, const QColor& colour) : m_image(size, QImage::Format_RGB32) {
        m_image.fill(colour);
        m_painter.begin(&m_image);
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    QPainter& painter() { return m_painter; }

    QImage finish() {
        m_painter.end();
        return m_image;
    }

private:
    QImage m_image;
    QPainter m_painter;
};

} // namespace gridwright::drawing
