#include "app/common/text.h"
#include "app/common/widgets/figure.h"
#include "app/jump/course/course_page.h"
#include "app/jump/course/table_figure.h"
#include "gridwright/unstable/jump_judging.h"

#include <QLabel>
#include <QSlider>
#include <cmath>

namespace gridwright::jump {
namespace {

constexpr double stepsASecond = 1e9;
constexpr double timeLimit = 2;

class TooSlowPage : public CoursePage {
    Q_DECLARE_TR_FUNCTIONS(jump::TooSlowPage)

public:
    TooSlowPage(Course& course, Playback& playback)
        : CoursePage(course, playback, tr("Why the table cannot reach 10⁹"),
                     tr("The table has a row for every second, and T goes up to a thousand million. The contest allows "
                        "2 seconds, in which a computer takes some 2 × 10⁹ steps.")),
          m_race(new Figure(tr("Running times"))) {
        m_slider = addSlider(tr("T, in powers of ten"), m_caption, [this](int digits) {
            Level level = this->course().level();
            level.seconds = std::llround(std::pow(10, digits));
            this->course().edit(level, "seconds");
        });
        m_race->setFixedHeight(3 * barPitch + 16);
        m_race->paint = [this](QPainter& painter, const QRectF& room, const Theme& theme) {
            if (this->course().insight()) paintRace(painter, room, theme);
        };
        addPart(m_race);
        addFindings(tr("Slide T up to 10⁹. The table's time grows with it, and the solver's does not."));
    }

    void refresh() override {
        const std::int64_t seconds = course().level().seconds;
        constexpr int mostDigits = 9;
        showValue(m_slider, 1, mostDigits, static_cast<int>(std::lround(std::log10(seconds))));
        m_caption->setText(tr("T = %1").arg(numberText(seconds)));
        m_race->update();
        const std::optional<Stretch>& steady = insight().steady;
        if (!steady)
            return showFindings(tr("Nobody reaches the flag"),
                                tr("Its column is empty in every row, and each is still worked out."));
        if (steady->from + 2 > insight().level.seconds)
            return showFindings(tr("Every row still brings news"),
                                tr("Make T longer, and watch the flag's column settle."));
        showFindings(
            tr("From second %1 on, the flag brings no news").arg(numberText(steady->from)),
            (steady->power == 0
                 ? tr("The flag's entry stays at %1 from there on.").arg(numberText(steady->energy))
                 : tr("The flag's entry is %1 there, and then only rises by %2 a row: one more "
                      "second on the charger at %3.")
                       .arg(numberText(steady->energy), numberText(steady->power), cellText(*steady->charger))) +
                ' ' + tr("The next pages find out how to skip those rows."));
    }

    Scene scene() const override {
        Scene shown(insight().level);
        shown.main = Runner::still(insight().best, Owner::Solver);
        return shown;
    }

    void paintFigure(QPainter& painter, const QRectF& room, const Theme& theme) const override {
        TableFigure(insight(), {insight().level.seconds, *insight().level.target}, room).paint(painter, theme);
    }

private:
    static constexpr int barPitch = 32;

    static QString durationText(double seconds) {
        const auto rounded = [](double amount) {
            return amount < 10 ? QString::number(amount, 'g', 2) : numberText(std::llround(amount));
        };
        if (seconds < 1e-3) return tr("%1 µs").arg(rounded(seconds * 1e6));
        if (seconds < 1) return tr("%1 ms").arg(rounded(seconds * 1e3));
        return seconds < 7200 ? tr("%1 s").arg(rounded(seconds)) : tr("%1 hours").arg(rounded(seconds / 3600));
    }

    /// On a scale on which each power of ten is as long as the next.
    void paintRace(QPainter& painter, const QRectF& room, const Theme& theme) const {
        const auto xOf = [&](double seconds) {
            return room.width() * std::clamp((std::log10(seconds) + 8) / 13, 0.02, 1.0);
        };
        const auto rows = static_cast<double>(insight().level.seconds);
        const std::int64_t here = stepsForARow(insight().level);
        const std::int64_t largest = stepsForARow({{contestSide, contestSide}, {}, {}, 0, 1});
        painter.setFont(drawingFont(12));
        qreal top = 0;
        for (const auto& [name, seconds] : {std::pair(tr("The table here, %1 steps a row").arg(numberText(here)),
                                                      rows * static_cast<double>(here) / stepsASecond),
                                            std::pair(tr("On 25 × 25, %1 steps a row").arg(numberText(largest)),
                                                      rows * static_cast<double>(largest) / stepsASecond),
                                            std::pair(tr("Our solver here, just now"), insight().secondsToSolve)}) {
            const bool isLate = seconds > timeLimit;
            const QRectF words(0, top, room.width(), 17);
            painter.setPen(theme.text);
            painter.drawText(words, Qt::AlignLeft, name);
            painter.setPen(isLate ? theme.danger : theme.text);
            painter.drawText(words, Qt::AlignRight,
                             isLate ? tr("%1, too slow").arg(durationText(seconds)) : durationText(seconds));
            painter.fillRect(QRectF(0, words.bottom(), room.width(), 8), theme.border);
            painter.fillRect(QRectF(0, words.bottom(), xOf(seconds), 8), isLate ? theme.danger : theme.success);
            painter.fillRect(QRectF(xOf(timeLimit) - 1, words.bottom() - 2, 2, 12), theme.text);
            top += barPitch;
        }
        painter.setPen(theme.muted);
        painter.setFont(drawingFont(11));
        painter.drawText(QRectF(xOf(timeLimit) - 50, top - 4, 100, 16), Qt::AlignCenter, tr("the limit, 2 s"));
        painter.drawText(QRectF(0, top - 4, room.width(), 16), Qt::AlignVCenter, tr("logarithmic scale"));
    }

    Figure* m_race;
    QSlider* m_slider = nullptr;
    QLabel* m_caption = nullptr;
};

} // namespace

CoursePage* makeTooSlowPage(Course& course, Playback& playback) { return new TooSlowPage(course, playback); }

} // namespace gridwright::jump
