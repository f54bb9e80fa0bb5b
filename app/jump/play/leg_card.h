#pragma once

#include "app/common/widgets/plot.h"
#include "app/jump/play/planner.h"

#include <QCoreApplication>
#include <QFrame>

class QCheckBox;
class QLabel;
class QPushButton;
class QSlider;
class QStackedLayout;

namespace gridwright {
class AmountEdit;
}

namespace gridwright::jump {

/// Adjusts the selected leg of a plan: the length of a stay, or the pace of a trip. Its size never changes.
class LegCard : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(jump::LegCard)
public:
    /// The planner must outlive it.
    explicit LegCard(Planner& planner);

    void refresh();

private:
    enum Page : std::uint8_t { HowToPlay, StayPage, TripPage };

    QWidget* makeStayPage();
    QWidget* makeTripPage();
    QPushButton* makeReplanLink();
    void showStay(const Leg& stay);
    void showTrip(const Leg& trip);
    std::int64_t secondsAt(int tick) const;

    Planner& m_planner;
    QLabel* m_heading;
    QStackedLayout* m_pages;
    QSlider* m_slider = nullptr;
    /// The slider's scale, on which the first and the last seconds stay wide enough to pick.
    FoldedAxis m_axis;
    AmountEdit* m_seconds = nullptr;
    QLabel* m_stayText = nullptr;
    QCheckBox* m_spare = nullptr;
    QPushButton* m_replanAfterStay = nullptr;
    QLabel* m_tripText = nullptr;
    QPushButton* m_quicker = nullptr;
    QPushButton* m_cheaper = nullptr;
};

} // namespace gridwright::jump
