#include "app/battleships/solve/step_card.h"

#include "app/battleships/solve/technique_help.h"
#include "app/battleships/wording.h"
#include "app/common/board/announce.h"
#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

#include <QResizeEvent>

namespace gridwright::battleships {
namespace {

constexpr int mostChips = 5;
constexpr int mostLinks = 7;

/// Word joiners keep "E4–E5" on one line.
QString withRangesJoined(QString text) { return text.replace(u'–', QStringLiteral("\u2060–\u2060")); }

QString captionOfAlike(const Page& page) {
    if (page.alike.isEmpty()) return {};
    if (page.differInNumbers) return StepCard::tr("Each has its own room; click to see it");
    return sizeOf(page.alike) == 2 ? StepCard::tr("The same goes for both")
                                   : StepCard::tr("The same goes for all %1").arg(page.alike.size());
}

} // namespace

StepCard::StepCard(bool withHelp)
    : m_trail(label({}, "supposing")), m_help(button(
                                           {}, [this] { showTechniqueHelp(window(), m_technique); }, {}, "link")),
      m_heading(paragraph({}, "title")), m_sentence(paragraph({}, "prose")), m_outerCases(paragraph({}, "muted")),
      m_alikeCaption(label({}, "muted")),
      m_moreChips(button(
          {}, [this] { emit chosen((m_firstChip + m_chipsInSight) % sizeOf(m_alike)); }, tr("The next of them (L)"),
          "link")),
      m_question(button(
          {}, [this] { emit asked(); }, tr("Q"))),
      m_place(label({}, "muted")), m_next(button(tr("Next"), {}, tr("Right arrow"), "primary")), m_withHelp(withHelp) {
    std::vector<QWidget*> chips;
    for (int i = 0; i < mostChips; ++i) {
        m_chips.push_back(button({}, [this, i] { emit chosen(m_firstChip + i); }, tr("Show this one (L)"), "chip"));
        m_chips.back()->setCheckable(true);
        chips.push_back(m_chips.back());
    }
    append(chips, {m_moreChips, nullptr});
    std::vector<QWidget*> body{m_heading, m_sentence};
    for (int i = 0; i < mostLinks; ++i)
        body.push_back(m_links.emplace_back(button({}, [this, i] { emit linkPicked(i); }, {}, "item")));
    append(body, {nullptr, m_outerCases, m_alikeCaption, row(chips)});
    // The strut keeps room for nearly every page, so that the buttons and the list below stay where they are.
    QWidget* words = column(body);
    words->layout()->setSpacing(3);
    m_strut = new QWidget;
    QWidget* middle = row({words, m_strut});
    middle->layout()->setSpacing(0);
    QWidget* top = row({m_trail, nullptr, m_help});
    top->setFixedHeight(m_help->sizeHint().height());
    QWidget* bottom = row({m_question, nullptr, m_place, m_next});
    bottom->setFixedHeight(m_next->sizeHint().height());
    m_next->setMinimumWidth(64);
    // The words are fitted to the card, and so must not hold it open.
    for (QWidget* part : {top, middle, bottom})
        part->setMinimumWidth(1);
    m_place->setMinimumWidth(1);
    m_help->setEnabled(withHelp);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card({top, middle, bottom}));
}

void StepCard::showPage(const Page& page, const QStringList& links) {
    m_technique = page.technique.value_or(Technique::LineFull);
    m_help->setText(page.technique ? Names::of(m_technique) : tr("About the techniques"));
    m_help->setToolTip(page.technique ? tr("A technique of rank %1").arg(Names::of(rankOf(m_technique))) : QString());
    m_help->setVisible(page.technique || m_withHelp);
    m_heading->setText(withRangesJoined(page.heading));
    m_sentence->setText(withRangesJoined(page.sentence));
    m_page = page;
    m_linkTexts = links;
    m_alike = page.alike;
    m_chosen = page.chosen;
    showText(m_alikeCaption, captionOfAlike(page));
    fitWords();
    m_question->setVisible(!page.question.isEmpty());
    m_question->setText(page.isAnswer ? tr("‹ Back to the step") : page.question);
    m_place->setText(page.isAnswer    ? tr("reason %1/%2").arg(page.part + 1).arg(page.parts)
                     : page.parts > 1 ? tr("part %1/%2").arg(page.part + 1).arg(page.parts)
                                      : QString());
    if (const QString words = page.heading + '\n' + page.sentence; std::exchange(m_spoken, words) != words)
        announce(this, words);
}

