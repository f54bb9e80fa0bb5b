#include "app/common/text.h"
#include "app/jump/course/course_page.h"

#include <QPainter>

namespace gridwright::jump {
namespace {

class ProgramPage : public CoursePage {
    Q_DECLARE_TR_FUNCTIONS(jump::ProgramPage)

public:
    ProgramPage(Course& course, Playback& playback)
        : CoursePage(
              course, playback, tr("A program that is sure to be right"),
              tr("Back to the table. Only the seconds before and after the long stay need rows. How far off must these "
                 "two horizons be, on a grid of N cells?\n"
                 "Before it, 3N. A best route goes straight to its stay, or else as soon as it can pay. One way is "
                 "always open: under N steps to the nearest charger, under N seconds there, and under N steps on.\n"
                 "After it, N. The route waits no more, and a loop would only cost.\n"
                 "All the seconds between are part of the stay, so they can be taken at once after row 3N.")) {
        addFindings(tr("Try to make a level that needs more. One long lane and a weak charger come nearest."));
    }

    void refresh() override {
        const Stay& stay = insight().stay;
        if (!insight().best)
            return showFindings(tr("No route ends on the flag"), tr("Its entry stays empty, and the answer is −1."));
        showFindings(tr("The answer is %1").arg(numberText(insight().score)),
                     skipped() > 0
                         ? tr("N = %1 here. The best route needs %2 of the %3 rows before, and %4 of the %1 after.")
                               .arg(numberText(cells()), numberText(stay.before), numberText(3 * cells()),
                                    numberText(stay.after))
                         : tr("T is no more than 4N = %1 here, so every row is filled and none is skipped.")
                               .arg(numberText(4 * cells())));
    }

    Scene scene() const override {
        Scene shown(insight().level);
        shown.main = Runner::still(insight().best, Owner::Solver);
        return shown;
    }

    void paintFigure(QPainter& painter, const QRectF& room, const Theme& theme) const override {
        const std::int64_t seconds = insight().level.seconds;
        const bool skips = skipped() > 0;
        const Stay& stay = insight().stay;
        const auto rowsText = [](std::int64_t rows) { return tr("%1 rows").arg(numberText(rows)); };
        const auto shareOf = [&](std::int64_t needed, std::int64_t rows) {
            return skips && insight().best ? static_cast<double>(needed) / static_cast<double>(rows) : -1;
        };
        const std::array<Step, 6> steps{
            {{tr("Put E on the start"), numberText(insight().level.energy)},
             {tr("If T ≤ 4N, fill T rows, and go to 6"), skips ? tr("no") : rowsText(seconds)},
             {tr("Fill 3N rows"), skips ? rowsText(3 * cells()) : "", shareOf(stay.before, 3 * cells())},
             {tr("Add p × (T − 4N) to each entry that is not empty"),
              skips ? tr("p × %1").arg(numberText(skipped())) : ""},
             {tr("Fill N more rows"), skips ? rowsText(cells()) : "", shareOf(stay.after, cells())},
             {tr("Return the flag's entry, or −1"), numberText(insight().score)}}};
        const qreal pitch = std::min(40.0, (room.height() - 20) / (steps.size() + 1));
        QRectF line(20, 10, std::min(760.0, room.width() - 40), pitch);
        painter.setPen(theme.text);
        painter.setFont(drawingFont(12, QFont::DemiBold));
        painter.drawText(line, Qt::AlignVCenter, tr("The whole method, where p is a cell's power"));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, tr("On this level"));
        int number = 0;
        for (const Step& step : steps) {
            line.translate(0, pitch);
            paintStep(painter, line, theme, ++number, step);
        }
    }

private:
    struct Step {
        QString text;
        /// Empty for a step that this level passes over.
        QString here;
        /// How much of its rows the best route needs, if that is not negative.
        double share = -1;
    };

    std::int64_t cells() const { return insight().level.tiles.size(); }
    std::int64_t skipped() const { return insight().level.seconds - 4 * cells(); }

    static void paintStep(QPainter& painter, const QRectF& line, const Theme& theme, int number, const Step& step) {
        painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), theme.border);
        painter.setFont(drawingFont(13));
        painter.setPen(theme.muted);
        painter.drawText(line, Qt::AlignVCenter, QString::number(number));
        painter.setPen(step.here.isEmpty() ? theme.muted : theme.text);
        painter.drawText(line.adjusted(22, 0, 0, 0), Qt::AlignVCenter, step.text);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, step.here);
        if (step.share < 0) return;
        const QRectF bar(line.center().x(), line.center().y() - 4, line.width() / 2 - 96, 8);
        painter.fillRect(bar, theme.border);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * std::min(1.0, step.share), bar.height())),
                         theme.best);
        painter.setPen(theme.muted);
        painter.setFont(drawingFont(11));
        painter.drawText(QRectF(line.left(), line.top(), line.width() / 2 - 8, line.height()),
                         Qt::AlignVCenter | Qt::AlignRight, tr("needed"));
    }
};

} // namespace

CoursePage* makeProgramPage(Course& course, Playback& playback) { return new ProgramPage(course, playback); }

} // namespace gridwright::jump
