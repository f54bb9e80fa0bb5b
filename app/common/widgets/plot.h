#pragma once

#include "app/common/theme.h"

#include <QWidget>
#include <optional>

namespace gridwright {

/// An axis that is linear between its stops, but draws no gap between two of them wider than `widestGap`.
class FoldedAxis {
public:
    FoldedAxis() = default;
    FoldedAxis(std::vector<qint64> stops, qint64 widestGap);

    /// From 0 to 1.
    double shareOf(qint64 value) const;
    qint64 valueAt(double share) const;
    qint64 least() const { return m_stops.front(); }
    qint64 most() const { return m_stops.back(); }
    const std::vector<qint64>& stops() const { return m_stops; }
    /// The shares at the middle of the gaps that are drawn much shorter than they are.
    const std::vector<double>& folds() const { return m_folds; }
    /// The values worth writing beside it, the most telling first: its ends, the edges of its folds, and round numbers.
    std::vector<qint64> ticks() const;

private:
    std::vector<qint64> m_stops{0, 1};
    std::vector<double> m_shares{0, 1};
    std::vector<double> m_folds;
    std::vector<qint64> m_foldEdges;
};

struct PlotData {
    struct Point {
        qint64 x = 0;
        qint64 y = 0;
    };
    struct Curve {
        std::vector<Point> points;
        Owner owner = Owner::Solver;
    };
    struct Marker {
        qint64 x = 0;
        QString text;
    };

    std::vector<Curve> curves;
    std::vector<Marker> markers;
    FoldedAxis x;
    FoldedAxis y;
};

/// A small chart with a cursor, which a click, a drag or the arrow keys move.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(const QString& title, int height = 128);

    /// What to say in place of the title while the pointer is over a value of x.
    std::function<QString(qint64)> describe;

    void setData(PlotData shown);
    void setCursorAt(std::optional<qint64> x);

signals:
    void picked(qint64 x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF field() const;
    qreal screenX(qint64 x) const;
    QPolygonF outlineOf(const PlotData::Curve& curve) const;
    void paintAxes(QPainter& painter, const Theme& theme) const;
    void paintMarkers(QPainter& painter, const Theme& theme) const;
    const QImage& chartIn(const Theme& theme);

    PlotData m_data;
    /// The room for the values to the left of the field.
    qreal m_leftMargin = 0;
    /// The axes and the curves, which stay as they are while the cursor runs; and the theme that they are in.
    QImage m_chart;
    const Theme* m_chartTheme = nullptr;
    std::optional<qint64> m_cursor;
    std::optional<qint64> m_hover;
};

} // namespace gridwright
