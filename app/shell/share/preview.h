#pragma once

#include "app/common/export/picture.h"
#include "app/common/job.h"

#include <QImage>
#include <QWidget>

namespace gridwright {

/// A sheet on a desk. It is drawn on a worker at the size that it is shown in, and the last one stays until then.
class Preview : public QWidget {
public:
    /// Must own all that it reads, and keep within `room`, which is in pixels of the screen.
    using Draw = std::function<QImage(QSize room)>;

    explicit Preview(const QString& name);

    void present(Draw draw);
    /// As it would be exported.
    void presentPicture(const Picture& picture);
    const QImage& image() const { return m_image; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void redraw();
    QSize room() const;

    Draw m_draw;
    QImage m_image;
    Job m_drawing;
};

/// A preview whose pages are turned by keys, by the wheel, and by a click on either half.
class PagePreview : public Preview {
public:
    /// `turn` gets the number of pages to go on by, which may lead far past either end.
    PagePreview(const QString& name, std::function<void(int pages)> turn);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::function<void(int)> m_turn;
    /// A touchpad reports fractions of a notch.
    int m_wheeled = 0;
};

} // namespace gridwright
