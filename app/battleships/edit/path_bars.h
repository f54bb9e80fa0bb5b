#pragma once

#include "app/battleships/edit/solving_path.h"

#include <QWidget>

namespace gridwright::battleships {

/// A bar for each step of a path, as high as its rank. The pointer or the keys point at one.
class PathBars : public QWidget {
    Q_OBJECT

public:
    explicit PathBars(const SolvingPath& path);

    /// The step under the pointer, or else the one that was picked, for as long as the focus stays.
    std::optional<int> current() const { return m_hovered ? m_hovered : m_picked; }
    QRectF slotOf(int step) const;
    /// To be called when the path has changed.
    void reset();

signals:
    void moved();
    /// By a click or Space.
    void asked();
    /// By a double click or Enter.
    void opened();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    std::optional<int> stepAt(QPointF point) const;
    void point(std::optional<int> hovered, std::optional<int> picked);

    const SolvingPath& m_path;
    std::optional<int> m_hovered;
    std::optional<int> m_picked;
};

} // namespace gridwright::battleships
