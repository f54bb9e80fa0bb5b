#include "app/jump/play/fanfare.h"

#include "app/common/store/settings.h"
#include "app/common/theme.h"

#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>

namespace gridwright::jump {
namespace {

QPolygonF starShape() {
    QPolygonF star;
    for (int point = 0; point < 10; ++point)
        star << QLineF::fromPolar(point % 2 == 0 ? 1 : 0.47, 90 + 36 * point).p2();
    return star;
}

class Fanfare : public QWidget {
public:
    Fanfare(QWidget* parent, int stars, QString headline, QString detail)
        : QWidget(parent), m_stars(stars), m_headline(std::move(headline)), m_detail(std::move(detail)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(parent->rect());
        m_time.setStartValue(0.0);
        m_time.setEndValue(1.0);
        m_time.setDuration(2300);
        connect(&m_time, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
        connect(&m_time, &QVariantAnimation::finished, this, &QObject::deleteLater);
        m_time.start();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme& theme = Theme::current();
        const qreal time = m_time.currentValue().toReal();
        const auto popAt = [time](qreal begins) {
            return QEasingCurve(QEasingCurve::OutBack).valueForProgress((time - begins) / 0.12);
        };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::min(1.0, 8 * (1 - time)));
        painter.translate(QRectF(rect()).center());
        painter.scale(popAt(0.1), popAt(0.1));
        painter.setFont(drawingFont(24, QFont::Bold));
        const qreal half = std::max(140.0, painter.fontMetrics().horizontalAdvance(m_headline) / 2.0 + 28);
        const QRectF sheet(-half, -82, 2 * half, 164);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(Qt::black, 0.16));
        painter.drawRoundedRect(sheet.adjusted(-3, 2, 3, 8), 20, 20);
        painter.setPen(theme.border);
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(sheet, 18, 18);
        painter.setPen(theme.text);
        painter.drawText(sheet.adjusted(0, 96, 0, 0), Qt::AlignHCenter, m_headline);
        painter.setFont(drawingFont(13));
        painter.setPen(theme.muted);
        painter.drawText(sheet.adjusted(0, 130, 0, 0), Qt::AlignHCenter, m_detail);
        for (int star = 0; star < 3; ++star) {
            const auto paintStar = [&](qreal size, const QColor& colour) {
                const QTransform place = QTransform::fromTranslate(68 * (star - 1), star == 1 ? -36 : -28)
                                             .rotate(14 * (star - 1))
                                             .scale(size, size);
                painter.setPen(QPen(colour, size / 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                painter.setBrush(colour);
                painter.drawPolygon(place.map(starShape()));
            };
            paintStar(27, theme.border);
            if (const qreal size = 28 * popAt(0.22 + 0.11 * star); star < m_stars && size > 1)
                paintStar(size, theme.strongCharger);
        }
    }

private:
    int m_stars;
    QString m_headline;
    QString m_detail;
    QVariantAnimation m_time;
};

} // namespace

QWidget* showFanfare(QWidget* over, int stars, const QString& headline, const QString& detail) {
    if (settings::isOn(settings::reducedMotion)) return nullptr;
    auto* fanfare = new Fanfare(over, stars, headline, detail);
    fanfare->show();
    return fanfare;
}

} // namespace gridwright::jump
