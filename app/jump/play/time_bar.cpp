#include "app/jump/play/time_bar.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace gridwright::jump {
namespace {

constexpr int ticks = 100'000;

} // namespace

TimeBar::TimeBar() : m_slider(new Scrubber(tr("Time"))), m_caption(label()) {
    withRole(this, "bar");
    m_slider->setRange(0, ticks);
    m_slider->setTracking(false);
    m_slider->setToolTip(tr("Drag forward to wait, or back to take moves back"));
    m_slider->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 10, 16, 10);
    layout->setSpacing(14);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_caption);
    connect(m_slider, &QSlider::sliderMoved, this, [this](int tick) {
        const std::int64_t second = secondAt(tick);
        m_caption->setText(second > m_second ? tr("wait %1 s").arg(numberText(second - m_second))
                                             : tr("back to %1").arg(numberText(second)));
    });
    connect(m_slider, &QSlider::valueChanged, this, [this](int tick) { emit secondPicked(secondAt(tick)); });
}

std::int64_t TimeBar::secondAt(int tick) const { return m_axis.valueAt(static_cast<double>(tick) / ticks); }

void TimeBar::showSecond(std::int64_t second, std::int64_t duration) {
    // The seconds near the present and near the end stay wide enough to pick, however long the level.
    constexpr std::int64_t nearby = 40;
    m_second = second;
    m_axis = {{0, std::min(duration, second + nearby), second, std::max(second, duration - nearby), duration},
              2 * nearby};
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(qRound(m_axis.shareOf(second) * ticks));
    m_slider->setSliderPosition(m_slider->value());
    const QString caption = tr("second %1");
    m_caption->setText(caption.arg(numberText(second)));
    m_caption->setFixedWidth(fontMetrics().horizontalAdvance(caption.arg(numberText(duration)) + "000"));
}

} // namespace gridwright::jump
