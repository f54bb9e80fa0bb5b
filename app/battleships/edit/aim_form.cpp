#include "app/battleships/edit/aim_form.h"

#include "app/battleships/wording.h"
#include "app/common/theme.h"
#include "app/common/widgets/hover.h"
#include "app/common/widgets/parts.h"
#include "gridwright/unstable/battleships_analysis.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QTimer>

namespace gridwright::battleships {

AimForm::AimForm(QWidget* anchor, const std::function<void(const Target&)>& chosen)
    : QFrame(anchor, Qt::Popup), m_rank(new QComboBox), m_technique(new QComboBox),
      m_movesShips(checkBox(tr("It may move unlocked ships"), false, [](bool) {})),
      m_hidesCounts(checkBox(tr("It may hide unlocked counts"), false, [](bool) {})), m_note(paragraph({}, "muted")) {
    withRole(this, "sheet");
    for (const Rank rank : allRanks)
        m_rank->addItem(Names::of(rank));
    m_rank->setCurrentIndex(static_cast<int>(Target{}.rank));
    m_rank->setAccessibleName(tr("Rank"));
    m_technique->addItem(tr("Any"));
    for (const Technique technique : allTechniques())
        m_technique->addItem(tr("%1 (%2)").arg(Names::of(technique), Names::of(rankOf(technique))));
    m_technique->setAccessibleName(tr("Technique"));
    m_technique->setMaxVisibleItems(m_technique->count());
    for (const QComboBox* list : {m_rank, m_technique})
        list->view()->installEventFilter(this);

    // No board uses a technique above its rank, so the field that was not touched gives way.
    const auto isImpossible = [this] {
        const Target now = target();
        return now.technique && rankOf(*now.technique) > now.rank;
    };
    connect(m_technique, &QComboBox::currentIndexChanged, this, [this, isImpossible] {
        m_note->clear();
        if (!isImpossible()) return;
        const Rank needed = rankOf(target().technique.value());
        m_rank->setCurrentIndex(static_cast<int>(needed));
        m_note->setText(tr("The rank is now %1, which that technique needs.").arg(Names::of(needed)));
    });
    connect(m_rank, &QComboBox::currentIndexChanged, this, [this, isImpossible] {
        m_note->clear();
        if (!isImpossible()) return;
        const Technique dropped = target().technique.value();
        m_technique->setCurrentIndex(0);
        m_note->setText(
            tr("“%1” needs %2, so the technique is now Any.").arg(Names::of(dropped), Names::of(rankOf(dropped))));
    });
    m_go = button(
        tr("Aim"),
        [this, chosen] {
            hide();
            chosen(target());
        },
        {}, "primary");

    auto* form = new QFormLayout(this);
    form->setContentsMargins(14, 12, 14, 12);
    form->setVerticalSpacing(8);
    form->addRow(label(tr("Rank")), m_rank);
    form->addRow(label(tr("Technique")), m_technique);
    form->addRow(label(tr("Where other givens are not enough:"), "muted"));
    form->addRow(m_movesShips);
    form->addRow(m_hidesCounts);
    m_note->setFixedHeight(2 * m_note->fontMetrics().lineSpacing() + 4);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_note, 1);
    foot->addWidget(m_go);
    form->addRow(foot);
}

void AimForm::setTarget(const Target& target) {
    m_rank->setCurrentIndex(static_cast<int>(target.rank));
    const auto techniques = allTechniques();
    const auto place = std::ranges::find(techniques, target.technique) - techniques.begin();
    m_technique->setCurrentIndex(target.technique ? static_cast<int>(place) + 1 : 0);
    m_movesShips->setChecked(target.mayMoveShips);
    m_hidesCounts->setChecked(target.mayHideCounts);
}

void AimForm::popUp() {
    setMinimumWidth(parentWidget()->parentWidget()->width());
    adjustSize();
    const QRect anchor(parentWidget()->mapToGlobal(QPoint()), parentWidget()->size());
    const QRect room = parentWidget()->window()->geometry() & parentWidget()->screen()->availableGeometry();
    const bool fitsBelow = anchor.bottom() + 4 + height() <= room.bottom();
    move(std::min(anchor.left(), room.right() - width() - 4),
         fitsBelow ? anchor.bottom() + 4 : anchor.top() - height() - 3);
    show();
    m_rank->setFocus();
}

bool AimForm::eventFilter(QObject* watched, QEvent* event) {
    // A list closes as Enter is offered to the shortcuts, and the key itself then comes to this form.
    if (event->type() == QEvent::Hide) {
        m_isClosingList = true;
        QTimer::singleShot(0, this, [this] { m_isClosingList = false; });
    }
    return QFrame::eventFilter(watched, event);
}

void AimForm::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setPen(Theme::current().muted);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void AimForm::hideEvent(QHideEvent*) {
    m_note->clear();
    refreshHover(*parentWidget());
}

void AimForm::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) && !m_isClosingList) return m_go->click();
    QFrame::keyPressEvent(event);
}

Target AimForm::target() const {
    const int technique = m_technique->currentIndex() - 1;
    return {static_cast<Rank>(m_rank->currentIndex()),
            technique < 0 ? std::nullopt : std::optional(allTechniques()[technique]), m_movesShips->isChecked(),
            m_hidesCounts->isChecked()};
}

} // namespace gridwright::battleships
