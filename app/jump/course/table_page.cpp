#include "app/common/text.h"
#include "app/jump/course/course_page.h"
#include "app/jump/course/table_figure.h"

#include <span>

namespace gridwright::jump {
namespace {

class TablePage : public CoursePage {
    Q_DECLARE_TR_FUNCTIONS(jump::TablePage)

public:
    TablePage(Course& course, Playback& playback)
        : CoursePage(course, playback, tr("A table of best energies"),
                     tr("Of two routes that stand on one cell at one second, the one with more energy can do all that "
                        "the other can. So keep a single number for each cell and second: the most energy that anyone "
                        "can have there.\nEach row follows from the row above. You come to a cell by waiting on it, or "
                        "by a jump of k cells for k².")) {
        addFindings(tr("Play the table, and click any entry to see its working. Then put a wall or a charger on the "
                       "level."));
    }

    bool isPlayed() const override { return true; }
    int steps() const override { return static_cast<int>(insight().rows.size()) - 1; }
    QString captionAfter(int step) const override {
        return tr("second %1 of %2").arg(step).arg(numberText(insight().level.seconds));
    }

    void refresh() override {
        const Level& level = insight().level;
        const int second = stepsBegun();
        const Cell cell = course().cell();
        const std::int64_t energy = insight().rows.at(second)[cell];
        QStringList lines = working();
        if (second == 0)
            lines << tr("At first only the start has anybody on it, with E = %1.").arg(numberText(level.energy));
        if (lines.isEmpty()) lines << tr("A second earlier, nobody was on it or in line with it.");
        if (second == level.seconds)
            lines << '\n' + tr("This is the last row, so the flag's entry is the answer: %1.")
                                .arg(numberText(insight().score));
        else if (second == steps())
            lines << '\n' + tr("The table goes on like this to second %1.").arg(numberText(level.seconds));
        showFindings(second == 0 ? tr("Second 0")
                                 : tr("%1 at second %2: %3")
                                       .arg(cellText(cell))
                                       .arg(second)
                                       .arg(energy < 0 ? tr("nobody") : numberText(energy)),
                     lines.join('\n'));
    }

    Scene scene() const override {
        Scene shown(insight().level);
        shown.heat = insight().rows.at(stepsBegun());
        shown.focus = {{course().cell()}};
        const std::vector<Entrance> ways = entrances();
        if (!ways.empty() && ways[0].after >= 0)
            if (const auto jump = jumpBetween(ways[0].from, course().cell()))
                shown.main = Runner::still(
                    std::make_shared<const Track>(shown.level, Position{ways[0].from, ways[0].before, 1}, Route{*jump}),
                    Owner::Solver);
        return shown;
    }

    void paintFigure(QPainter& painter, const QRectF& room, const Theme& theme) const override {
        const TableFigure table = tableIn(room);
        // The row fills in the first half of its step, and can be read in the second.
        table.paint(painter, theme, 2 * playback().fraction());
        const std::vector<Entrance> ways = entrances();
        for (const Entrance& way : ways)
            table.paintSource(painter, theme, way.from, &way == ways.data() && way.after >= 0);
    }

    void pickInFigure(QPointF point, const QRectF& room) override {
        const auto entry = tableIn(room).entryAt(point);
        if (!entry) return;
        course().pick(entry->cell);
        playback().seek(static_cast<double>(entry->second));
    }

private:
    TableFigure tableIn(const QRectF& room) const { return {insight(), {stepsBegun(), course().cell()}, room}; }

    std::vector<Entrance> entrances() const {
        if (stepsBegun() == 0) return {};
        return entrancesTo(insight().level, insight().rows.at(stepsBegun() - 1), course().cell());
    }

    QStringList working() const {
        constexpr std::size_t mostShown = 6;
        const std::vector<Entrance> ways = entrances();
        QStringList lines;
        for (const Entrance& way : std::span(ways).first(std::min(mostShown, ways.size()))) {
            const auto jump = jumpBetween(way.from, course().cell());
            const QString sum =
                jump ? tr("From %1: %2 − %3² = %4")
                           .arg(cellText(way.from), numberText(way.before), numberText(jump->amount),
                                numberText(way.after))
                     : tr("Wait: %1 + %2 = %3")
                           .arg(numberText(way.before), numberText(way.after - way.before), numberText(way.after));
            lines << (way.after < 0                ? tr("%1, too dear").arg(sum)
                      : way.after == ways[0].after ? tr("%1, the best").arg(sum)
                                                   : sum);
        }
        if (ways.size() > mostShown) lines << tr("and %1 more, none better").arg(ways.size() - mostShown);
        return lines;
    }
};

} // namespace

CoursePage* makeTablePage(Course& course, Playback& playback) { return new TablePage(course, playback); }

} // namespace gridwright::jump
