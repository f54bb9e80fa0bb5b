#include "app/shell/home/puzzle_card.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/shell/library/thumbnail.h"

#include <QMouseEvent>

namespace gridwright {
namespace {

constexpr int margin = 16;

} // namespace

PuzzleCard::PuzzleCard(const QString& heading, const char* buttonRole)
    : m_heading(paragraph(heading, "title")), m_text(paragraph({}, "muted")), m_record(label({}, "streak")),
      m_button(button(
          {},
          [this] {
              if (m_place) emit chosen(library::Place(*m_place));
          },
          {}, buttonRole)) {
    withRole(this, "card");
    m_button->setMinimumWidth(96);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(3);
    layout->addWidget(m_heading);
    layout->addWidget(m_text);
    layout->addStretch();
    layout->addWidget(m_record);
    layout->addWidget(m_button, 0, Qt::AlignLeft);
    setMinimumHeight(164);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void PuzzleCard::setHeading(const QString& heading) { m_heading->setText(heading); }

void PuzzleCard::offer(std::optional<library::Place> place, const QString& text, const QString& action) {
    m_place = std::move(place);
    m_position.reset();
    m_text->setText(text);
    m_text->setToolTip({});
    showText(m_record, {});
    m_button->setText(action);
    m_button->setAccessibleName(tr("%1: %2").arg(action, m_heading->text()));
    update();
}

void PuzzleCard::showPosition(std::optional<Picture> position) {
    m_position = std::move(position);
    update();
}

void PuzzleCard::offerDaily(const std::optional<Dailies>& dailies, int index) {
    if (!dailies || index >= std::ssize(dailies->summaries)) return offer(std::nullopt, tr("One moment…"), tr("Play"));
    const library::Place place{dailies->shelf, index};
    const Summary& summary = dailies->summaries[index];
    const Progress::Glance& glance = dailies->glances[index];
    offer(place,
          tr("%1 · %2").arg(capitalised(summary.text), sizeText(gridSizeOf(place.entry()))) + '\n' +
              tr("Difficulty %1 of 7").arg(dailies->shelf->day.dayOfWeek()),
          glance.isInPlay()         ? tr("Resume")
          : glance.record.stars > 0 ? tr("Look again")
                                    : tr("Play"));
    QStringList detail{tr("The daily puzzles get harder from Monday to Sunday.")};
    if (!summary.work.isEmpty())
        detail << tr("This one has %1.").arg(summary.work) << gameOf(place.entry()).workExplained;
    m_text->setToolTip(plainToolTip(detail.join(' ')));
    showPosition(dailies->positions[index]);
    showText(m_record, glance.record.text());
}

QRect PuzzleCard::pictureRect() const {
    constexpr int roomForWords = 186;
    const int side = std::clamp(width() - roomForWords - margin, 60, 112);
    return {width() - margin + 4 - side, (height() - side) / 2, side, side};
}

void PuzzleCard::resizeEvent(QResizeEvent*) {
    layout()->setContentsMargins(margin, margin - 4, width() - pictureRect().left() + 6, margin - 2);
}

void PuzzleCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    if (m_position)
        paintThumbnail(painter, pictureRect(), *m_position);
    else if (m_place)
        painter.drawPixmap(pictureRect().topLeft(),
                           thumbnailOf(m_place->entry(), pictureRect().size(), devicePixelRatioF()));
}

void PuzzleCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && pictureRect().contains(event->position().toPoint())) m_button->click();
}

} // namespace gridwright
