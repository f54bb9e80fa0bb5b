#pragma once

#include "app/jump/solve/study.h"

class QCheckBox;
class QLabel;

namespace gridwright {
class AmountEdit;
}

namespace gridwright::jump {

/// The switch, the legend and the numbers of the wavefront's heat map.
class HeatPanel : public QWidget {
    Q_OBJECT

public:
    explicit HeatPanel(const Study& study);

    void setOn(bool on);
    void setSecond(std::int64_t second);
    void setHovered(std::optional<Cell> cell);
    /// Whether the board has room for the map's numbers, of which the legend speaks only then.
    void setNumbersDrawn(bool drawn);
    /// Empty while the map is off or not ready.
    const Grid<std::int64_t>& heat() const { return m_heat; }
    /// How the cell under the pointer comes by its energy, or null.
    const std::shared_ptr<const Track>& way() const { return m_way; }

signals:
    void changed();
    void secondAsked(qint64 second);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void describeHovered();

    const Study& m_study;
    std::int64_t m_second = 0;
    bool m_areNumbersDrawn = false;
    std::optional<Cell> m_hovered;
    /// What the map is read from, while it is on.
    std::shared_ptr<const Wavefront> m_wavefront;
    std::optional<Wavefront::Reader> m_reader;
    Grid<std::int64_t> m_heat;
    std::shared_ptr<const Track> m_way;
    Job m_job;
    QCheckBox* m_switch;
    AmountEdit* m_secondField;
    QWidget* m_legend;
    QLabel* m_note;
    QWidget* m_details;
};

} // namespace gridwright::jump
