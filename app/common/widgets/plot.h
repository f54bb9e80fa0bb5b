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

private:
    std::vector<qint64> m_stops{0, 1};
    std::vector<double> m_shares{0, 1};
    std::vector<double> m_folds;
};

struct PlotData {
    struct Point {
        qint64 x = 0;
        qint64 y = 0;
    };
    struct Curve {
        std::vector<Point> points;
        /// A second curve is dashed, and in the rival's colour.
        bool isRival = false;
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
    explicit Plot(const QString& title, int height = 112);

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
    void paintMarkers(QPainter& painter, const Theme& theme) const;

    PlotData m_data;
    std::vector<QPolygonF> m_outlines;
    QSize m_outlinedFor;
    std::optional<qint64> m_cursor;
    std::optional<qint64> m_hover;
};

} // namespace gridwright
