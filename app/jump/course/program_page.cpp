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
              tr("The table needs rows only before and after the long stay. On a grid of N cells, 3N before and N "
                 "after are enough.\n"
                 "Why 3N? If a best route needs no charge on the way, it walks to its stay in under N steps. If it "
                 "does, it comes as early as anyone can: whoever came sooner could charge there, and would be ahead.\n"
                 "And anyone can be there within 3N seconds:\n"
                 "1. Walk to the nearest charger, in under N steps.\u2028"
                 "2. Charge for under N seconds, which pays for any walk.\u2028"
                 "3. Walk to the stay, in under N steps.\n"
                 "Why N? After the stay the route waits no more, and a loop would only cost.\n"
                 "All the seconds between belong to the stay, so they are added at once.")) {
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
             {tr("Fill 3N rows"),
              skips ? rowsText(3 * cells()) : "",
              shareOf(stay.before, 3 * cells()),
              {tr("N to walk"), tr("N to charge"), tr("N to walk")}},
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
        /// What equal parts of its rows are for.
        QStringList parts{};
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
        painter.setFont(drawingFont(10));
        QRectF part(bar.left(), bar.bottom(), bar.width() / std::max<qreal>(1, static_cast<qreal>(step.parts.size())),
                    13);
        for (const QString& name : step.parts) {
            painter.fillRect(QRectF(part.right() - 1, bar.top(), 2, bar.height()), theme.surface);
            if (line.height() >= 30 && part.width() >= 56) painter.drawText(part, Qt::AlignCenter, name);
            part.translate(part.width(), 0);
        }
        painter.setFont(drawingFont(11));
        painter.drawText(QRectF(line.left(), line.top(), line.width() / 2 - 8, line.height()),
                         Qt::AlignVCenter | Qt::AlignRight, tr("needed"));
    }
};

} // namespace

CoursePage* makeProgramPage(Course& course, Playback& playback) { return new ProgramPage(course, playback); }

} // namespace gridwright::jump
