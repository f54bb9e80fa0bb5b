#include "app/common/text.h"
#include "app/jump/course/bar_chart.h"
#include "app/jump/course/course_page.h"
#include "app/jump/wording.h"

#include <QLabel>
#include <QSlider>

namespace gridwright::jump {
namespace {

class OneStayPage : public CoursePage {
    Q_DECLARE_TR_FUNCTIONS(jump::OneStayPage)

public:
    OneStayPage(Course& course, Playback& playback)
        : CoursePage(course, playback, tr("One long stay is enough"),
                     tr("Take a route that waits on two chargers, and move a second from the weaker to the stronger. "
                        "The jumps are the same, and the score rises. Go on until the route would run dry.\nSo every "
                        "stay but one is only as long as the next jumps need. All other seconds go to the strongest "
                        "charger of the route, in one multiplication.")) {
        m_slider = addSlider(tr("Seconds on the other charger"), m_caption, [this](int seconds) { choose(seconds); });
        addFindings(tr("Move seconds to the other charger, and then take too many away."));
    }

    void refresh() override {
        if (std::exchange(m_level, insight().level) != insight().level) {
            m_trade = insight().best ? Trade::on(m_level, insight().best->route()) : std::nullopt;
            m_chosen = m_trade ? m_trade->secondsOnOther() : 0;
        }
        if (!m_trade) {
            showValue(m_slider, 0, 0, 0);
            m_caption->setText(tr("Nothing to move"));
            return showFindings(insight().best ? tr("The best route scores %1").arg(numberText(insight().score))
                                               : tr("No route ends on the flag"),
                                longestGameText());
        }
        showValue(m_slider, static_cast<int>(first()), static_cast<int>(last()), static_cast<int>(m_chosen));
        m_caption->setText(tr("%1 s on %2, and %3 s on %4")
                               .arg(numberText(m_chosen), changeText(m_level.tiles[m_trade->other()]),
                                    numberText(m_trade->seconds() - m_chosen),
                                    changeText(m_level.tiles[m_trade->longStay()])));
        const Track track(m_level, m_trade->routeWith(m_chosen));
        const std::int64_t score = scoreOf(m_level, track.end());
        const std::int64_t moved = m_chosen - m_trade->secondsOnOther();
        if (score < 0)
            showFindings(tr("It runs dry at %1").arg(cellText(track.end().cell)),
                         tr("%1 left does not pay for the next jump. That is why the best route waits %2 s on %3.")
                             .arg(numberText(track.end().energy), numberText(m_trade->secondsOnOther()),
                                  Wording::ofCharger(m_level, m_trade->other())));
        else if (moved == 0)
            showFindings(tr("The best route scores %1").arg(numberText(score)), longestGameText());
        else
            showFindings(tr("This scores %1").arg(numberText(score)),
                         tr("Moving %1 s from the stronger charger loses %1\u00a0×\u00a0(%2\u00a0−\u00a0%3) = %4.")
                             .arg(numberText(moved), numberText(m_level.tiles[m_trade->longStay()]),
                                  numberText(m_level.tiles[m_trade->other()]), numberText(insight().score - score)));
    }

    Scene scene() const override {
        Scene shown(m_level);
        shown.main = Runner::still(insight().best, Owner::Solver);
        if (!m_trade || m_chosen == m_trade->secondsOnOther()) return shown;
        const auto track = std::make_shared<const Track>(m_level, m_trade->routeWith(m_chosen));
        shown.main = Runner::still(track, Owner::Player);
        if (scoreOf(m_level, track->end()) < 0) shown.focus = {{track->end().cell}};
        return shown;
    }

    void paintFigure(QPainter& painter, const QRectF& room, const Theme& theme) const override {
        if (m_trade) return chart().paint(painter, room, theme);
        paintNotice(
            painter, room, theme,
            tr("The best route here does not stand on two chargers. Put a weaker one on a cell where it lands."));
    }

    void pickInFigure(QPointF point, const QRectF& room) override {
        if (const auto bar = m_trade ? chart().barAt(point, room) : std::nullopt) choose(first() + *bar);
    }

private:
    /// The range of the slider and the chart.
    std::int64_t first() const { return std::max<std::int64_t>(0, m_trade->secondsOnOther() - 4); }
    std::int64_t last() const { return std::min(m_trade->seconds(), first() + 11); }

    void choose(std::int64_t seconds) {
        m_chosen = seconds;
        emit varied();
    }

    BarChart chart() const {
        const auto scoreWith = [&](std::int64_t seconds) {
            return scoreOf(m_level, Track(m_level, m_trade->routeWith(seconds)).end());
        };
        // The scores of a long game differ only in their last digits, which is then all that is drawn.
        const std::int64_t best = insight().score;
        const std::int64_t span = 2 * maxPower * (last() - first());
        const std::int64_t base =
            best > span ? best - 2 * (best - std::max<std::int64_t>(0, scoreWith(last()))) - 1 : 0;
        BarChart made{base == 0 ? tr("The score") : tr("The score, against the best of %1").arg(numberText(best)),
                      tr("seconds on %1").arg(Wording::ofCharger(m_level, m_trade->other()))};
        made.most = static_cast<double>(std::max<std::int64_t>(1, best - base));
        for (std::int64_t seconds = first(); seconds <= last(); ++seconds) {
            const std::int64_t score = scoreWith(seconds);
            made.bars.push_back({.label = numberText(seconds),
                                 .value = score < 0 ? tr("dry") : numberText(base == 0 ? score : score - best),
                                 .lower = score < 0 ? 0 : static_cast<double>(score - base),
                                 .isBest = score == best,
                                 .isChosen = seconds == m_chosen,
                                 .fails = score < 0});
        }
        return made;
    }

    QString longestGameText() const {
        const auto beside = insight().secondsBesideLongestStay;
        if (!beside) return {};
        return tr("With T = 10⁹, all but %1 seconds would be the one long stay.").arg(numberText(*beside));
    }

    Level m_level;
    std::optional<Trade> m_trade;
    std::int64_t m_chosen = 0;
    QSlider* m_slider = nullptr;
    QLabel* m_caption = nullptr;
};

} // namespace

CoursePage* makeOneStayPage(Course& course, Playback& playback) { return new OneStayPage(course, playback); }

} // namespace gridwright::jump
