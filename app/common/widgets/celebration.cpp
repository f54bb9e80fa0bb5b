#include "app/common/widgets/celebration.h"

#include "app/common/store/settings.h"
#include "app/common/theme.h"
#include "solver/core/random.h"

#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>
#include <array>

namespace gridwright {
namespace {

class Confetti : public QWidget {
public:
    explicit Confetti(QWidget* parent) : QWidget(parent) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(parent->rect());
        m_time.setStartValue(0.0);
        m_time.setEndValue(1.0);
        m_time.setDuration(1700);
        connect(&m_time, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
        connect(&m_time, &QVariantAnimation::finished, this, &QObject::deleteLater);
        m_time.start();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        constexpr int pieces = 110;
        const Theme& theme = Theme::current();
        const std::array colours{theme.accent, theme.marker, theme.best, theme.strongCharger};
        const qreal time = m_time.currentValue().toReal();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::min(1.0, 4 * (1 - time)));
        Random random(1);
        for (int piece = 0; piece < pieces; ++piece) {
            const qreal sideways = random.between(-60, 60) / 100.0;
            const qreal upward = random.between(70, 230) / 100.0;
            painter.resetTransform();
            painter.translate(width() * (0.5 + sideways * time), height() * (0.7 - upward * time + 2 * time * time));
            painter.rotate(random.between(-900, 900) * time);
            painter.fillRect(QRectF(-5, -3, 10, 6), colours[piece % colours.size()]);
        }
    }

private:
    QVariantAnimation m_time;
};

} // namespace

void celebrate(QWidget* over) {
    if (!settings::isOn(settings::reducedMotion)) (new Confetti(over))->show();
}

} // namespace gridwright
