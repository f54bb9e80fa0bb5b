#pragma once

#include "app/jump/paint/scene.h"
#include "app/jump/paint/tags.h"

#include <QWidget>

namespace gridwright::jump {

/// Paints a level on screen, frame after frame, as `paintLevel` does. It keeps a picture of the scenery, and redraws
/// only what a frame has changed of that.
class KeptPainter : public QObject {
public:
    /// The picture is given up while the board is out of sight, so that tabs cost no memory for it.
    explicit KeptPainter(QWidget& board) { board.installEventFilter(this); }

    void paint(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the picture is of.
    struct Kept {
        Scene scene;
        BoardLayout layout;
        const Theme* theme = nullptr;
        TagPlacer placer;
    };

    /// The part of the picture that no longer shows the scene; or nothing if that is all of it.
    std::optional<QRectF> staleArea(const BoardLayout& layout, const Theme& theme, const Scene& scene) const;

    QImage m_picture;
    std::optional<Kept> m_kept;
};

} // namespace gridwright::jump
