#include "app/common/text.h"
#include "app/jump/course/arrivals_figure.h"
#include "app/jump/course/course_page.h"
#include "solver/core/cells.h"

#include <span>

namespace gridwright::jump {
namespace {

class ArrivalsPage : public CoursePage {
    Q_DECLARE_TR_FUNCTIONS(jump::ArrivalsPage)

public:
    ArrivalsPage(Course& course, Playback& playback)
        : CoursePage(
              course, playback, tr("Arrivals that compete"),
              tr("This page is a detour to a faster method. The program on the next page does not need it.\n"
                 "An arrival is one way of coming to a cell: at some second, with some energy.\n"
                 "It could come later with more, by waiting longer on the strongest charger behind it. So it is drawn "
                 "as a line that rises by that power.\n"
                 "It is dominated, and dropped, if another comes no later, has no less by then, and rises no "
                 "slower.")) {
        addFindings(tr("Step through the arrivals, and pick other cells on the level."));
    }

    bool isPlayed() const override { return true; }
    int steps() const override { return sizeOf(insight().arrivals); }
    QString captionAfter(int step) const override { return tr("arrival %1 of %2").arg(step).arg(steps()); }

    void refresh() override {
        const int count = stepsBegun();
        const QString cell = cellText(course().cell());
        if (steps() == 0) return showFindings(tr("Nobody comes to %1").arg(cell), {});
        if (count == 0)
            return showFindings(tr("Nobody has come to %1 yet").arg(cell), tr("Play, or step with the arrow keys."));
        const Arrival& arrival = arrivals()[count - 1];
        QStringList sentences{arrival.power == 0 ? tr("It has landed on no charger, so its line is flat.")
                                                 : tr("It has landed on a %1, so its line rises by %2 a second.")
                                                       .arg(changeText(arrival.power))
                                                       .arg(arrival.power),
                              fateOf(count - 1)};
        if (count == steps()) sentences << '\n' + summary();
        showFindings(tr("%1 energy at second %2: %3")
                         .arg(numberText(arrival.energy), numberText(arrival.second),
                              isBeaten(arrival, count) ? tr("dominated") : tr("kept for now")),
                     sentences.join('\n'));
    }

    Scene scene() const override {
        Scene shown(insight().level);
        shown.focus = {{course().cell()}};
        if (const int count = stepsBegun(); count > 0) {
            const Arrival& arrival = arrivals()[count - 1];
            shown.main = Runner::still(std::make_shared<const Track>(shown.level, arrival.route),
                                       isBeaten(arrival, count) ? Owner::Other : Owner::Solver);
        }
        return shown;
    }

    void paintFigure(QPainter& painter, const QRectF& room, const Theme& theme) const override {
        const QString cell = cellText(course().cell());
        if (steps() == 0)
            return paintNotice(painter, room, theme,
                               tr("No route was found to %1 in the time. Pick another cell.").arg(cell));
        ArrivalsFigure(arrivals(), room)
            .paint(painter, theme, tr("Energy on %1").arg(cell), stepsBegun(), playback().fraction());
        if (stepsBegun() == 0)
            paintNotice(painter, room, theme, tr("Play, and each arrival at %1 is drawn here.").arg(cell));
    }

    void pickInFigure(QPointF point, const QRectF& room) override {
        if (const auto index =
                steps() > 0 ? ArrivalsFigure(arrivals(), room).arrivalAt(point, stepsBegun()) : std::nullopt)
            playback().seek(*index + 1);
    }

private:
    const std::vector<Arrival>& arrivals() const { return insight().arrivals; }

    QString fateOf(int index) const {
        const Arrival& arrival = arrivals()[index];
        if (isBeaten(arrival, index + 1)) {
            const Arrival& better = arrivals()[*arrival.beatenBy];
            return tr("The arrival of second %1 has %2 by second %3, and rises by %4. So this one can never be ahead.")
                .arg(numberText(better.second), numberText(better.energyAt(arrival.second)), numberText(arrival.second),
                     numberText(better.power));
        }
        if (index == 0) return tr("It is the first to come.");
        const auto earlier = std::span(arrivals()).first(index);
        if (const auto ousted = std::ranges::count(earlier, index, &Arrival::beatenBy); ousted > 0)
            return tr("It dominates %n kept {arrival, which now falls|arrivals, which now fall} away.", nullptr,
                      static_cast<int>(ousted));
        if (std::ranges::max(earlier, {}, &Arrival::power).power < arrival.power)
            return tr("So far no other rises as fast, so it leads if the game is long enough.");
        return tr("So far, none that rises as fast has as much by then.");
    }

    QString summary() const {
        const std::int64_t seconds = insight().level.seconds;
        const Arrival highest =
            std::ranges::max(arrivals(), {}, [&](const Arrival& arrival) { return arrival.energyAt(seconds); });
        const auto kept = std::ranges::count(arrivals(), std::optional<int>(), &Arrival::beatenBy);
        return (steps() == mostArrivals
                    ? tr("Of the first %1 arrivals, %Ln {is|are} kept.", nullptr, static_cast<int>(kept))
                    : tr("Of %1 in all, %Ln {is|are} kept.", nullptr, static_cast<int>(kept)))
                   .arg(steps()) +
               (steps() == mostArrivals
                    ? QString()
                    : ' ' + tr("At second %1 the highest line is at %2, %3")
                                .arg(numberText(seconds), numberText(highest.energyAt(seconds)),
                                     course().cell() == insight().level.target
                                         ? tr("which is the answer.")
                                         : tr("the last entry of this cell's column. The answer is on the flag.")));
    }
};

} // namespace

CoursePage* makeArrivalsPage(Course& course, Playback& playback) { return new ArrivalsPage(course, playback); }

} // namespace gridwright::jump
