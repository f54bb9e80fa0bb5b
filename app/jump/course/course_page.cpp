#include "app/jump/course/course_page.h"

#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"

#include <QPainter>

namespace gridwright::jump {

CoursePage::CoursePage(Course& course, Playback& playback, const QString& title, const QString& introduction)
    : m_course(course), m_playback(playback), m_layout(new QVBoxLayout(this)), m_heading(paragraph({}, "heading")),
      m_findings(paragraph()) {
    m_layout->setContentsMargins({});
    m_layout->setSpacing(9);
    addPart(paragraph(title, "title"));
    for (const QString& part : introduction.split('\n'))
        addPart(paragraph(part));
}

void CoursePage::addPart(QWidget* part) { m_layout->addWidget(part); }

QSlider* CoursePage::addSlider(const QString& name, QLabel*& caption, const std::function<void(int)>& moved) {
    auto* slider = new Scrubber(name);
    slider->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(slider);
    connect(slider, &QSlider::valueChanged, this, [this, moved](int value) {
        if (m_course.insight()) moved(value);
    });
    connect(slider, &QSlider::sliderReleased, &m_course, &Course::endGesture);
    QWidget* both = column({caption = label({}, "heading"), slider});
    both->layout()->setSpacing(0);
    addPart(both);
    return slider;
}

void CoursePage::addFindings(const QString& invitation) {
    addPart(card({m_heading, m_findings}));
    addPart(paragraph(invitation, "muted"));
}

void CoursePage::showFindings(const QString& heading, const QString& text) {
    m_heading->setText(heading);
    showText(m_findings, text);
}

void showValue(QSlider* slider, int least, int most, int value) {
    const QSignalBlocker blocker(slider);
    slider->setRange(least, most);
    slider->setValue(value);
    slider->setEnabled(least < most);
}

void paintNotice(QPainter& painter, const QRectF& room, const Theme& theme, const QString& text) {
    painter.setPen(theme.muted);
    painter.setFont(drawingFont(13));
    painter.drawText(room.adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace gridwright::jump
