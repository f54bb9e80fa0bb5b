#include "app/jump/play/leg_card.h"

#include "app/common/text.h"
#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/wording.h"

#include <QCheckBox>
#include <QGuiApplication>
#include <QStackedLayout>

namespace gridwright::jump {

LegCard::LegCard(Planner& planner) : m_planner(planner), m_heading(label({}, "title")), m_pages(new QStackedLayout) {
    withRole(this, "card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    m_heading->setMinimumWidth(40);
    layout->addWidget(m_heading);
    layout->addLayout(m_pages);
    m_pages->addWidget(
        column({paragraph(tr("Point at any cell to see the way there, and click to go. The wheel makes it quicker or "
                             "cheaper. By keys: Shift and the arrows point, Enter goes, and Space waits."),
                          "muted"),
                nullptr}));
    m_pages->addWidget(makeStayPage());
    m_pages->addWidget(makeTripPage());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QWidget* LegCard::makeStayPage() {
    m_slider = withRole(new Scrubber(tr("Length of the stay")), "charge");
    m_slider->setToolTip(tr("Drag to change the stay, before or after leaving (+ and −)"));
    // The field beside it is the keyboard's way.
    m_slider->setFocusPolicy(Qt::NoFocus);
    connect(m_slider, &QSlider::valueChanged, this, [this](int tick) {
        // A press beside the handle moves it just before the slider counts as held.
        m_planner.setStay(secondsAt(tick), m_slider->isSliderDown() || QGuiApplication::mouseButtons());
    });
    connect(m_slider, &QSlider::sliderReleased, this, [this] {
        if (const Leg* stay = m_planner.selectedLeg(); stay && !stay->takesSpareTime)
            m_planner.setStay(stay->seconds());
    });
    m_seconds = new AmountEdit(tr("Seconds of the stay"), 0, maxAmount);
    m_seconds->setAlignment(Qt::AlignRight);
    m_seconds->onChanged = [this](qint64 seconds) { m_planner.setStay(seconds); };
    m_seconds->onRefused = [this](const QString& reason) { emit m_planner.refused(reason); };
    const auto nudge = [this](const QString& text, const QString& name, int seconds) {
        QPushButton* made =
            button(text, [this, seconds] { m_planner.lengthenStay(seconds); }, name + " (" + text + ')');
        made->setAccessibleName(name);
        made->setFixedWidth(30);
        return made;
    };
    m_stayText = paragraph();
    m_spare = checkBox(tr("All the spare time (A)"), false, [](bool) {});
    m_spare->setToolTip(tr("This stay takes whatever time the rest of your plan leaves."));
    connect(m_spare, &QCheckBox::clicked, &m_planner, &Planner::toggleSpareTime);
    QWidget* controls =
        row({m_slider, nudge("−", tr("A second less"), -1), m_seconds, nudge("+", tr("A second more"), 1)});
    controls->layout()->setSpacing(4);
    m_slider->setMinimumWidth(12);
    m_replanAfterStay = makeReplanLink();
    return column({controls, m_stayText, wrappingRow({m_spare, nullptr, m_replanAfterStay})});
}

QWidget* LegCard::makeTripPage() {
    const auto pace = [this](const QString& text, const QString& tip, int notches) {
        return button(
            text,
            [this, notches] {
                m_planner.aim().pointAt(std::nullopt);
                m_planner.quicken(notches);
            },
            tip);
    };
    m_cheaper = pace(tr("Cheaper"), tr("More jumps, and less energy (C)"), -1);
    m_quicker = pace(tr("Quicker"), tr("Fewer jumps, and more energy (Q)"), 1);
    m_tripText = paragraph();
    return column({row({m_cheaper, m_quicker}), m_tripText, nullptr, row({nullptr, makeReplanLink()})});
}

QPushButton* LegCard::makeReplanLink() {
    return button(
        tr("Replan from here"), [this] { m_planner.replanFromSelected(); },
        tr("Drop the rest of the plan, to go somewhere else; Undo brings it back (Delete)"), "link");
}

std::int64_t LegCard::secondsAt(int tick) const {
    return m_axis.valueAt(static_cast<double>(tick) / std::max(1, m_slider->maximum()));
}

void LegCard::refresh() {
    const Leg* leg = m_planner.selectedLeg();
    m_pages->setCurrentIndex(!leg ? HowToPlay : leg->isStay ? StayPage : TripPage);
    if (!leg) return m_heading->setText(tr("Plan a route"));
    if (leg->isStay)
        showStay(*leg);
    else
        showTrip(*leg);
}

void LegCard::showStay(const Leg& stay) {
    constexpr std::int64_t nearAnEnd = 40;
    constexpr std::int64_t mostTicks = 1000;
    const QString where = cellText(stay.to.cell);
    m_heading->setText(stay.power > 0 ? tr("Charging at +%1, on %2").arg(numberText(stay.power), where)
                                      : tr("Waiting on %1").arg(where));
    const std::int64_t longest = std::max<std::int64_t>(1, stay.longestPossible());
    if (!m_slider->isSliderDown()) {
        const QSignalBlocker blocker(m_slider);
        m_axis = {{0, std::min(longest, nearAnEnd), std::max<std::int64_t>(0, longest - nearAnEnd), longest},
                  nearAnEnd};
        m_slider->setRange(0, static_cast<int>(std::min(longest, mostTicks)));
        m_slider->setValue(qRound(m_axis.shareOf(stay.seconds()) * m_slider->maximum()));
    }
    m_seconds->setFixedWidth(fontMetrics().horizontalAdvance(numberText(m_planner.game().level().seconds)) + 26);
    m_seconds->setAmount(stay.seconds());
    // A second line would move the controls below.
    const QString energy = numberText(stay.to.energy);
    m_stayText->setText(energy.size() > 9
                            ? tr("Leave with %1").arg(energy)
                            : tr("Stay %1, leave with %2").arg(Wording::secondsText(stay.seconds()), energy));
    m_spare->setChecked(stay.takesSpareTime);
    m_replanAfterStay->setVisible(m_planner.canReplan());
}

void LegCard::showTrip(const Leg& trip) {
    m_heading->setText(tr("From %1 to %2").arg(cellText(trip.from.cell), cellText(trip.to.cell)));
    const QString arrival = trip.to.energy < 0 ? tr("%1 short").arg(numberText(-trip.to.energy))
                                               : tr("arrive with %1").arg(numberText(trip.to.energy));
    m_tripText->setText(tr("%Ln jump(s) for %1 energy; %2", nullptr, trip.moves)
                            .arg(numberText(trip.from.energy - trip.to.energy), arrival));
    const std::optional<Paces> paces = m_planner.pacesOfSelected();
    m_quicker->setEnabled(paces && trip.moves > paces->quickest);
    m_cheaper->setEnabled(paces && trip.moves < paces->cheapest);
}

} // namespace gridwright::jump
