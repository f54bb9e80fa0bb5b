#include "app/jump/paint/kept_painter.h"

#include "app/jump/paint/painter.h"
#include "app/jump/paint/route_painter.h"

#include <QEvent>

namespace gridwright::jump {

std::optional<QRectF> KeptPainter::staleArea(const BoardLayout& layout, const Theme& theme, const Scene& scene) const {
    if (!m_kept || m_kept->theme != &theme || m_kept->layout.shape != layout.shape ||
        m_kept->layout.grid() != layout.grid() || m_kept->layout.window != layout.window)
        return std::nullopt;
    const Scene& was = m_kept->scene;
    if (was.level != scene.level || was.failure != scene.failure || was.preview != scene.preview ||
        was.cheer != scene.cheer)
        return std::nullopt;
    const std::optional<QRectF> main = changeOfRoute(layout, was.main, scene.main);
    const std::optional<QRectF> second = changeOfRoute(layout, was.second, scene.second);
    if (!main || !second) return std::nullopt;
    return *main | *second;
}

bool KeptPainter::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Hide) {
        m_picture = {};
        m_kept.reset();
    }
    return false;
}

void KeptPainter::paint(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    // A heat map changes with every second. Any other ground is kept too, as an opaque picture is quicker to draw.
    const bool keepsGround = scene.heat.size() == 0;
    const QImage::Format format = keepsGround ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
    const QRect surface = painter.window();
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QSize pixels(qCeil(surface.width() * ratio), qCeil(surface.height() * ratio));
    if (m_picture.size() != pixels || m_picture.devicePixelRatio() != ratio || m_picture.format() != format) {
        m_picture = QImage(pixels, format);
        m_picture.setDevicePixelRatio(ratio);
        m_kept.reset();
    }
    if (const std::optional<QRectF> stale = staleArea(layout, theme, scene); !stale || !stale->isNull()) {
        QPainter kept(&m_picture);
        if (stale) kept.setClipRect(stale->toAlignedRect());
        kept.setCompositionMode(QPainter::CompositionMode_Source);
        kept.fillRect(surface.adjusted(0, 0, 1, 1), keepsGround ? theme.surface : QColor(Qt::transparent));
        kept.setCompositionMode(QPainter::CompositionMode_SourceOver);
        kept.setRenderHint(QPainter::Antialiasing);
        if (keepsGround) paintGround(kept, layout, theme, scene);
        TagPlacer placer(layout, surface);
        paintScenery(kept, layout, theme, scene, placer);
        m_kept = Kept{scene, layout, &theme, std::move(placer)};
    }
    if (!keepsGround) paintGround(painter, layout, theme, scene);
    painter.drawImage(0, 0, m_picture);
    paintForeground(painter, layout, theme, scene, m_kept->placer);
}

} // namespace gridwright::jump
