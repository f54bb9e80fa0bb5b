#include "app/common/board/lettering.h"

#include <QCoreApplication>
#include <QPaintEngine>
#include <QStaticText>
#include <QThread>

namespace gridwright {
namespace {

using ShapedTexts = QHash<std::pair<QFont, QString>, QStaticText>;

ShapedTexts& shapedTexts() {
    static ShapedTexts texts = [] {
        // They hold fonts, which must go before the application does.
        qAddPostRoutine([] { shapedTexts().clear(); });
        return ShapedTexts();
    }();
    return texts;
}

bool isWindowThread() { return QThread::currentThread() == QCoreApplication::instance()->thread(); }

/// Good until the next call.
const QStaticText& shaped(const QFont& font, const QString& text) {
    constexpr int mostKept = 4000;
    ShapedTexts& texts = shapedTexts();
    if (const auto found = texts.constFind({font, text}); found != texts.constEnd()) return *found;
    if (texts.size() >= mostKept) texts.clear();
    QStaticText made(text);
    made.setTextFormat(Qt::PlainText);
    made.prepare({}, font);
    return *texts.insert({font, text}, made);
}

} // namespace

QRectF paintLettering(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text) {
    QRectF place;
    if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.worldTransform().isScaling() ||
        !isWindowThread()) {
        painter.drawText(rect, static_cast<int>(alignment) | Qt::TextDontClip, text, &place);
        return place;
    }
    const QStaticText& line = shaped(painter.font(), text);
    place.setSize(line.size());
    place.moveCenter(rect.center());
    if (alignment & Qt::AlignLeft) place.moveLeft(rect.left());
    if (alignment & Qt::AlignRight) place.moveRight(rect.right());
    if (alignment & Qt::AlignTop) place.moveTop(rect.top());
    if (alignment & Qt::AlignBottom) place.moveBottom(rect.bottom());
    painter.drawStaticText(place.topLeft(), line);
    return place;
}

qreal widthOfLettering(const QFont& font, const QString& text) {
    return isWindowThread() ? shaped(font, text).size().width() : QFontMetricsF(font).horizontalAdvance(text);
}

} // namespace gridwright
