#include "app/common/text.h"
#include "app/jump/course/bar_chart.h"
#include "app/jump/course/course_page.h"

#include <QLabel>
#include <QSlider>
#include <ranges>

namespace gridwright::jump {
namespace {

constexpr int longestCharted = 12;

class CostPage : public CoursePage {
    Q_DECLARE_TR_FUNCTIONS(jump::CostPage)

public:
    CostPage(Course& course, Playback& playback)
        : CoursePage(course, playback, tr("What a cell costs"),
                     tr("Once you have stood on a charger of power p, a second has a price: you could have spent it "
                        "there. So a jump of k cells really costs k² + p, and each of its cells "
                        "(k²\u00a0+\u00a0p)\u00a0/\u00a0k.\n"
                        "Short jumps waste time, and long ones waste energy. The cheapest lies near √p, and the way "
                        "home is a shortest path at these prices, however long the stay.")) {
        m_slider = addSlider(tr("The power p"), m_caption, [this](int power) {
            Level level = this->course().level();
            // It stays the same charger throughout a drag, even if the best route comes to leave it out.
            if (!m_slider->isSliderDown() || !m_dragged) m_dragged = charger();
            if (m_dragged) level.tiles[*m_dragged] = static_cast<Tile>(power);
            this->course().edit(level, "power");
        });
        connect(m_slider, &QSlider::sliderReleased, this, [this] { m_dragged.reset(); });
        addFindings(tr("Slide p, and watch the jumps on the level lengthen."));
    }

    void refresh() override {
        const int price = power();
        showValue(m_slider, 1, price > 0 ? maxPower : 1, price);
        m_caption->setText(price > 0 ? tr("p = %1, the charger at %2").arg(price).arg(cellText(*charger()))
                                     : tr("p = 0"));
        const int length = cheapestJump(price);
        const QString sum =
            tr("(%1² + %2) / %1 = %3 for each cell.").arg(numberText(length), numberText(price), costText(length));
        const QString heading = isCheapest(length + 1) || (length > 1 && isCheapest(length - 1))
                                    ? tr("Jumps of %1 and of %2 tie")
                                          .arg(isCheapest(length + 1) ? length : length - 1)
                                          .arg(isCheapest(length + 1) ? length + 1 : length)
                                    : tr("Jumps of %1 are cheapest").arg(length);
        showFindings(heading, sum + ' ' + wayHomeText());
    }

    Scene scene() const override {
        Scene shown(insight().level);
        shown.main = Runner::still(insight().best, Owner::Solver);
        if (const auto cell = charger()) shown.focus = {{*cell}};
        return shown;
    }

    void paintFigure(QPainter& painter, const QRectF& room, const Theme& theme) const override {
        // One scale for every p, so that the bars are seen to grow.
        constexpr double most = 24;
        BarChart chart{tr("The cost of one cell"), tr("k, the length of the jump"), tr("energy, k"), tr("time, p / k"),
                       most};
        for (int length = 1; length <= longestCharted; ++length)
            chart.bars.push_back({QString::number(length), costText(length), static_cast<double>(length),
                                  static_cast<double>(power()) / length, isCheapest(length)});
        chart.paint(painter, room, theme);
    }

private:
    /// That of the long stay, or else the strongest.
    std::optional<Cell> charger() const {
        const Grid<Tile>& tiles = course().level().tiles;
        for (const auto& cell : {m_slider->isSliderDown() ? m_dragged : std::nullopt, insight().mainCharger})
            if (cell && tiles[*cell] > 0) return cell;
        const auto strongest = std::ranges::max_element(tiles);
        return *strongest > 0 ? std::optional(tiles.cellAt(static_cast<int>(strongest - tiles.begin()))) : std::nullopt;
    }
    int power() const { return charger() ? course().level().tiles[*charger()] : 0; }

    bool isCheapest(int length) const {
        const int best = cheapestJump(power());
        return (length * length + power()) * best == (best * best + power()) * length;
    }
    QString costText(int length) const {
        return QString::number(length + static_cast<double>(power()) / length, 'g', 3);
    }

    QString wayHomeText() const {
        if (!insight().best) return tr("No route ends on the flag here.");
        if (!insight().mainCharger) return tr("The best route here never charges, so its seconds have no price.");
        const Route& route = insight().best->route();
        const auto stay = std::ranges::find(route.rbegin(), route.rend(), Action::Wait, &Move::action);
        const Route home(stay.base(), route.end());
        constexpr std::size_t mostListed = 16;
        QStringList lengths;
        for (const Move& move : home | std::views::take(mostListed))
            lengths << QString::number(move.amount);
        if (home.size() > mostListed) lengths << "…";
        const bool isEven =
            std::ranges::all_of(home, [&](const Move& move) { return isCheapest(static_cast<int>(move.amount)); });
        return tr("The best route goes home by jumps of %1.").arg(lengths.join(", ")) +
               (isEven ? QString() : ' ' + tr("Corners, cells left over or a want of time force the other lengths."));
    }

    QSlider* m_slider = nullptr;
    QLabel* m_caption = nullptr;
    std::optional<Cell> m_dragged;
};

} // namespace

CoursePage* makeCostPage(Course& course, Playback& playback) { return new CostPage(course, playback); }

} // namespace gridwright::jump