int StepCard::innerWidth() const {
    constexpr int margins = 36;
    return width() - margins;
}

void StepCard::fitWords() {
    if (!m_page) return;
    showTrail(*m_page);
    for (int i = 0; i < mostLinks; ++i) {
        m_links[i]->setVisible(!m_linkTexts.value(i).isEmpty());
        QStringList lines = m_linkTexts.value(i).split('\n');
        for (QString& line : lines)
            line = fontMetrics().elidedText(line, Qt::ElideRight, innerWidth() - 8);
        m_links[i]->setText(lines.join('\n'));
    }
    showChips();
}

void StepCard::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) fitWords();
}

void StepCard::showTrail(const Page& page) {
    const bool isInPill = !page.isAnswer && !page.trail.isEmpty();
    const QString pill = isInPill        ? tr("supposing %1").arg(page.trail.last())
                         : page.isAnswer ? page.question
                                         : QString();
    showText(m_trail,
             m_trail->fontMetrics().elidedText(pill, Qt::ElideMiddle, innerWidth() - m_help->sizeHint().width()));
    restyle(m_trail, "role", page.isAnswer ? "muted" : "supposing");
    m_trail->setToolTip(plainToolTip(pill));
    const QStringList rest = page.trail.first(page.trail.size() - (m_trail->text() == pill && isInPill ? 1 : 0));
    showText(m_outerCases, rest.isEmpty() ? QString() : tr("Still supposed: %1").arg(rest.join(" › ")));
}

void StepCard::fitWindow() {
    // A low window needs the room more than the stillness.
    constexpr int lowestRoomyWindow = 660;
    m_strut->setFixedSize(0, (window()->height() < lowestRoomyWindow ? 7 : 13) * fontMetrics().lineSpacing());
}

void StepCard::showEvent(QShowEvent*) {
    window()->installEventFilter(this);
    fitWindow();
    announce(this, m_spoken);
}

bool StepCard::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) fitWindow();
    return false;
}

void StepCard::showChips() {
    int widest = 1;
    for (const QString& name : m_alike)
        widest = std::max(widest, fontMetrics().horizontalAdvance(name) + 22);
    const int room = innerWidth() - (widest * sizeOf(m_alike) > innerWidth() || sizeOf(m_alike) > mostChips ? 44 : 0);
    const int fit = std::clamp(room / widest, 1, mostChips);
    m_firstChip = m_chosen / fit * fit;
    m_chipsInSight = std::min(fit, sizeOf(m_alike) - m_firstChip);
    for (int i = 0; i < mostChips; ++i) {
        m_chips[i]->setVisible(i < m_chipsInSight);
        m_chips[i]->setText(m_alike.value(m_firstChip + i));
        m_chips[i]->setChecked(m_firstChip + i == m_chosen);
    }
    m_moreChips->setVisible(m_chipsInSight < sizeOf(m_alike));
    m_moreChips->setText(tr("+%1 ›").arg(sizeOf(m_alike) - m_chipsInSight));
}

bool StepCard::takeKey(const QKeyEvent& event) {
    if (!isVisible() || (event.key() != Qt::Key_Q && event.key() != Qt::Key_L)) return false;
    if (event.key() == Qt::Key_Q)
        emit asked();
    else
        emit chosen(m_chosen + 1);
    return true;
}

} // namespace gridwright::battleships
