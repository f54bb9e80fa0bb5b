#include "app/shell/home/bests.h"

#include "app/common/text.h"

#include <numeric>
#include <span>

namespace gridwright {
namespace {

constexpr std::size_t recent = 5;

double meanOf(std::span<const qint64> times) {
    return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

} // namespace

std::optional<qint64> Bests::best() const {
    return times.empty() ? std::nullopt : std::optional(std::ranges::min(times));
}

std::optional<qint64> Bests::lately() const {
    if (times.empty()) return std::nullopt;
    return qRound64(meanOf(std::span(times).last(std::min(recent, times.size()))));
}

std::optional<double> Bests::trend() const {
    const std::size_t half = std::min(recent, times.size() / 2);
    if (half < 2) return std::nullopt;
    const std::span<const qint64> compared = std::span(times).last(2 * half);
    return meanOf(compared.last(half)) / std::max(1.0, meanOf(compared.first(half))) - 1;
}

std::vector<Bests> bestsIn(const Journal& journal, const GameInfo& game) {
    std::map<std::tuple<std::ptrdiff_t, int, int>, Bests> groups;
    for (const Win& win : journal.wins) {
        if (win.game != qs(game.id)) continue;
        const auto series =
            win.grade.isEmpty() ? game.series.end() : std::ranges::find(game.series, win.grade, &Series::grade);
        Bests& group = groups[{series - game.series.begin(), win.size.width() * win.size.height(), win.size.width()}];
        group.grade = win.grade;
        group.size = win.size;
        ++group.wins;
        if (win.isUnaided) group.times.push_back(win.milliseconds);
    }
    std::vector<Bests> rows;
    rows.reserve(groups.size());
    for (auto& [key, group] : groups)
        rows.push_back(std::move(group));
    return rows;
}

} // namespace gridwright
